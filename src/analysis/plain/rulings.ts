import { remembered } from '../../common/collections.js'
import type { Checkpoint } from '../deadline.js'
import type { Question } from '../findings.js'
import { Problem } from '../problem.js'
import { partnersAmong } from './candidates/alike.js'
import { exactCandidates } from './candidates/exact.js'
import { judge, type Ruling } from './judge.js'
import { areNeighbours, type PlainRule } from './rule.js'
import { THRESHOLDS } from './thresholds.js'

export interface Ruled {
  readonly earlier: PlainRule
  readonly later: PlainRule
  readonly ruling: Ruling
}

/** Judges each candidate pair once. The pairs that may be conflicts come first. */
export function* rulingsAmong(
  rules: readonly PlainRule[],
  mayMeet: (one: PlainRule, other: PlainRule) => boolean,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Generator<Ruled> {
  const positions = new Map(rules.map((rule, position) => [rule, position]))
  const seen = new Set<number>()
  const partners = partnersAmong(rules, checkpoint)
  const closenessOf = (one: PlainRule, other: PlainRule): number => {
    const own = partners.get(one) ?? []
    // The other cases of its own requirement are no rivals of a rule.
    const best = own.find(({ rule }) => rule === other || !areNeighbours(rule, other))
    return (own.find(({ rule }) => rule === other)?.score ?? 0) / (best?.score ?? 1)
  }
  const alike = [...partners].flatMap(([one, own]) =>
    own.slice(0, THRESHOLDS.judged).map(({ rule }) => [one, rule] as const),
  )
  for (const candidates of [exactCandidates(rules, checkpoint), alike])
    for (const [one, other] of candidates) {
      const [first = 0, second = 0] = [positions.get(one), positions.get(other)]
      const pair = Math.min(first, second) * rules.length + Math.max(first, second)
      if (seen.has(pair) || !mayMeet(one, other)) continue
      checkpoint()
      if (seen.size < MOST_REMEMBERED) seen.add(pair)
      const [earlier, later] = first < second ? [one, other] : [other, one]
      const closeness = [closenessOf(one, other), closenessOf(other, one)]
      const areClosest =
        Math.max(...closeness) >= THRESHOLDS.closest &&
        Math.min(...closeness) >= (one.spec === other.spec ? THRESHOLDS.mutual : THRESHOLDS.mutualAcross)
      const ruling = judge(earlier, later, areClosest, problem, checkpoint)
      if (ruling) yield { earlier, later, ruling }
    }
}

/** A set holds no more than 2 ** 24. The time limit comes long before. */
const MOST_REMEMBERED = 2 ** 23

/** A value that has several rivals is one of a list of cases. A stale sentence has one. */
export function withoutSeries(questions: readonly Question[]): Question[] {
  const rivals = new Map<string, Set<string>>()
  const keyOf = ({ members, differs }: Question, side: 0 | 1): string => `${members[side].sentence}\n${differs[side]}`
  const mayBeSeries = ({ ground, doubt }: Question): boolean =>
    ground !== 'opposed' && ground !== 'only' && doubt === undefined
  for (const question of questions.filter(mayBeSeries)) {
    remembered(rivals, keyOf(question, 0), () => new Set<string>()).add(question.differs[1])
    remembered(rivals, keyOf(question, 1), () => new Set<string>()).add(question.differs[0])
  }
  return questions.filter(
    (question) =>
      !mayBeSeries(question) ||
      (rivals.get(keyOf(question, 0))?.size === 1 && rivals.get(keyOf(question, 1))?.size === 1),
  )
}
