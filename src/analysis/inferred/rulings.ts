import type { Checkpoint } from '../deadline.js'
import type { Question } from '../findings.js'
import { Problem } from '../problem.js'
import { alikeCandidates } from './candidates/alike.js'
import { exactCandidates } from './candidates/exact.js'
import { judge, type Ruling } from './judge.js'
import type { PlainRule } from './rule.js'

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
  for (const candidates of [exactCandidates(rules, checkpoint), alikeCandidates(rules, mayMeet, checkpoint)])
    for (const [one, other] of candidates) {
      const [first = 0, second = 0] = [positions.get(one), positions.get(other)]
      const pair = Math.min(first, second) * rules.length + Math.max(first, second)
      if (seen.has(pair) || !mayMeet(one, other)) continue
      checkpoint()
      if (seen.size < MOST_REMEMBERED) seen.add(pair)
      const [earlier, later] = first < second ? [one, other] : [other, one]
      const ruling = judge(earlier, later, problem, checkpoint)
      if (ruling) yield { earlier, later, ruling }
    }
}

/** A set holds no more than 2 ** 24. The time limit comes long before. */
const MOST_REMEMBERED = 2 ** 23

/** Three or more near copies are a list of cases, where two may be a stale sentence. */
export function withoutSeries(questions: readonly Question[]): Question[] {
  const counts = new Map<string, number>()
  const keysOf = ({ members, differs }: Question): string[] =>
    members.map(({ place }, side) => `${place.path}:${place.line} ${differs[side] ?? ''}`)
  const copies = questions.filter(({ ground }) => ground === 'copy')
  for (const key of copies.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1)
  return questions.filter(
    (question) => question.ground !== 'copy' || keysOf(question).every((key) => counts.get(key) === 1),
  )
}
