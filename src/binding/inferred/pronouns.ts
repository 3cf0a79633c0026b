import { OPENS_CONDITION } from '../../syntax/keywords.js'
import type { Excerpt } from '../../syntax/plain/excerpt.js'
import { keyOfText } from '../../english/words.js'
import { THE_SYSTEM } from './reading.js'

/** What comes before a sentence in its paragraph. */
export type Lead = 'nothing' | 'prose' | 'requirement'

/** Tells which system `it shall` continues. */
export class Pronouns {
  #last = THE_SYSTEM
  #unknowns = 0
  /** What `it` stood for, by the sentence that said it. */
  readonly #earlier = new Map<string, string>()

  mention(system: string): void {
    this.#last = system
  }

  resolve(sentence: Excerpt, lead: Lead): string {
    const isConditional = OPENS_CONDITION.test(sentence.bare)
    // After prose, `it` is whatever the prose was about, which is no system that we know.
    if (lead === 'prose' && !isConditional) return `it (${++this.#unknowns})`
    // With no system just before it, a sentence that repeats or denies an earlier one is about the same system.
    const key = keyOfText(sentence.text.replace(/\b(?:not|never)\b/gi, ''))
    const system = (lead === 'requirement' && !isConditional ? undefined : this.#earlier.get(key)) ?? this.#last
    this.#earlier.set(key, system)
    return system
  }
}
