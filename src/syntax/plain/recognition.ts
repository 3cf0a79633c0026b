// Tells a sentence that is meant as a requirement from one that only has the words.

import { oneLine } from '../../common/text.js'
import type { Passage } from '../../markdown/passage.js'
import { leadingId } from '../ids.js'
import { BAN, STRONG_VERB, WEAK_VERB } from '../keywords.js'
import { Excerpt } from './excerpt.js'
import type { SentenceSpan } from './sentences.js'

/** Longer text is no sentence, and splitting it would take more than linear time. */
export const LONGEST_SENTENCE = 3000

export const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i
export const PRIORITY = /^(?:[^:]{0,30}:)?[^\p{L}\d]{0,9}(?:must|shall)(?:[ -]have)?[^\p{L}\d]{0,9}$/iu

/** What makes a sentence with a weaker verb a requirement. */
interface Company {
  readonly hasId: boolean
  readonly isSystem: (subject: string) => boolean
  readonly isAmongRequirements: () => boolean
}

/** How many passages lie between an item and its sibling at most, such as the notes of the one above. */
const REACH = 12

/** Whether the passage is an item or a row of a list whose nearest other item, above or below, says `shall` or `must`. */
export function standsAmongRequirements(passages: readonly Passage[], index: number): boolean {
  const own = passages[index]
  const isItem = ({ marker, firstCell, text }: Passage): boolean =>
    marker !== undefined || leadingId(firstCell === undefined ? text : `${firstCell}:`) !== undefined
  if (!own || !isItem(own)) return false
  if (own.starts.length > 1 && own.marker === undefined && STRONG_VERB.test(own.text)) return true
  return [-1, 1].some((step) => {
    for (let at = index + step, other; Math.abs(at - index) <= REACH && (other = passages[at]); at += step) {
      if (other.kind !== own.kind || other.depth < own.depth) return false
      if (other.depth > own.depth || other.line === own.line) continue
      if (STRONG_VERB.test(other.text)) return isItem(other)
      if (own.kind !== 'cell' && !BAN.test(other.text)) return false
    }
    return false
  })
}

/** `shall` is enough in a paragraph. A weaker verb, a task or a heading needs more to go on. */
export function statesRequirement(
  passage: Passage,
  sentence: SentenceSpan,
  { hasId, isSystem, isAmongRequirements }: Company,
): boolean {
  const { kind, marker = '', text } = passage
  const { bare } = sentence.words
  const isQuestion = text.charAt(sentence.end - 1) === '?'
  if (bare.length > LONGEST_SENTENCE || isQuestion) return false
  if (isTemplate(sentence.words) || USER_STORY.test(bare) || PRIORITY.test(bare)) return false
  const isEars = /^(?:when|while|if|where)\s/i.test(bare)
  if (marker.includes('[') || kind === 'heading') {
    return /\bshall\b/i.test(bare) || ((sentence.id !== undefined || isEars) && STRONG_VERB.test(bare))
  }
  if (STRONG_VERB.test(bare)) return true
  if (BAN.test(bare) && isAmongRequirements()) return true
  const weak = WEAK_VERB.exec(bare)
  return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || isSystem(bare.slice(0, weak.index)))
}

const PLACEHOLDER = /\[[^[\]]{1,200}\]|<[a-z][\w /-]{0,60}>|\{\{?[^{}]{1,60}\}\}?|\.\.\.|…/gi
const ONLY_PLACEHOLDERS =
  /(?:\b(?:shall|must|should|may)|^then)(?: not)?(?: be able to)?[\s§]*(?:§[\s§,.]*)?$|^(?:when|while|if|where|given) §[\s§]*(?:,|$|then\b|the\b)/i

/** A form to fill in, or a legend of the notation: `When [trigger], the [system] shall [response]`. */
export function isTemplate({ text }: Pick<Excerpt, 'text'>): boolean {
  const blanked = oneLine(text.replace(PLACEHOLDER, '§').replace(/(?<=shall )RESPONSE\b/, '§'))
  return blanked.includes('§') && ONLY_PLACEHOLDERS.test(blanked)
}
