import { append } from '../common/collections.js'
import { fold, quoted } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import type { LintReport } from '../model/reports.js'
import type { Declaration, Requirement, Slip, Spec } from '../model/spec.js'
import { withAdvice, type BlockingCheck } from './check.js'
import { located } from './entries.js'
import { slipsOf } from './slips.js'

export interface WordingFault {
  readonly kind: 'wording'
  readonly place: Place
  readonly subject: Requirement | Declaration
  readonly fault: 'vague' | 'solution' | Exclude<Slip['kind'], 'weak-verb' | 'escape' | 'hedge'>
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
  let bindingsWith: ((word: string) => readonly string[]) | undefined
  const inDescriptions = spec.declarations.flatMap((declaration) =>
    suspectWords(declaration, declaration.description, (word, at) => {
      bindingsWith ??= indexOfBindings(spec)
      return bindingsWith(word).some((binding) => surrounds(declaration.description, binding, word, at))
    }),
  )
  const inSentences = spec.requirements.flatMap((requirement) => [
    ...suspectWords(requirement, requirement.freeText, () => false),
    ...awkwardForms(requirement),
  ])
  return [...inDescriptions, ...inSentences]
}

function suspectWords(
  subject: Requirement | Declaration,
  text: string,
  isBound: (word: string, at: number) => boolean,
): WordingFault[] {
  const found = new Map<string, WordingFault>()
  for (const { word, at, fault } of matchesIn(text))
    if (!found.has(word) && !isBound(word, at))
      found.set(word, { kind: 'wording', place: subject.place, subject, fault, word })
  return [...found.values()]
}

function matchesIn(text: string): { word: string; at: number; fault: 'vague' | 'solution' }[] {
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
function indexOfBindings(spec: Spec): (word: string) => readonly string[] {
  const byWord = new Map<string, string[]>()
  for (const binding of spec.declarations.flatMap(({ phrase = '', action = '', opposite = '', synonyms = [] }) => [
    phrase,
    action,
    opposite,
    ...synonyms.map((it) => it.wording),
  ]))
    for (const { word } of matchesIn(binding)) append(byWord, word, binding.toLowerCase())
  return (word) => byWord.get(word) ?? []
}

function surrounds(text: string, binding: string, word: string, at: number): boolean {
  const start = at - binding.indexOf(word)
  return start >= 0 && text.slice(start, start + binding.length).toLowerCase() === binding
}

function awkwardForms(subject: Requirement): WordingFault[] {
  return slipsOf(subject).flatMap(({ kind, words }): WordingFault[] =>
    kind === 'weak-verb' || kind === 'escape' || kind === 'hedge'
      ? []
      : [{ kind: 'wording', place: subject.place, subject, fault: kind, word: words }],
  )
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
