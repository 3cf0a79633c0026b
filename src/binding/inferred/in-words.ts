// A spec that declares some names, as it would be read if it declared none.

import { denied, mapLogic, type Logic } from '../../model/logic.js'
import { asWritten } from '../../model/overrides.js'
import { factsOf, type Fact, type Reading } from '../../model/reading.js'
import type { Requirement, Spec } from '../../model/spec.js'
import { actionFact } from './facts.js'
import { meaningOf } from './infer.js'
import { Lexicon } from './lexicon.js'
import { phraseOfText, THE_SYSTEM } from './reading.js'

export function usesDeclaredWords({ requirements }: Spec): boolean {
  return requirements.some(({ inference }) => inference && factsOf(inference.reading).some(({ declared }) => declared))
}

export function asTyped(fact: Fact): Logic<Fact> {
  return fact.inWords ?? fact
}

/** Each declared action in its first wording, so that words alone show two wordings to be one. */
export function asFirstDeclared(fact: Fact): Logic<Fact> {
  const flag = fact.declared?.kind === 'not' ? fact.declared.operand : fact.declared
  const action = fact.role === 'output' && flag?.kind === 'flag' ? flag.of.action : undefined
  if (action === undefined) return asTyped(fact)
  return denied(actionFact(phraseOfText(THE_SYSTEM), phraseOfText(action)), flag !== fact.declared)
}

/** Its rules keep their order and their origins. */
export function inWords(spec: Spec, checkpoint: () => void, worded = asTyped): Spec {
  const readings = spec.requirements.map(({ inference }): Reading => {
    const { conditions = [], demands = [] } = inference?.reading ?? {}
    return {
      conditions: conditions.map((it) => ({ ...it, condition: mapLogic(it.condition, worded) })),
      demands: demands.map((it) => ({ ...it, response: mapLogic(it.response, worded) })),
    }
  })
  const lexicon = new Lexicon([], readings.flatMap(factsOf), checkpoint)
  const requirements = spec.requirements.flatMap((rule, at): Requirement[] => {
    const [{ inference, place }, reading] = [rule, readings[at]]
    if (!inference || !reading) return []
    const { firm, ...meaning } = meaningOf(reading, lexicon, place)
    return [{ ...asWritten(rule), ...meaning, stated: undefined, inference: { ...inference, reading, firm } }]
  })
  return { ...spec, declarations: lexicon.declarations, assumptions: [], guarantees: [], requirements }
}
