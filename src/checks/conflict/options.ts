import type { Conflict, Repair } from '../../analysis/findings.js'
import { namesIn } from '../../model/expression.js'
import type { Declaration, Requirement } from '../../model/spec.js'

/**
 * The repairs that are worth a person's time: those that change no more than the clash first, and removals last. Among equals, each
 * member gets a turn before any gets a second.
 */
export function optionsOf(conflict: Conflict): Repair[] {
  const costOf = ({ kind, effects, overreach }: Repair): number =>
    (kind === 'drop' ? 4 : 0) + 2 * Number(effects.adds.length > 0) + Number(overreach !== undefined)
  const turns = new Map<Requirement | undefined, number>()
  return conflict.repairs
    .filter(({ kind }) => kind !== 'assume' || conflict.story === 'none' || needsCoincidence(conflict))
    .sort((a, b) => costOf(a) - costOf(b) || Number(deniesOwnWords(a)) - Number(deniesOwnWords(b)))
    .map((repair) => {
      const member = repair.kind === 'assume' ? undefined : repair.member
      const turn = repair.kind === 'drop' ? 0 : (turns.get(member) ?? 0)
      turns.set(member, turn + 1)
      return { repair, turn }
    })
    .sort((a, b) => costOf(a.repair) - costOf(b.repair) || a.turn - b.turn)
    .map(({ repair }) => repair)
}

/** It takes back an event or a state that the rule itself names, which is seldom what its author wants. */
function deniesOwnWords(repair: Repair): boolean {
  if (repair.kind !== 'strengthen') return false
  const own = namesIn(repair.member.condition)
  return [...namesIn(repair.added)].some((of) => of.type.kind === 'bool' && own.has(of))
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
