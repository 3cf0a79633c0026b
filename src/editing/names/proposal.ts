import { groupBy } from '../../common/collections.js'
import type { PlainRule } from '../../english/rules/rule.js'
import type { Fact } from '../../model/reading.js'
import type { Declaration, Expression, Inference } from '../../model/spec.js'
import type { NameSketch } from './declarations.js'

/** A name that could be declared, and what each fact that it would stand for is meant to come to. */
export interface Proposal {
  readonly sketch: NameSketch
  readonly facts: readonly Fact[]
  /** `partOf` finds the name as it was read back, or a part of it such as `.next`. */
  readonly meaningOf: (fact: Fact, partOf: (suffix: string) => Declaration) => Expression
}

export type WordedRule = Pick<PlainRule, 'claims'> & { readonly inference: Pick<Inference, 'reading'> }

/** Words and plain punctuation, which are the same inside a quotation and in Markdown. */
const DECLARABLE = /^(?!(?:not|never|and|or|true|false)\b)\p{L}[\p{L}\p{N} ,.:;()'’/$€£¥%°&+-]{0,200}$/iu

export function isDeclarable(wording: string): boolean {
  return DECLARABLE.test(wording.replace(/\{(?:op|value)\}/g, 'x'))
}

/** Each wording once, whatever its letter case. */
export function distinct(wordings: readonly string[]): string[] {
  return [...new Map(wordings.toReversed().map((wording) => [wording.toLowerCase(), wording])).values()].reverse()
}

export function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[][] {
  return [...groupBy(items, keyOf).values()]
}

export function subjectOf({ subject }: Fact): string {
  return inMidSentence(subject)
}

export function inMidSentence(words: string): string {
  return words.replace(/^(?:The|THE|An?|During|After|Before|For|On|Upon|In)(?= )/, (first) => first.toLowerCase())
}
