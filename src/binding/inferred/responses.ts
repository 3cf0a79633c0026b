// Splits what follows `shall`. `shall not X` is always the exact opposite of `shall X`, however X is split.

import { denied, joined, responseFact, type Formula } from './facts.js'
import { isVerb } from './verbs.js'
import type { Words } from './words.js'

const NOT = /^(?:not|never|no\s+longer|neither)\b/i
/** `not only … but also` denies nothing. */
const NOT_ONLY = /^not\s+only\b(?=[^]*\bbut\s+(?:\S+\s+)?also\b)/i
const FILLER = /^(?:also|always|then|instead|ever|either|both)\b/i
/** After these, a verb may belong to the inner clause: `let users view and delete files`. */
const OPENS_INNER_CLAUSE =
  /\b(?:that|which|who|whether|if|when|while|until|after|before|so|let|allow|enable|permit|able)\b/i

export function responseOf(subject: string, body: Words, isDenied: boolean): Formula {
  // A `not` reaches as far as the next `but` or `and not`.
  const stretches = (body.after(NOT_ONLY) ?? body).split(
    /,?\s+but\s+|(?:,\s*|,?\s+and\s+)(?=(?:not|never|instead)\s)/gi,
    (before, after) => startsAction(before, after, ''),
  )
  return joined(
    'and',
    stretches.map((stretch, index) => stretchOf(subject, stretch, index === 0 && isDenied)),
  )
}

function stretchOf(subject: string, stretch: Words, isDenied: boolean): Formula {
  let words = stretch
  for (let rest; (rest = words.after(NOT) ?? words.after(FILLER)) && rest.text !== ''; words = rest) {
    if (NOT.test(words.bare)) isDenied = !isDenied
  }
  const isChoice = /\sn?or\s/i.test(words.bare) && !/\sand\s/i.test(words.bare)
  const alternativesOf = (part: Words): Formula => {
    const alternatives = part.split(isChoice ? /,?\s+n?or\s+|,\s+/gi : /,?\s+n?or\s+/gi, startsAction)
    return joined(
      'or',
      alternatives.map((action) => responseFact(subject, action.after(FILLER) ?? action)),
    )
  }
  const parts = isChoice ? [words] : words.split(/,?\s+and\s+|,\s+/gi, startsAction)
  return denied(joined('and', parts.map(alternativesOf)), isDenied)
}

function startsAction(before: Words, after: Words, mark: string): boolean {
  const next = (after.after(NOT) ?? after.after(FILLER) ?? after).bare
  const [first = '', second = ''] = next.split(/\s+/, 2)
  const hasVerb = isVerb(first) || (first.endsWith('ly') && isVerb(second))
  if (!hasVerb || second === '' || !/\s/.test((before.after(NOT) ?? before).bare)) return false
  if (/[A-Z]/.test(mark) && /[a-z]/.test(before.bare)) return true
  const hasInfinitive = [...before.bare.matchAll(/\bto\s+(\w+)/gi)].some(([, word = '']) => isVerb(word))
  return !hasInfinitive && !OPENS_INNER_CLAUSE.test(before.bare) && !/^(?:and|or)$/i.test(second)
}
