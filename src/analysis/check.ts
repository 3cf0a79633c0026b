import { holds } from '../model/expression.js'
import type { Bindings, Declaration, Spec, Statement } from '../model/spec.js'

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
    const value = codeOf(of, given.get(of.name))
    if (value !== undefined) return [{ of, value }]
    const problem = given.has(of.name)
      ? `gives ${of.name} the value ${JSON.stringify(given.get(of.name))}`
      : `is missing ${of.name}`
    faults.push({ key: of.name, message: `The scenario ${problem}. It must be ${expectedOf(of)}.` })
    return []
  })
  return faults.length > 0 ? { ok: false, faults } : { ok: true, scenario }
}

/** The statements that a whole scenario breaks. */
export function brokenBy<S extends Statement>(scenario: Bindings, statements: readonly S[]): S[] {
  return statements.filter((statement) => !holds(statement, ({ index }) => scenario[index]?.value ?? 0))
}

function codeOf({ type }: Declaration, value: unknown): number | undefined {
  switch (type.kind) {
    case 'bool':
      return typeof value === 'boolean' ? Number(value) : undefined
    case 'int':
      return typeof value === 'number' && Number.isInteger(value) && value >= type.min && value <= type.max
        ? value
        : undefined
    case 'enum': {
      const position = type.enumeration.variants.findIndex((variant) => variant === value)
      return position >= 0 ? position : undefined
    }
  }
}

function expectedOf({ type }: Declaration): string {
  switch (type.kind) {
    case 'bool':
      return 'true or false'
    case 'int':
      return `a whole number in the range ${type.min}..${type.max}`
    case 'enum':
      return `one of ${type.enumeration.variants.map((variant) => JSON.stringify(variant)).join(', ')}`
  }
}
