// Reads who does what, to what, and brings the active, the passive and their paraphrases to one form.

import type { Frame, Term, Word } from '../model/reading.js'
import type { Role } from '../model/spec.js'
import { anyOfWords, isAnySystem, isParticiple, isVerb, isVerbForm, roleOpenedBy } from './dictionary.js'
import { afterDeed, paraphraseOf, valued, VERB_FOR_STATE, type Parse } from './idioms.js'
import { ADVERB, COPULA } from './lists/grammar.js'
import { isTelling, termsOf, VERB_GAP } from './terms.js'
import { lowerOf, verbNamed, wordsOfText } from './words.js'

const isAllowed = anyOfWords('able allow authorize')
const isAnyUser = anyOfWords('user')

const JOINER = /^(?:,|and|or)$/
const HELPER = /^(?:has|have|had|do|does|did|will|would|shall|must|should)$/
/** To be `editable` is to be allowed to be edited. */
const ABLE = /^(?!ap|respons|suit|charge|pay)([a-z]{4,})[ai]ble$/

/** `predicate` is what follows `shall`, or starts with the verb of a statement. */
export function frameOfAction(subject: readonly Word[], predicate: readonly Word[]): Frame {
  return frameOf(parseOf(subject, predicate), isAnySystem)
}

/** For `a door jams` and `the token is not deleted`. With no verb to be seen, all of it is one thing. */
export function frameOfStatement(words: readonly Word[], role: Role): Frame {
  if (role !== 'output') return frameOfCondition(words)
  return frameOf(isCommand(words) ? parseOf([], words) : statementParse(words), isAnySystem)
}

/** `before it is sent` and `while it is being sent` are other moments than `it is sent`. */
function frameOfCondition(words: readonly Word[]): Frame {
  const frame = frameOf(statementParse(words), isAnyUser)
  const moment = words.find(({ key }, at) => key === 'being' || (at === 0 && /^(?:before|until)$/.test(key)))
  if (!moment || !frame.verb) return frame
  return { ...frame, terms: [...frame.terms, { word: moment, role: 'moment', isDenied: false, lead: '' }] }
}

/** A scenario's outcome may be an order: `print the path`, where `print settings are saved` starts with a noun. */
function isCommand(words: readonly Word[]): boolean {
  const [verb, next] = words.slice(Number(ADVERB.test(lowerOf(words[0]))))
  const [first = ''] = lowerOf(verb).split(' ')
  if (verb?.kind !== 'word' || /[^s]s$/.test(first) || !isVerb(first, next?.key)) return false
  const finite = finiteVerbIn(words)
  if (finite < 0) return words.length > 2 || !isParticiple(lowerOf(next))
  if (/^(?:the|an?|all|it|them)$/.test(next?.key ?? '')) return true
  return words[finite]?.kind === 'grammar'
    ? words.slice(1, finite).some((word) => isTelling(word) || /^(?:if|when|so|:)$/.test(word.key))
    : finite > 2 || (finite === 2 && words.length === 3)
}

function statementParse(words: readonly Word[]): Parse {
  const at = finiteVerbIn(words)
  if (at < 0) return { actor: [], verb: undefined, rest: words }
  const start = ADVERB.test(lowerOf(words[at - 1])) && at > 1 ? at - 1 : at
  return parseOf(words.slice(0, start), words.slice(start))
}

function finiteVerbIn(words: readonly Word[]): number {
  const inMainClause = words.findIndex((word, at) => at > 0 && /^(?:that|which|who)$/.test(word.key))
  const main = inMainClause < 0 ? words : words.slice(0, inMainClause)
  const isFinite = (word: Word, at: number): boolean => {
    if (at === 0 || (word.kind !== 'grammar' && /^[a-z]+ing$/.test(main[0]?.text ?? ''))) return false
    if (word.kind === 'grammar') return COPULA.test(word.key) || HELPER.test(word.key) || word.key === 'can'
    const [lower, before] = [lowerOf(word), main[at - 1]]
    const agrees = /^\S+[^su]s\b/.test(lower) || /[^su]s$|^they$/.test(lowerOf(before))
    const next = main[at + 1]
    const hasAuxiliary =
      main.slice(at + 1, at + 4).some(({ kind, key }) => kind === 'grammar' && COPULA.test(key)) &&
      main[at + 1]?.kind !== 'grammar'
    const isNoun =
      hasAuxiliary ||
      (next?.kind === 'grammar' && (COPULA.test(next.key) || HELPER.test(next.key) || next.key === 'of'))
    return (
      word.kind === 'word' &&
      agrees &&
      !isNoun &&
      (before?.kind !== 'grammar' || /^(?:it|they)$/.test(before.key)) &&
      (isVerb(lower.split(' ')[0] ?? '') ||
        (at === 1 && isAnySystem(before) && next !== undefined) ||
        /^(?:the|an?)$/.test(next?.key ?? '') ||
        (!next &&
          /(?<!ion|ment|ing|ial|item|able)s$/.test(lower) &&
          !main.slice(1).some(({ key, measure }) => measure ?? /^(?:for|with|to)$/.test(key))))
    )
  }
  return main.findIndex(isFinite)
}

