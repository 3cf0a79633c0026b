// Wordings that are so alike that they were probably meant to be one.

import { fold } from '../common/text.js'
import { isInferred } from '../model/expression.js'
import { factsOf } from '../model/reading.js'
import type { Spec } from '../model/spec.js'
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
