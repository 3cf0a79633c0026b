import { holds } from '../model/expression.js'
import type { Bindings, Spec, Statement } from '../model/spec.js'
import { expectedValue, readValue } from '../values/value.js'

export type ScenarioReading =
  { readonly ok: true; readonly scenario: Bindings } | { readonly ok: false; readonly faults: readonly ScenarioFault[] }

export interface ScenarioFault {
  /** The key that is wrong, where there is one. */
  readonly key?: string
  readonly message: string
}

/** Reads parsed JSON as a scenario: one value of the right type and range for every declared name. */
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
    const problem = given.has(of.name)
      ? `gives ${of.name} the value ${JSON.stringify(given.get(of.name))}`
      : `is missing ${of.name}`
    faults.push({ key: of.name, message: `The scenario ${problem}. It must be ${expectedValue(of.type)}.` })
    return []
  })
  return faults.length > 0 ? { ok: false, faults } : { ok: true, scenario }
}

/** The statements that a whole scenario breaks. */
export function brokenBy<S extends Statement>(scenario: Bindings, statements: readonly S[]): S[] {
  return statements.filter((statement) => !holds(statement, ({ index }) => scenario[index]?.value ?? 0))
}
