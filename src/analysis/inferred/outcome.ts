// Whether a rule has something fail, or go on as if nothing were wrong.

import { anyOfWords } from '../../binding/english/dictionary.js'
import { DESCRIBES } from '../../binding/english/terms.js'
import type { Gist, Term, Word } from '../../model/reading.js'

const isFailing = anyOfWords('fail reject deny decline abort throw crash')
const isFault = anyOfWords('error exception failure nonzero')
const isHandling = anyOfWords('handle monitor catch recover count track detect')
const isGoingOn = anyOfWords('accept allow succeed continue proceed fallback pass swallow')
const isUntroubled = anyOfWords('silently successfully success gracefully anyway normally')
const NAMES_A_FAULT = /^Err\p{Lu}|\w(?:Error|Exception)$|^(?:HTTP )?[45]\d\d\b/u

function namesFault({ word, role }: Term): boolean {
  return (
    ((isFault(word) && !word.text.endsWith('ed')) || NAMES_A_FAULT.test(word.text)) &&
    !DESCRIBES.test(role) &&
    role !== 'purpose'
  )
}

/** What a response comes to, where it says. `holds` is false after `shall not`. */
export function outcomeOf({ verb, permission, terms }: Gist, holds: boolean): 'fails' | 'goes on' | undefined {
  const fault = isHandling(verb) ? undefined : terms.find(namesFault)
  if (isFailing(verb) || fault) return holds && (isFailing(verb) || fault?.isDenied === false) ? 'fails' : 'goes on'
  const isSaid = (word: Word | undefined): boolean => isGoingOn(word) || isUntroubled(word)
  return holds && (permission === 'granted' || isSaid(verb) || terms.some(({ word }) => isUntroubled(word)))
    ? 'goes on'
    : undefined
}
