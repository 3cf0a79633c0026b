// Whether a rule has something fail, or go on as if nothing were wrong.

import { anyOfWords } from '../../english/dictionary.js'
import { DESCRIBES } from '../../english/terms.js'
import type { Frame, Term } from '../../model/reading.js'

const isFailing = anyOfWords('fail reject deny decline abort throw crash')
const isReporting = anyOfWords('show return respond exit end terminate stop raise report print output produce give')
const isFault = anyOfWords('error exception failure nonzero')
/** An `error message` is the error, and an `error rate` is not. */
const isFormOfFault = anyOfWords('message code status response result dialog')
const isGoingOn = anyOfWords('accept allow succeed continue proceed fallback pass swallow')
const IS_UNTROUBLED = /^(?:silently|successfully|anyway|normally)$/i
const NAMES_A_FAULT = /^Err\p{Lu}|\w(?:Error|Exception)$|^(?:HTTP )?[45]\d\d\b/u

function namesFault({ word, role }: Term, at: number, terms: readonly Term[]): boolean {
  const next = terms[at + 1]
  const isWhole = next?.lead !== '' || next.word.kind !== 'word' || isFormOfFault(next.word) || next.role !== role
  const isNoun = isFault(word) && !word.text.endsWith('ed') && isWhole
  return (isNoun || NAMES_A_FAULT.test(word.text)) && !DESCRIBES.test(role) && role !== 'purpose'
}

/** What a response comes to, where it says. `holds` is false after `shall not`. */
export function outcomeOf({ verb, permission, terms }: Frame, holds: boolean): 'fails' | 'goes on' | undefined {
  const fault = terms.find(namesFault)
  if (isFailing(verb) || (fault && !fault.isDenied && isReporting(verb))) return holds ? 'fails' : 'goes on'
  const goesOn =
    permission === 'granted' ||
    isGoingOn(verb) ||
    fault?.isDenied === true ||
    terms.some(({ word }) => IS_UNTROUBLED.test(word.text))
  return holds && goesOn ? 'goes on' : undefined
}
