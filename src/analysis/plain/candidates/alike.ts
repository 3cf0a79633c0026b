// Finds, for each rule, the few others that share the most of its rarer words. Questions are asked only among these.

import { wordsWithin } from '../../../english/words.js'
import { factsOf } from '../../../binding/inferred/infer.js'
import { append, remembered } from '../../../common/collections.js'
import type { Checkpoint } from '../../deadline.js'
import { termsWithVerb, type PlainRule } from '../rule.js'
import { THRESHOLDS } from '../thresholds.js'

/** How many entries of the index one rule may read. */
const MOST_READ = 200

const known = new WeakMap<PlainRule, readonly string[]>()

export interface Partner {
  readonly rule: PlainRule
  readonly score: number
}

/** For each rule the few that are most like it, the closest first. */
export function partnersAmong(rules: readonly PlainRule[], checkpoint: Checkpoint): Map<PlainRule, readonly Partner[]> {
  const partners = new Map<PlainRule, readonly Partner[]>()
  const index = new Map<string, number[]>()
  const features = rules.map((rule) => remembered(known, rule, () => featuresOf(rule)))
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
    const best: Partner[] = []
    for (const at of met) {
      const [other = rule, score] = [rules[at], (scores[at] ?? 0) / Math.sqrt(features[at]?.length ?? 1)]
      scores[at] = 0
      if (other === rule || score <= (best[THRESHOLDS.partners - 1]?.score ?? 0)) continue

      best.splice(best.findLastIndex((partner) => partner.score >= score) + 1, 0, { rule: other, score })
      best.length = Math.min(best.length, THRESHOLDS.partners)
    }
    partners.set(rule, best)
  }
  return partners
}

/** Its words, and each two that stand together. In a large project only those may still be rare. */
function featuresOf({ inference }: PlainRule): string[] {
  const features = new Set<string>()
  for (const { frame } of factsOf(inference.reading)) {
    const words = termsWithVerb(frame).flatMap(({ word }) => (word.measure ? [] : word))
    words.forEach((word, at) => {
      // A word counts once as itself and once as its kin, so the same word beats a near one.
      features.add(word.kin).add(`=${word.key}`)
      for (const part of wordsWithin(word)) features.add(part.kin)
      if (at > 0) features.add(`${words[at - 1]?.kin ?? ''} ${word.kin}`)
    })
  }
  return [...features]
}