function parseOf(subject: readonly Word[], predicate: readonly Word[]): Parse {
  const isHelper = ({ key }: Word, next: string): boolean =>
    HELPER.test(key) && (!key.startsWith('ha') || isParticiple(next) || /^(?:been|not|already)$/.test(next))
  const isBeforeVerb = (word: Word, at: number): boolean =>
    at < predicate.length - 1 &&
    (ADVERB.test(lowerOf(word)) || word.key === 'only' || isHelper(word, lowerOf(predicate[at + 1])))
  const at = predicate.findIndex((word, index) => !isBeforeVerb(word, index))
  const [adverbs, verb, rest] = [predicate.slice(0, Math.max(at, 0)), predicate[at], predicate.slice(at + 1)]
  if (!verb) return { actor: [], verb, rest: subject }
  const [otherVerbs, after] = verbsJoinedTo(verb, rest)
  return withAdverbs({ otherVerbs, ...verbParse(subject, verb, after) }, adverbs)
}

/** The verbs that go on the list which one starts, and the words after them. */
function verbsJoinedTo(first: Word, rest: readonly Word[]): readonly [Term[], readonly Word[]] {
  const verbs: Term[] = []
  // A word that stands alone between two verbs of a list is one too: `beep, flash and print a slip`.
  const isListed = (word: Word, lead: string, next = ''): boolean =>
    (lead === ',' && JOINER.test(next)) || isVerb(lowerOf(word), next) || [first, word].map(lowerOf).every(isParticiple)
  let lead = ''
  for (const [at, word] of rest.entries()) {
    if (JOINER.test(word.key)) lead = word.key
    else if (lead !== '' && word.kind === 'word' && isListed(word, lead, rest[at + 1]?.key)) {
      verbs.push({ word, role: 'verb', isDenied: false, lead })
      if (lead !== ',') return [verbs, rest.slice(at + 1)]
      lead = ''
    } else break
  }
  return [[], rest]
}

function isNegation({ key }: Word): boolean {
  return key === 'not' || key === 'never'
}

/** A negation that was not lifted out of its clause, as in `whose size does not exceed it`, makes another word of this one. */
function negated(word: Word): Word {
  return { ...word, key: `not ${word.key}`, kin: `not ${word.kin}`, kind: 'word', weight: 1 }
}

/** They go last, so that the object is still what follows the verb. `only` goes before what it restricts. */
function withAdverbs(parse: Parse, adverbs: readonly Word[]): Parse {
  const manner = adverbs.filter(({ kind }) => kind !== 'grammar')
  const only = adverbs.find(({ key }) => key === 'only')
  const restricted = parse.rest.findIndex(({ kind, key }) => kind === 'grammar' && roleOpenedBy(key) !== undefined)
  const rest = only ? parse.rest.toSpliced(Math.max(restricted, 0), 0, only) : parse.rest
  const verb = parse.verb && adverbs.some(isNegation) ? negated(parse.verb) : parse.verb
  return { ...parse, verb, rest: manner.length > 0 ? [...rest, ...wordsOfText('with'), ...manner] : rest }
}

