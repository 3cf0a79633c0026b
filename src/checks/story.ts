// A story in words, and as JSON.

import type { Story, StoryResponse, StoryStep } from '../analysis/stories/story.js'
import { listText } from '../common/text.js'
import { bindingsText, idsText } from '../model/clauses.js'
import { insideSentence } from '../model/phrasing.js'
import type { StoryEntry } from '../model/reports.js'
import type { Bindings, Requirement } from '../model/spec.js'
import { namedValues } from './entries.js'

/** A longer story is told by its two ends. The JSON has all of it. */
const MOST_STEPS_TOLD = 30

/** Plain text, with nothing escaped. */
export interface StoryWords {
  /** What comes before the steps. It ends with a colon if there are any. */
  readonly lead: string
  readonly steps: readonly { readonly number: number; readonly text: string }[]
  /** How things then stand, where no step says it. */
  readonly ending: string | undefined
}

export function storyWords({ steps, trap }: Story, lead: string): StoryWords {
  const last = steps.at(-1)
  // "The order is shipped" is where the steps have led, and nothing more that happens.
  const isStill =
    !trap && steps.length > 1 && last?.responses.length === 0 && last.facts.every(({ of }) => of.lifeCycle)
  const all = (isStill ? steps.slice(0, -1) : steps).map((step, at) => ({ number: at + 1, text: stepText(step, at) }))
  const half = MOST_STEPS_TOLD / 2
  const gap = { number: half + 1, text: `So it goes on, up to step ${all.length - half}.` }
  const state = bindingsText((isStill ? last.facts : trap) ?? [])
  const noWay = `${state ? `${all.length > 0 ? 'Now' : 'At the start'} ${state}, and from there no` : 'No'} story brings it about.`
  return {
    lead: all.length > 0 ? lead : '',
    steps: all.length > MOST_STEPS_TOLD + 1 ? [...all.slice(0, half), gap, ...all.slice(-half)] : all,
    ending: trap ? noWay : isStill && state ? `Now ${state}.` : undefined,
  }
}

export function storyLines({ steps, ending }: StoryWords): string[] {
  return [...steps.map(({ number, text }) => `${number}. ${text}`), ...(ending === undefined ? [] : [ending])]
}

/** On one line. */
export function storyText(words: StoryWords): string {
  return [words.lead, ...storyLines(words)].join(' ').trim()
}

/** "Then the van leaves: the order becomes shipped (R3)." */
function stepText({ facts, responses, scenario }: StoryStep, position: number): string {
  const done = responses.map((response) => responseText(response, scenario))
  const halves = [bindingsText(facts), listText(done, 'and')].filter(Boolean)
  return `${position === 0 ? 'First' : 'Then'} ${insideSentence(halves.join(': ')) || 'nothing happens'}.`
}

function responseText({ bindings, by }: StoryResponse, scenario: Bindings): string {
  return `${bindingsText(bindings, 'present', scenario)} (${by.length > 0 ? idsText(by) : 'no rule prevents it'})`
}

/** In the order in which the story first uses them. */
export function rulesIn({ steps }: Story): Requirement[] {
  return [...new Set(steps.flatMap(({ responses }) => responses.flatMap(({ by }) => by)))]
}

export function storyEntries({ steps }: Story): StoryEntry[] {
  return steps.map((step, at) => ({
    text: stepText(step, at),
    by: rulesIn({ steps: [step] }).map(({ id }) => id),
    scenario: namedValues(step.scenario),
  }))
}
