import { namesIn, withNames } from '../../model/expression.js'
import type { Declaration, Requirement, Spec, Statement } from '../../model/spec.js'
import { isClock, settledClocks } from '../../model/times.js'

/** The delays and durations in these statements that are not among the declarations yet. */
export function draftClocksIn(statements: readonly Statement[]): Declaration[] {
  const names = new Set<Declaration>()
  for (const { condition, response } of statements) namesIn(response, namesIn(condition, names))
  return [...names].filter(({ index }) => index < 0)
}

/** Properties may time what their spec does not, or time it more finely. This gives the two the same clocks. */
export function withSharedClocks(
  spec: Spec,
  properties: readonly Requirement[],
): { readonly spec: Spec; readonly requirements: readonly Requirement[] } {
  const drafts = draftClocksIn(properties)
  if (drafts.length === 0) return { spec, requirements: properties }
  const known = spec.declarations.filter(isClock)
  const declarations = [...spec.declarations]
  const clocks = new Map<string, Declaration>()
  for (const settled of settledClocks([...known, ...drafts], 0)) {
    const clock = { ...settled, index: known[settled.index]?.index ?? declarations.length }
    declarations[clock.index] = clock
    clocks.set(clock.name, clock)
  }
  const rename = (of: Declaration): Declaration => clocks.get(of.name) ?? of
  const moved = <Kind extends Statement>(statement: Kind): Kind => ({
    ...statement,
    condition: withNames(statement.condition, rename),
    response: withNames(statement.response, rename),
  })
  return {
    spec: {
      ...spec,
      declarations,
      assumptions: spec.assumptions.map(moved),
      requirements: spec.requirements.map(moved),
    },
    requirements: properties.map(moved),
  }
}