function verbParse(subject: readonly Word[], verb: Word, rest: readonly Word[]): Parse {
  const plain = paraphraseOf({ subject, verb, rest })
  switch (plain?.kind) {
    case undefined:
      return { actor: subject, verb, rest }
    case 'parsed':
      return plain.parse
    case 'statement':
      return statementParse(plain.words)
    case 'state': {
      const parse = stateParse(plain.subject, plain.complement)
      return { ...parse, actor: plain.actor ?? parse.actor }
    }
    case 'action': {
      const parse = parseOf(plain.actor, plain.predicate)
      const rest = plain.delay ? [...parse.rest, plain.delay] : parse.rest
      return { ...parse, rest, permission: plain.permission ?? parse.permission }
    }
  }
}

/** What follows `be`. */
function stateParse(subject: readonly Word[], complement: readonly Word[]): Parse {
  const at = complement.findIndex(
    (word, index) =>
      index === complement.length - 1 || !(ADVERB.test(lowerOf(word)) || /^(?:only|be|been|being)$/.test(word.key)),
  )
  const head = complement[at]
  const [otherVerbs, rest] =
    head && isParticiple(lowerOf(head)) ? verbsJoinedTo(head, complement.slice(at + 1)) : [[], complement.slice(at + 1)]
  const lower = lowerOf(head)
  const by = rest.findIndex(({ key }) => key === 'by')
  const parse = ((): Parse | undefined => {
    if (head?.key === 'within' && rest.length > 0) return { actor: subject, verb: verbNamed('fit', head.text), rest }
    if (head && /^(?:on|off)$/.test(lower) && rest.length === 0)
      return { actor: [], verb: verbNamed(`turn ${lower}`, head.text), rest: subject }
    if (!head || head.kind !== 'word') return undefined
    const isAble = lower === 'capable' ? rest[0]?.key === 'of' : isAllowed(head) && rest[0]?.key === 'to'
    if (isAble && rest.length > 1) return { ...parseOf(subject, rest.slice(1)), permission: 'granted' }
    const permitted = ABLE.test(lower) ? verbNamed(lower.replace(ABLE, '$1ed'), head.text) : undefined
    if (permitted && isVerbForm(permitted))
      return { actor: [], verb: permitted, rest: [...subject, VERB_GAP, ...rest], permission: 'granted' }
    const named = VERB_FOR_STATE.get(lower)
    if (named) return { actor: [], verb: verbNamed(named, head.text), rest: [...subject, VERB_GAP, ...rest] }
    const isName = /^\p{Lu}\p{Ll}/u.test(head.text) && /^\p{Lu}\p{Ll}/u.test(rest[0]?.text ?? '')
    if (isName || !isParticiple(lower.split(' ')[0] ?? '')) return undefined
    // In `sorted by date`, the date does no sorting.
    const hasAgent =
      by === 0 &&
      rest.length <= 4 &&
      (rest[1]?.kind === 'grammar' || /[^s]s$/.test(lowerOf(rest.at(-1)))) &&
      !/^(?:sort|order|group|filter|identif|index|multipl|divid|increa|decrea|reduc|follow)/.test(lower)
    return verbParse(hasAgent ? rest.slice(1) : [], head, hasAgent ? subject : [...subject, VERB_GAP, ...rest])
  })()
  if (parse) return withAdverbs({ otherVerbs, ...parse }, complement.slice(0, at))
  const value = complement.map((word) => (isNegation(word) ? negated(word) : word))
  return { actor: [], verb: undefined, rest: valued(subject, value) }
}

/** A response is the system's doing, and an event the user's, so saying that adds nothing. */
function frameOf(
  { actor, verb, otherVerbs = [], rest, permission }: Parse,
  goesWithoutSaying: (actor: Word | undefined) => boolean,
): Frame {
  const [who, what] = [termsOf(actor, isEvent(actor) ? 'when' : 'actor'), termsOf(rest, 'object')]
  const actors =
    who.terms.length === 1 && who.only === undefined && goesWithoutSaying(who.terms[0]?.word) ? [] : who.terms
  const only = who.only ?? (what.only === undefined ? undefined : actors.length + what.only)
  return { verb, otherVerbs, permission, only, terms: [...actors, ...what.terms] }
}

/** `Closing the tab shall…` says when, and not who. */
function isEvent(subject: readonly Word[]): boolean {
  const next = subject[1]
  if (/^[a-z]{3,}ing$/.test(lowerOf(subject[0])) && /^(?:the|an?|up|off|out)$/.test(next?.key ?? '')) return true
  return afterDeed(subject) === 1 && (next?.kind !== 'word' || /^\p{Lu}|[^s]s$/u.test(next.text))
}
