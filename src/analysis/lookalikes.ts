// Wordings that are so alike that they were probably meant to be one.

import { remembered } from '../common/collections.js'
import { fold } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { isInferred } from '../model/expression.js'
import { factsOf } from '../model/reading.js'
import type { Declaration, Spec } from '../model/spec.js'
import { phraseSuggester } from '../syntax/suggestions.js'
import type { AboutRequirement } from './findings.js'

export interface NearMiss extends AboutRequirement {
  readonly kind: 'near-miss'
  readonly words: string
  readonly phrase: string
}

export function nearMissesIn({ inferred, declarations, requirements }: Spec): NearMiss[] {
  if (!inferred || declarations.every(isInferred)) return []
  const suggest = phraseSuggester(declarations.filter((of) => !isInferred(of)))
  return requirements.flatMap((requirement) =>
    (requirement.inference ? factsOf(requirement.inference.reading) : [])
      // In `the totl is at least 5`, the phrase is the words before `is`.
      .flatMap(({ declared, text }) => (declared ? [] : [...new Set([text, text.replace(/ (?:is|are) .*/, '')])]))
      .map((words) => ({ words, phrase: suggest(words).certain ?? words }))
      .filter(({ words, phrase }) => fold(words) !== fold(phrase))
      .map((miss): NearMiss => ({ kind: 'near-miss', place: requirement.place, requirement, ...miss })),
  )
}

export interface TwinNames {
  readonly kind: 'twin-names'
  /** That of the later name. */
  readonly place: Place
  readonly names: readonly [Declaration, Declaration]
  readonly wordings: readonly [string, string]
}

const SMALL_WORDS = /^(?:the|an?|its|their|his|her|is|are|was|were|has|have|had|been|gets?)$/

const ENDING = /(?<=\p{L}{2})(?:ie[sd]|e[sd]|(?<!s)s|[ey])$/u

/** Names of one kind whose wordings differ only by articles, plurals or tense. */
export function twinNamesIn({ declarations }: Spec): TwinNames[] {
  const firsts = new Map<string, readonly [Declaration, string]>()
  return declarations.flatMap((of): TwinNames[] => {
    if (isInferred(of) || of.partOf) return []
    const wordings = [of.phrase, of.action, of.opposite, ...(of.synonyms ?? []).map((it) => it.wording)]
    const twins = wordings.flatMap((wording): TwinNames[] => {
      if (wording === undefined) return []
      const key = `${of.role} ${of.type.kind} ${stemsOf(wording)}`
      const [other, theirs] = remembered(firsts, key, () => [of, wording] as const)
      if (other === of) return []
      return [{ kind: 'twin-names', place: of.place, names: [other, of], wordings: [theirs, wording] }]
    })
    return twins.slice(0, 1)
  })
}

function stemsOf(wording: string): string {
  const words = wording.toLowerCase().split(' ')
  return words.flatMap((word) => (SMALL_WORDS.test(word) ? [] : word.replace(ENDING, ''))).join(' ')
}
