import type { Conflict, Repair } from '../../analysis/findings.js'
import { namesIn } from '../../model/expression.js'
import type { Declaration } from '../../model/spec.js'

/** The repairs that are worth a person's time: those with no side effect first, and removals last. */
export function optionsOf(conflict: Conflict): Repair[] {
  const rankOf = ({ kind, effects }: Repair): number => (kind === 'drop' ? 2 : 0) + Number(effects.adds.length > 0)
  return conflict.repairs
    .filter(({ kind }) => kind !== 'assume' || needsCoincidence(conflict))
    .sort((a, b) => rankOf(a) - rankOf(b))
}

/** Two rules each wait for an event or a state that the other does not, so they may in truth never meet. */
function needsCoincidence({ members, clash }: Conflict): boolean {
  const needed = new Set(clash.flatMap((fact) => [...namesIn(fact)]).filter(({ type }) => type.kind !== 'int'))
  const awaited = members
    .map(({ condition }) => new Set([...namesIn(condition)].filter((of) => needed.has(of))))
    .sort((a, b) => a.size - b.size)
  const isWithinNext = (names: ReadonlySet<Declaration>, index: number): boolean =>
    [...names].every((of) => awaited[index + 1]?.has(of) ?? true)
  return !awaited.every(isWithinNext)
}
