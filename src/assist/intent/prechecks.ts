/** Signs of a weak claim that take no model to see. They are warnings, and change no verdict. */
import type { Checkpoint } from '../../analysis/deadline.js'
import { Problem, requireSomeSituation } from '../../analysis/problem.js'
import type { Spec } from '../../model/spec.js'
import type { ClaimResult } from './check.js'
import type { StatedIntent } from './claims.js'

export type Precheck =
  | { readonly kind: 'tautology' | 'vacuous' | 'trivial'; readonly claim: StatedIntent }
  | { readonly kind: 'same-postcondition'; readonly claim: StatedIntent; readonly earlier: StatedIntent }

/** What the solver proves about claims of this spec. Throws `NoSituation` if its assumptions allow nothing. */
export function provedWeaknesses(spec: Spec, claims: readonly StatedIntent[], checkpoint: Checkpoint): Precheck[] {
  const problem = new Problem(spec, checkpoint)
  requireSomeSituation(problem)
  return claims.flatMap((claim): Precheck[] => {
    const rule = problem.ruleOf(claim.statement)
    const isPossible = problem.possibilityFor([rule])
    if (!isPossible(rule.condition)) return [{ kind: 'vacuous', claim }]
    return isPossible(rule.broken) ? [] : [{ kind: 'tautology', claim }]
  })
}

/** What the back-translations show. */
export function translatedWeaknesses(results: readonly ClaimResult[]): Precheck[] {
  const found: Precheck[] = []
  const firstWith = new Map<string, StatedIntent>()
  for (const { claim, informalization } of results) {
    if (!informalization) continue
    if (informalization.strength === 'trivial') found.push({ kind: 'trivial', claim })
    const postcondition = informalization.postcondition.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '')
    const earlier = firstWith.get(postcondition) ?? claim
    firstWith.set(postcondition, earlier)
    if (earlier.intent !== claim.intent) found.push({ kind: 'same-postcondition', claim, earlier })
  }
  return found
}

export function describePrecheck(precheck: Precheck): string {
  const { id } = precheck.claim.statement
  switch (precheck.kind) {
    case 'tautology':
      return `${id} is true whatever the system does, so it demands nothing. The solver proved this.`
    case 'vacuous':
      return `${id} never applies, since its condition can never be true. The solver proved this.`
    case 'trivial':
      return `The model that read ${id} without its intent rated it trivial.`
    case 'same-postcondition':
      return `${id} was read as demanding the same as ${precheck.earlier.statement.id}, although their intents differ.`
  }
}
