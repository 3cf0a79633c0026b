import type { Declaration, Requirement, Spec } from '../../language/spec.js'
import { append } from '../../solver/components.js'
import type { Wording } from '../findings.js'
import { slipsOf } from './slips.js'

const VAGUE = 'as\\s+needed|quickly|appropriate|user-friendly|fast|slow|large|small|easy|robust|flexible|efficient'
const SOLUTION = 'database|api|algorithm|microservice|server|class|function'
const SUSPECT_WORD = new RegExp(`(?:(${VAGUE})|${SOLUTION})`, 'gi')
const WORD_CHARACTER = /[\p{L}\p{N}_]/u

/** Words that cannot be tested or that prescribe a design, and sentences in an awkward form. */
export function wordingIn(spec: Spec): Wording[] {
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
): Wording[] {
  const found = new Map<string, Wording>()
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
  for (const binding of spec.declarations.flatMap(({ phrase, action }) => [phrase ?? '', action ?? '']))
    for (const { word } of matchesIn(binding)) append(byWord, word, binding.toLowerCase())
  return (word) => byWord.get(word) ?? []
}

function surrounds(text: string, binding: string, word: string, at: number): boolean {
  const start = at - binding.indexOf(word)
  return start >= 0 && text.slice(start, start + binding.length).toLowerCase() === binding
}

function awkwardForms(subject: Requirement): Wording[] {
  return slipsOf(subject).flatMap(({ kind, words }): Wording[] =>
    kind === 'weak-verb' || kind === 'escape' || kind === 'hedge'
      ? []
      : [{ kind: 'wording', place: subject.place, subject, fault: kind, word: words }],
  )
}
