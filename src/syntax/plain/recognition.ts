// Tells a sentence that is meant as a requirement from one that only has the words.

import { CLAUSE_START } from '../../common/modals.js'
import { skip } from '../../common/search.js'
import { oneLine } from '../../common/text.js'
import type { Passage } from '../../markdown/passage.js'
import { STRONG_VERB, WEAK_VERB } from '../keywords.js'
import { Excerpt, unquoted } from './excerpt.js'
import type { SentenceSpan } from './sentences.js'

/** Longer text is no sentence, and splitting it would take more than linear time. */
export const LONGEST_SENTENCE = 3000

const USER_STORY = /^(?:user\s+story\W+)?as\s+an?\s[^]*\bI\s+(?:want|need|would)\b/i
const PRIORITY = /^(?:[^:]{0,30}:)?\W{0,9}(?:must|shall)(?:[ -]have)?\W{0,9}$/i

const NO_LONGER = '(?:deprecated|superseded|withdrawn|obsolete|retired|removed)'
const MARK = `[([]${NO_LONGER}(?: (?:by|in|since|on) [^()[\\]]{1,40})?[)\\]]`
const MARKED_IN_FRONT = new RegExp(`${MARK}|(?:^|\\W)(?:${NO_LONGER}|previously|formerly):`, 'i')
const MARKED_BEHIND = new RegExp(` *${MARK}\\.? *$`, 'imy')

/** The heading of a section whose requirements no longer hold, as OpenSpec's `REMOVED Requirements`. */
export const RETIRED_SECTION = new RegExp(`^[\\d. ]{0,9}${NO_LONGER} requirements`, 'i')

/** It is struck out, or a label or a mark after its full stop says that it no longer holds. */
function isRetired(text: string, { start, end, words }: SentenceSpan): boolean {
  if (text.startsWith('~~', start) || words.bare.startsWith('~~')) return true
  return MARKED_IN_FRONT.test(text.slice(start, words.start)) || skip(MARKED_BEHIND, text, end) > end
}

/** `shall` is enough in a paragraph. A weaker verb, a task or a heading needs more to go on. */
export function statesRequirement(
  passage: Passage,
  sentence: SentenceSpan,
  hasId: boolean,
  isSystem: (subject: string) => boolean,
): boolean {
  const { kind, marker = '', text } = passage
  const { bare } = sentence.words
  const isQuestion = text.charAt(sentence.end - 1) === '?'
  if (
    bare.length > LONGEST_SENTENCE ||
    isQuestion ||
    isTemplate(sentence.words) ||
    isRetired(text, sentence) ||
    USER_STORY.test(bare) ||
    PRIORITY.test(bare)
  )
    return false
  const isEars = /^(?:when|while|if|where)\s/i.test(bare)
  if (marker.includes('[') || kind === 'heading') {
    return /\bshall\b/i.test(bare) || ((sentence.id !== undefined || isEars) && STRONG_VERB.test(bare))
  }
  if (STRONG_VERB.test(bare)) return true
  const weak = WEAK_VERB.exec(bare)
  return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || isSystem(bare.slice(0, weak.index)))
}

/** The author should hear that this sentence was not read. A `Must` in a column of priorities is no sentence. */
export function deservesRemark(passage: Passage, sentence: SentenceSpan): boolean {
  if (sentence.id !== undefined && /^guarantee\s+that\b/i.test(sentence.words.bare)) return true
  return (
    passage.kind !== 'heading' &&
    !isTemplate(sentence.words) &&
    STRONG_VERB.test(unquoted(passage, sentence)) &&
    !PRIORITY.test(sentence.words.bare)
  )
}

const PLACEHOLDER = /\[[^[\]]{1,200}\]|<[a-z][\w /-]{0,60}>|\{\{?[^{}]{1,60}\}\}?|\.\.\.|…/gi
const ONLY_PLACEHOLDERS =
  /(?:\b(?:shall|must|should|may)|^then)(?: not)?(?: be able to)?[\s§]*(?:§[\s§,.]*)?$|^(?:when|while|if|where|given) §[\s§]*(?:,|$|then\b|the\b)/i

/** A form to fill in, or a legend of the notation: `When [trigger], the [system] shall [response]`. */
export function isTemplate({ text }: Excerpt): boolean {
  const blanked = oneLine(text.replace(PLACEHOLDER, '§'))
  return blanked.includes('§') && ONLY_PLACEHOLDERS.test(blanked)
}

const OTHER_VERB =
  /\b(?:will|won['’]t|can(?:not|['’]t)?|(?:needs?|has|have|is required|are required) to|never|always|does not|doesn['’]t)\b/i

/** It has no `shall`, and would be a requirement if it had. Only an id of the requirements' series shows that it is one. */
export function lacksOnlyItsVerb({ words: { bare } }: SentenceSpan): boolean {
  return (OTHER_VERB.test(bare) || CLAUSE_START.test(bare)) && !USER_STORY.test(bare)
}
