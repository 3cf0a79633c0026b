import type { PlainRule } from '../../english/rules/rule.js'
import type { Checkpoint } from '../deadline.js'
import type { Problem } from '../problem.js'
import { clashCandidates } from './candidates.js'
import { clashOrCopy, provedClash, type Ruling } from './judge.js'
import { nearCopyCandidates } from './near-copies.js'

export interface Ruled {
  readonly earlier: PlainRule
  readonly later: PlainRule
  readonly ruling: Ruling
}

/** A set holds no more than 2 ** 24. The time limit comes long before. */
const MOST_REMEMBERED = 2 ** 23

const SEARCHES = [
  { candidatesAmong: clashCandidates, judge: provedClash },
  { candidatesAmong: nearCopyCandidates, judge: clashOrCopy },
]

/** At most one for each pair. The pairs that may be conflicts come first. */
export function* rulingsAmong(
  rules: readonly PlainRule[],
  mayMeet: (one: PlainRule, other: PlainRule) => boolean,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Generator<Ruled> {
  const positions = new Map(rules.map((rule, position) => [rule, position]))
  const ruled: number[] = []
  for (const { candidatesAmong, judge } of SEARCHES) {
    const seen = new Set(ruled)
    for (const [one, other] of candidatesAmong(rules, checkpoint)) {
      const [first = 0, second = 0] = [positions.get(one), positions.get(other)]
      const pair = Math.min(first, second) * rules.length + Math.max(first, second)
      if (seen.has(pair) || !mayMeet(one, other)) continue
      checkpoint()
      if (seen.size < MOST_REMEMBERED) seen.add(pair)
      const [earlier, later] = first < second ? [one, other] : [other, one]
      const ruling = judge(earlier, later, problem, checkpoint)
      if (!ruling) continue
      ruled.push(pair)
      yield { earlier, later, ruling }
    }
  }
}
