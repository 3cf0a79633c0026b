import { anyOf, evaluate, namesIn, negate } from '../model/expression.js'
import type { Bindings, Expression, Spec, Statement } from '../model/spec.js'
import { isClock } from '../model/times.js'
import { expectedValue, readValue } from '../values/value.js'

export type ScenarioReading =
  { readonly ok: true; readonly scenario: Bindings } | { readonly ok: false; readonly faults: readonly ScenarioFault[] }

export interface ScenarioFault {
  /** The key that is wrong, where there is one. */
  readonly key?: string
  readonly message: string
}

/** Reads parsed JSON as a scenario: one value of the right type and range for every declared name. Times are optional. */
export function readScenario({ declarations }: Spec, json: unknown): ScenarioReading {
  if (typeof json !== 'object' || json === null || Array.isArray(json))
    return { ok: false, faults: [{ message: 'A scenario is a JSON object with one value for every declared name.' }] }
  const given = new Map<string, unknown>(Object.entries(json))
  const declared = new Set(declarations.map(({ name }) => name))
  const faults: ScenarioFault[] = [...given.keys()]
    .filter((key) => !declared.has(key))
    .map((key) => ({ key, message: `The scenario has the unknown name ${JSON.stringify(key)}.` }))
  const scenario = declarations.flatMap((of) => {
    const value = readValue(of.type, given.get(of.name))
    if (value !== undefined) return [{ of, value }]
    if (isClock(of) && !given.has(of.name)) return []
    const problem = given.has(of.name)
      ? `gives ${of.name} the value ${JSON.stringify(given.get(of.name))}`
      : `is missing ${of.name}`
    faults.push({ key: of.name, message: `The scenario ${problem}. It must be ${expectedValue(of.type)}.` })
    return []
  })
  return faults.length > 0 ? { ok: false, faults } : { ok: true, scenario }
}

/** The statements that a scenario breaks, whatever the times that it leaves out. */
export function brokenBy<S extends Statement>(scenario: Bindings, statements: readonly S[]): S[] {
  const verdictOf = judgeOf(scenario)
  return statements.filter((statement) => verdictOf(statement) === false)
}

/** The statements that a time which the scenario leaves out could still break. */
export function undecidedBy<S extends Statement>(scenario: Bindings, statements: readonly S[]): S[] {
  const verdictOf = judgeOf(scenario)
  return statements.filter((statement) => verdictOf(statement) === undefined)
}

function judgeOf(scenario: Bindings): (statement: Statement) => boolean | undefined {
  const values = new Map(scenario.map(({ of, value }) => [of.index, value]))
  const truthOf = (expression: Expression): boolean | undefined => {
    if (expression.kind === 'not') {
      const truth = truthOf(expression.operand)
      return truth === undefined ? undefined : !truth
    }
    if ('operands' in expression) {
      const [truths, decisive] = [expression.operands.map(truthOf), expression.kind === 'or']
      return truths.includes(decisive) ? decisive : truths.includes(undefined) ? undefined : !decisive
    }
    const lacksTime = [...namesIn(expression)].some((of) => isClock(of) && !values.has(of.index))
    return lacksTime ? undefined : evaluate(expression, ({ index }) => values.get(index) ?? 0)
  }
  return ({ condition, response }) => truthOf(anyOf([negate(condition), response]))
}
