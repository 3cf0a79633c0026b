// Finds, for each rule, the few others that share the most of its rarer words. Questions are asked only among these.

import { factsOf } from '../../../binding/inferred/infer.js'
import { append } from '../../../common/collections.js'
import type { Checkpoint } from '../../deadline.js'
import { termsWithVerb, type PlainRule } from '../rule.js'

const MOST_PARTNERS = 8
/** How many entries of the index one rule may read. */
const MOST_READ = 400

/** `mayMeet` leaves out the pairs that are none of the caller's business. */
export function* alikeCandidates(
  rules: readonly PlainRule[],
  mayMeet: (one: PlainRule, other: PlainRule) => boolean,
  checkpoint: Checkpoint,
): Generator<readonly [PlainRule, PlainRule]> {
  const index = new Map<string, number[]>()
  const features = rules.map(featuresOf)
  features.forEach((own, position) => {
    for (const feature of own) append(index, feature, position)
  })
  const scores = new Float64Array(rules.length)
  for (const [position, rule] of rules.entries()) {
    checkpoint()
    const lists = (features[position] ?? [])
      .map((feature) => index.get(feature) ?? [])
      .sort((a, b) => a.length - b.length)
    const met: number[] = []
    let budget = MOST_READ
    for (const list of lists) {
      if ((budget -= list.length) < 0) break
      const rarity = Math.log(1 + rules.length / list.length)
      for (const other of list) {
        if (scores[other] === 0) met.push(other)
        scores[other] = (scores[other] ?? 0) + rarity
      }
    }
    const best: { readonly other: PlainRule; readonly score: number }[] = []
    for (const at of met) {
      const [other, score] = [rules[at], (scores[at] ?? 0) / Math.sqrt(features[at]?.length ?? 1)]
      scores[at] = 0
      if (!other || other === rule || score <= (best[MOST_PARTNERS - 1]?.score ?? 0) || !mayMeet(rule, other)) continue
      best.splice(best.findLastIndex((it) => it.score >= score) + 1, 0, { other, score })
      best.length = Math.min(best.length, MOST_PARTNERS)
    }
    for (const { other } of best) yield [rule, other]
  }
}

/** Its words, and each two that stand together. In a large project only those may still be rare. */
function featuresOf({ inference }: PlainRule): string[] {
  const features = new Set<string>()
  for (const { gist } of factsOf(inference.reading)) {
    const words = termsWithVerb(gist)
      .filter(({ word }) => !word.measure)
      .map(({ word }) => word)
    words.forEach(({ kin, weight }, at) => {
      if (weight === 1) features.add(kin)
      if (at > 0) features.add(`${words[at - 1]?.kin ?? ''} ${kin}`)
    })
  }
  return [...features]
}
