// `It shall …` takes its subject and conditions from the sentence before it. An edit to either must first say in full what `It` stood for.

import { capitalised } from '../common/text.js'
import type { Passage, Splice } from '../markdown/passage.js'
import type { Provenance } from '../model/spec.js'
import { suitedTo, typedOf, wordsIn } from './markup.js'

export function nextOf(sentence: Provenance): Provenance | undefined {
  return sentence.file[sentence.file.indexOf(sentence) + 1]
}

/** It has no condition of its own, and takes those of the sentence before it. */
export function continues({ follows, said }: Provenance): boolean {
  return follows !== undefined && said.length === 0
}

/** What keeps the next sentence's meaning when this one is narrowed or removed, if it needs anything. */
export function standInAfter(
  sentence: Provenance,
  fate: 'narrowed' | 'removed',
): { readonly passage: Passage; readonly splice: Splice } | undefined {
  const next = nextOf(sentence)
  if (!next) return undefined
  const { passage } = next.origin
  const previous = sentence.file[sentence.file.indexOf(sentence) - 1]
  const losesSubject = passage === sentence.origin.passage || previous?.subject !== sentence.subject
  const leans = fate === 'narrowed' ? continues(next) : losesSubject && !continues(sentence)
  const splice = leans ? inPlaceOfPronoun(next) : undefined
  return splice && { passage, splice: suitedTo(passage, splice) }
}

/** The subject and the conditions that the sentence's `it` stands for. */
export function inPlaceOfPronoun(sentence: Provenance): Splice | undefined {
  const { origin, layout, subject } = sentence
  const start = layout.subject
  const [pronoun] = /^(?:it|they)\b/i.exec(origin.passage.text.slice(start, layout.verb)) ?? []
  if (pronoun === undefined || /^it \(/.test(subject)) return undefined
  const opening = openingOf(sentence)
  const name = typedOf({ text: subject, codeSpans: [] })
  const inSentence = opening + name.replace(/^(?:The|An?|Each|Every|All)\b/, (it) => it.toLowerCase())
  const opensSentence = start === origin.from && opening === ''
  return { start, end: start + pronoun.length, text: opensSentence ? capitalised(name) : inSentence }
}

/** `When a door jams, ` for the sentence that goes on from one that says so. */
function openingOf(sentence: Provenance): string {
  let leader = sentence
  while (continues(leader) && leader.follows) leader = leader.follows
  if (leader === sentence || leader.said.length === 0) return ''
  const { origin, layout, said } = leader
  const conditions = said.map(({ text }) => {
    const start = origin.passage.text.indexOf(text, origin.from)
    return typedOf(wordsIn(origin.passage, { start, end: start + text.length }))
  })
  const last = layout.clauses.at(-1)?.end ?? layout.subject
  const link = origin.passage.text.slice(last, layout.subject).replace(/\s+/g, ' ')
  return capitalised(conditions.join(', ')) + (/^,? (?:then,? )?$/i.test(link) ? link : ', ')
}
