// Makes a fact of each leaf of a sentence.

import { boundIn, boundsOf } from '../../english/bounds.js'
import { frameOfAction, frameOfStatement } from '../../english/frames.js'
import { wordsIn } from '../../english/words.js'
import { negate } from '../../model/expression.js'
import { denied, leavesOf, type Logic } from '../../model/logic.js'
import { negatedPhrase } from '../../model/negation.js'
import { hasRole, type Fact, type Frame, type Term, type Word } from '../../model/reading.js'
import type { Expression, Role } from '../../model/spec.js'
import { withoutQuotations } from '../../syntax/keywords.js'
import { typedText, type WordSpan } from '../../syntax/tree.js'

const NOT_THE_CASE = 'it is not the case that '
const NEGATION =
  /\bcannot\b|\b(?:ca|wo)n['’]t\b|n['’]t\b|\b(?:no longer|not(?! only\b)|never|no(?! \w+ than\b))\s+|\snot$|\bnothing\b(?! but\b)/i
const SUBORDINATE =
  /\b(?:that|which|who|whose|whether|because|so|with|if|when|where|and|or|but|indicating|stating|saying)\b|[,;:(]/i
const POSITIVE = new Map(Object.entries({ cannot: 'can', "can't": 'can', "won't": 'will', nothing: 'anything' }))

/** Some free words, as text and as words. */
export interface Phrase {
  readonly text: string
  readonly words: readonly Word[]
}

export function phraseOf(stretch: WordSpan): Phrase {
  return { text: typedText(stretch), words: wordsIn(stretch) }
}

/** The statement without the first negation of its main clause, if it has one. */
function affirmed({ text, words }: Phrase, inPlaceOfNo = 'some '): Phrase | undefined {
  if (text.toLowerCase().startsWith(NOT_THE_CASE))
    return { text: text.slice(NOT_THE_CASE.length), words: words.slice(6) }
  const at = words.findIndex(
    ({ kind, key, text: typed }) => kind === 'grammar' && /^(?:not|never|no|nothing)$/.test(key) && typed !== 'non',
  )
  const match = at < 0 ? null : NEGATION.exec(withoutQuotations(text))
  if (!match || SUBORDINATE.test(text.slice(0, match.index))) return undefined
  const negation = match[0].trim().toLowerCase().replace('’', "'")
  const positive = negation === 'no' ? inPlaceOfNo : (POSITIVE.get(negation) ?? '')
  return {
    text: (text.slice(0, match.index) + positive + text.slice(match.index + match[0].length)).trim(),
    words: words.toSpliced(at, negation === 'no longer' ? 2 : 1),
  }
}

/** A condition, or an outcome with no `shall`. `the invoice is locked` is the fact of `the invoice shall be locked`. */
export function statementFact(phrase: Phrase, role: Role): Logic<Fact> {
  const positive = affirmed(phrase)
  const { text, words } = positive ?? phrase
  const fact = factOf({ role, text, denial: positive && phrase.text, subject: '' }, frameOfStatement(words, role))
  return denied(fact, positive !== undefined)
}

/** What follows `shall`. */
export function actionFact(subject: Phrase, phrase: Phrase): Logic<Fact> {
  const positive = /^no(?:thing)?$/.test(phrase.words[1]?.key ?? '') ? affirmed(phrase, 'any ') : undefined
  const { text, words } = positive ?? phrase
  const fact = factOf({ role: 'output', text, subject: subject.text }, frameOfAction(subject.words, words))
  return denied(fact, positive !== undefined)
}

/** It keeps the frame of its words, so that free words can be held against it. */
export function declaredFact(expression: Expression, inferred: Logic<Fact>): Fact {
  const [{ leaf, holds }] = leavesOf(inferred) as [{ leaf: Fact; holds: boolean }]
  const declared = holds ? expression : negate(expression)
  return { ...leaf, key: `declared ${leaf.text}`, quantity: undefined, declared, inWords: leaf }
}

function factOf(said: Pick<Fact, 'role' | 'text' | 'denial' | 'subject'>, frame: Frame): Fact {
  const { role, text, denial, subject } = said
  const term = role === 'output' ? boundIn(frame) : comparedIn(frame)
  const measure = term?.word.measure && { ...term.word.measure, bounds: boundsOf(frame, term) }
  const quantity = measure && { key: keyOfFrame(frame, role, term), word: term.word, measure }
  return { kind: 'fact', role, text, denial, subject, key: keyOfFrame(frame, role) || text, frame, quantity }
}

/** With `measured`, the key of the quantity that this term gives a value to. */
function keyOfFrame({ verb, otherVerbs, permission, only, terms }: Frame, factRole: Role, measured?: Term): string {
  const keys = terms.map((term, at) => {
    const { word, role, isDenied, lead } = term
    const marks = `${at === only ? 'only ' : ''}${isDenied ? '!' : ''}${/\b(?:or|all|every|each)\b/.exec(lead)?.[0].replace(/every|each/, 'all') ?? ''}`
    // The two ends of `between dusk and dawn` cannot change places.
    if (!measured) return `${marks}${role}${role === 'between' && lead.startsWith('and') ? '2' : ''}:${word.key}`
    if (term === measured)
      return `#${word.measure?.timing === 'period' || word.measure?.timing === 'duration' ? word.measure.timing : ''}${word.measure?.bounds[0]?.amount.unit?.dimension ?? ''}`
    // `30 days of purchase` and `14 days after purchase` count from the same moment.
    return `${marks}${hasRole(term, 'before', 'actor', 'over', 'under', 'outside') ? role : ''}:${word.key}`
  })
  // In a response the order of a list may be the point.
  const verbs = [verb?.key ?? '', ...otherVerbs.map(({ lead, word }) => `${lead} ${word.key}`)]
  return [permission ?? '', ...verbs, ...(factRole === 'output' ? keys : keys.sort())].join(' ').trim()
}

/** The one number of a condition, or the one among several that is compared. */
function comparedIn({ terms, verb }: Frame): Term | undefined {
  const amounts = terms.filter(({ word, role, isDenied }) => word.measure && role !== 'aside' && !isDenied)
  const compared = amounts.length > 1 ? amounts.filter(({ word }) => word.measure?.comparison) : amounts
  return compared.length === 1 && (terms.length > 1 || verb) ? compared[0] : undefined
}

/** Words that deny a statement, and that `affirmed` takes back to it. */
export function denialOf(statement: string): string {
  return negatedPhrase(statement) ?? NOT_THE_CASE + statement
}
