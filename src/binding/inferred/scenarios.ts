// Scenarios in OpenSpec's style: GIVEN, WHEN and their ANDs are the condition, THEN and its ANDs the response.

import type { Passage } from '../../markdown/passage.js'
import { opensNote } from '../../syntax/notes.js'
import { clauseOf, type PlainClause } from './conditions.js'
import { outcomeFact } from './facts.js'
import { wordsOf } from './pieces.js'
import { splitSentence, STRONG_VERB, THE_SYSTEM, type Demand } from './sentence.js'
import type { Words } from './words.js'

export interface Step {
  readonly passage: Passage
  /** With its keyword. */
  readonly words: Words
}

export interface Scenario {
  readonly conditions: readonly [Step, ...Step[]]
  readonly outcomes: readonly Step[]
}

const KEYWORD = /^(?:given|when|while|if|then|and|but)\b:?/i
const GOES_ON = /^(?:then|and|but)\b/i
const NEXT_STEP = /\n\s*(?=(?:given|when|then|and|but)\b)|\s(?=THEN\s)/gi

export function isScenarioTitle({ kind, text }: Passage): boolean {
  const holdsMore = text.includes('\n') || (kind !== 'heading' && STRONG_VERB.test(text))
  return !holdsMore && /^\W*scenario\b[^:\n]{0,12}(?::|$)/i.test(text)
}

/**
 * The scenarios in the run of steps that starts at `passages[first]`, and the index after the run. `isTitled` says that a
 * title announces them. Without one, only bullets that each hold a step are taken, since a sentence can start with `When`.
 */
export function scenariosAt(
  passages: readonly Passage[],
  first: number,
  isTitled: boolean,
  checkpoint: () => void,
): { readonly scenarios: Scenario[]; readonly next: number } {
  const scenarios: { conditions: [Step, ...Step[]]; outcomes: Step[] }[] = []
  let next = first
  let settled = { count: 0, next }
  for (let passage; (passage = passages[next]) && passage.kind === 'text' && !opensNote(passage);) {
    checkpoint()
    const open = scenarios.at(-1)
    if (!KEYWORD.test(passage.text)) {
      // Bullets under a step spell it out, and belong to it.
      const isDetail = open && passage.depth > open.conditions[0].passage.depth && !STRONG_VERB.test(passage.text)
      const last = isDetail ? (open.outcomes.length > 0 ? open.outcomes : open.conditions) : undefined
      if (!last) break
      last.push({ passage, words: wordsOf(passage).slice(0) })
    } else {
      const all = wordsOf(passage)
      const parts = isTitled ? all.split(NEXT_STEP, (_, after) => /^[A-Z]/.test(after.bare)) : [all.slice(0)]
      const isSentence = !GOES_ON.test(all.bare) && STRONG_VERB.test(parts[0]?.bare ?? '')
      // A paragraph with its own WHEN and THEN is no later step of the scenario above it.
      const standsAlone =
        open?.outcomes.length && !GOES_ON.test(all.bare) && parts.some(({ bare }) => /^then\b/i.test(bare))
      if (isSentence || standsAlone || (!open && GOES_ON.test(all.bare))) break
      for (const words of parts) addStep(scenarios, { passage, words })
    }
    next++
    if (scenarios.at(-1)?.outcomes.length) settled = { count: scenarios.length, next }
  }
  return { scenarios: scenarios.slice(0, settled.count), next: settled.count > 0 ? settled.next : next }
}

function addStep(scenarios: { conditions: [Step, ...Step[]]; outcomes: Step[] }[], step: Step): void {
  const open = scenarios.at(-1)
  const { bare } = step.words
  const startsCondition = /^(?:given|when|while|if)\b|^AND\s+WHEN\b/i.test(bare) && !/^and\s+when\b[^]*,/i.test(bare)
  if (!open || (startsCondition && open.outcomes.length > 0)) scenarios.push({ conditions: [step], outcomes: [] })
  else if (open.outcomes.length > 0 || /^then\b/i.test(bare)) open.outcomes.push(step)
  else open.conditions.push(step)
}

export function splitScenario({ conditions, outcomes }: Scenario): {
  clauses: PlainClause[]
  demands: Demand[]
  subject: string
  proviso: string
} {
  let keyword: 'when' | 'while' = 'when'
  const clauses = conditions.flatMap(({ words }) => {
    if (!/^(?:and|but)\b/i.test(words.bare)) keyword = /^(?:given|while)\b/i.test(words.bare) ? 'while' : 'when'
    const condition = words.after(KEYWORD) ?? words
    return condition.text === '' ? [] : [clauseOf(keyword, condition)]
  })
  let subject: string | undefined
  const provisos: string[] = []
  const groups: { outcome: Words; items: Words[] }[] = []
  for (const { words } of outcomes) {
    const outcome = words.after(KEYWORD)
    if (outcome) groups.push({ outcome, items: [] })
    else groups.at(-1)?.items.push(words)
  }
  const demands = groups.flatMap(({ outcome, items }): readonly Demand[] => {
    const sentence = splitSentence(outcome, { resolve: () => subject ?? THE_SYSTEM, items })
    // An outcome with a condition of its own is taken whole.
    if (!sentence || sentence.clauses.length > 0) {
      const facts = items.length > 0 ? items.map((item) => outcomeFact(item, outcome.text)) : [outcomeFact(outcome)]
      return outcome.text === '' && items.length === 0 ? [] : facts.map((response) => ({ response, isSoft: false }))
    }
    subject = sentence.subject
    provisos.push(sentence.proviso)
    return sentence.demands
  })
  return { clauses, demands, subject: subject ?? THE_SYSTEM, proviso: provisos.join(' ').trim() }
}
