import { indexBy } from '../common/collections.js'
import { lazy } from '../common/lazy.js'
import { fold, quoted } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import type { LintReport } from '../model/reports.js'
import type { Declaration, Requirement, Slip, Spec } from '../model/spec.js'
import type { BlockingCheck } from './check.js'
import { located, withAdvice } from './entries.js'
import { isSoftening, slipsOf, type Softening } from './slips.js'

export interface WordingFault {
  readonly kind: 'wording'
  readonly place: Place
  readonly subject: Requirement | Declaration
  readonly fault: 'vague' | 'solution' | Exclude<Slip['kind'], Softening>
  readonly word: string
}

export const wording: BlockingCheck<WordingFault> = {
  heading: 'Wording',
  meaning: 'A vague word, a design decision or an awkward sentence.',
  failOn: 'wording',
  findings: ({ spec }) => (spec.inferred ? [] : wordingIn(spec)),
  describe: describeWording,
  advise: ({ fault }) => WORDING_ADVICE[fault],
  members: ({ subject }) => ('sentence' in subject ? [subject] : []),
  details: ({ subject, fault, word }) => ['sentence' in subject ? '' : subject.name, fault, fold(word)],
  waivedUnder: ({ subject }) => [subject],
  json: ({ findings, spec }) => ({
    wording: findings.map((item) => ({
      ...located(item.place, spec.path),
      word: item.word,
      kind: wordingKind(item),
      text: withAdvice(wording, item),
      context: 'sentence' in item.subject ? item.subject.sentence : item.subject.description,
    })),
  }),
}

const VAGUE = 'as\\s+needed|quickly|appropriate|user-friendly|fast|slow|large|small|easy|robust|flexible|efficient'
const SOLUTION = 'database|api|algorithm|microservice|server|class|function'
const SUSPECT_WORD = new RegExp(`(?:(${VAGUE})|${SOLUTION})`, 'gi')
const WORD_CHARACTER = /[\p{L}\p{N}_]/u

/** Words that cannot be tested or that prescribe a design, and sentences in an awkward form. */
function wordingIn(spec: Spec): WordingFault[] {
  const bindings = lazy(() => bindingsByWord(spec))
  const isBound = (match: Match, text: string): boolean =>
    (bindings().get(match.word) ?? []).some((binding) => surrounds(text, binding, match))
  const inDescription = ({ description: text }: Declaration): Match[] =>
    matchesIn(text).filter((it) => !isBound(it, text))
  return [
    ...spec.declarations.flatMap((of) => faultsOf(of, eachWordOnce(inDescription(of)))),
    ...spec.requirements.flatMap((it) => faultsOf(it, [...eachWordOnce(matchesIn(it.freeText)), ...awkwardForms(it)])),
  ]
}

type Flaw = Pick<WordingFault, 'fault' | 'word'>
type Match = Flaw & { readonly at: number }

function faultsOf(subject: WordingFault['subject'], flaws: readonly Flaw[]): WordingFault[] {
  return flaws.map(({ fault, word }) => ({ kind: 'wording', place: subject.place, subject, fault, word }))
}

function eachWordOnce(matches: readonly Match[]): Match[] {
  return [...new Map(matches.map((match) => [match.word, match])).values()]
}

function awkwardForms(requirement: Requirement): Flaw[] {
  return slipsOf(requirement).flatMap(({ kind, words }) => (isSoftening(kind) ? [] : { fault: kind, word: words }))
}

function matchesIn(text: string): Match[] {
  if (text.search(SUSPECT_WORD) < 0) return []
  return [...text.matchAll(SUSPECT_WORD)]
    .filter(({ 0: word, index }) => !WORD_CHARACTER.test(text.charAt(index - 1) + text.charAt(index + word.length)))
    .map(({ 0: word, 1: vague, index }) => ({
      word: word.toLowerCase().replace(/\s+/, ' '),
      at: index,
      fault: vague ? 'vague' : 'solution',
    }))
}

/** A word inside a declared phrase or action has a meaning, wherever that wording appears. */
function bindingsByWord({ declarations }: Spec): Map<string, string[]> {
  const bindings = declarations.flatMap(({ phrase = '', action = '', opposite = '', synonyms = [] }) =>
    [phrase, action, opposite, ...synonyms.map((it) => it.wording)].map((binding) => binding.toLowerCase()),
  )
  return indexBy(bindings, (binding) => matchesIn(binding).map(({ word }) => word))
}

function surrounds(text: string, binding: string, { word, at }: Match): boolean {
  const start = at - binding.indexOf(word)
  return start >= 0 && text.slice(start, start + binding.length).toLowerCase() === binding
}

const WORDING_ADVICE: Readonly<Record<WordingFault['fault'], string>> = {
  vague: 'Replace it with something that can be measured.',
  solution: 'Say what people should see happen, and leave the design open.',
  'statement-as-response': 'Give the name an "action" or "as" wording, and use that after "shall".',
  'action-as-condition': 'Use the name\'s "phrase" in a condition, and keep the action for after "shall".',
  'not-before-phrase': 'Put "not" after "is".',
  'negated-trigger': 'Name the event that does happen, or use "while" for a state.',
}

function describeWording({ fault, word, subject }: WordingFault): string {
  const where = 'id' in subject ? subject.id : `the description of ${subject.name}`
  const faults: Readonly<Record<WordingFault['fault'], string>> = {
    vague: 'is too vague to test',
    solution: 'names a design, not a behaviour',
    'statement-as-response': 'is a statement, where "shall" needs a verb',
    'action-as-condition': 'is an action, where a condition needs a statement',
    'not-before-phrase': 'has "not" in an awkward place',
    'negated-trigger': 'waits for something not to happen, which is no trigger',
  }
  return `In ${where}, ${quoted(word)} ${faults[fault]}.`
}

function wordingKind({ fault }: WordingFault): LintReport['wording'][number]['kind'] {
  if (fault === 'vague' || fault === 'solution') return fault
  return fault === 'negated-trigger' ? 'negation' : 'form'
}
