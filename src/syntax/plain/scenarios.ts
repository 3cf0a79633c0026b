// Scenarios in OpenSpec's style: GIVEN, WHEN and their ANDs are the condition, THEN and its ANDs the response.

import type { Passage } from '../../markdown/passage.js'
import { STRONG_VERB, WEAK_VERB } from '../keywords.js'
import { opensNote } from '../notes.js'
import type { Excerpt } from './excerpt.js'
import { excerptOf } from './sentences.js'

export interface Step {
  readonly passage: Passage
  /** With its keyword. */
  readonly words: Excerpt
}

export interface Scenario {
  readonly conditions: readonly [Step, ...Step[]]
  readonly outcomes: readonly Step[]
}

export const STEP_KEYWORD = /^(?:given|when|while|if|then|and|but)\b:?/i
const GOES_ON = /^(?:then|and|but)\b/i
const NEXT_STEP = /\n\s*(?=(?:given|when|then|and|but)\b)|\s(?=THEN\s)/gi

const NEXT_STEP_ON_LINE = /\s(?=(?:When|Then|And|But|WHEN|THEN|AND|BUT)\s)/g

/** Spec Kit's `Given a guest, When a door jams, Then the bell rings`. With a `shall` it is a sentence like any other. */
function isOneLiner({ bare }: Excerpt): boolean {
  return (
    /^(?:Given|When|GIVEN|WHEN)\s[^]*\s(?:Then|THEN)\s/.test(bare) && !STRONG_VERB.test(bare) && !WEAK_VERB.test(bare)
  )
}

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
    if (!STEP_KEYWORD.test(passage.text)) {
      // Bullets under a step spell it out, and belong to it.
      const isDetail = open && passage.depth > open.conditions[0].passage.depth && !STRONG_VERB.test(passage.text)
      const last = isDetail ? (open.outcomes.length > 0 ? open.outcomes : open.conditions) : undefined
      if (!last) break
      last.push({ passage, words: excerptOf(passage).slice(0) })
    } else {
      const all = excerptOf(passage)
      const separator = isOneLiner(all) ? NEXT_STEP_ON_LINE : isTitled ? NEXT_STEP : undefined
      const parts = separator ? all.split(separator, (after) => /^[A-Z]/.test(after.bare)) : [all.slice(0)]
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
