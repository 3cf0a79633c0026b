// Tells a sentence that is meant as a requirement from one that only has the words.

import { skip } from '../../common/search.js'
import type { Passage } from '../../markdown/passage.js'
import { unquoted } from '../../syntax/prose.js'
import { fold } from './folding.js'
import type { Piece } from './pieces.js'
import { STRONG_VERB, WEAK_VERB } from './sentence.js'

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
function isRetired(text: string, { start, end, words }: Piece): boolean {
  if (text.startsWith('~~', start) || words.bare.startsWith('~~')) return true
  return MARKED_IN_FRONT.test(text.slice(start, words.start)) || skip(MARKED_BEHIND, text, end) > end
}

/** `shall` is enough in a paragraph. A weaker verb, a task or a heading needs more to go on. `systems` are folded. */
export function statesRequirement(
  passage: Passage,
  piece: Piece,
  hasId: boolean,
  systems: ReadonlySet<string>,
): boolean {
  const { kind, marker = '', text } = passage
  const { bare } = piece.words
  const isQuestion = text.charAt(piece.end - 1) === '?'
  if (
    bare.length > LONGEST_SENTENCE ||
    isQuestion ||
    isRetired(text, piece) ||
    USER_STORY.test(bare) ||
    PRIORITY.test(bare)
  )
    return false
  const isEars = /^(?:when|while|if|where)\s/i.test(bare)
  if (marker.includes('[') || kind === 'heading') {
    return /\bshall\b/i.test(bare) || ((piece.id !== undefined || isEars) && STRONG_VERB.test(bare))
  }
  if (STRONG_VERB.test(bare)) return true
  const weak = WEAK_VERB.exec(bare)
  return weak !== null && (hasId || isEars || /^[A-Z]+$/.test(weak[0]) || systems.has(fold(bare.slice(0, weak.index))))
}

/** The author should hear that this sentence was not read. A `Must` in a column of priorities is no sentence. */
export function deservesRemark(passage: Passage, piece: Piece): boolean {
  if (piece.id !== undefined && /^guarantee\s+that\b/i.test(piece.words.bare)) return true
  return passage.kind !== 'heading' && STRONG_VERB.test(unquoted(passage, piece)) && !PRIORITY.test(piece.words.bare)
}
