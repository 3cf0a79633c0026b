/** A language model's comments on the claims that a change touches. */
import type { IntentCheck } from '../assist/intent/check.js'
import { claimsOf, type StatedIntent } from '../assist/intent/claims.js'
import { formalOf } from '../assist/intent/formal.js'
import { digestOf } from '../common/digest.js'
import { fold } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { namesOf } from '../model/expression.js'
import type { Advisory, Subject } from './advisory.js'
import { adviceText } from './render/advice.js'
import type { SourceLinks } from './render/links.js'
import type { Review } from './review.js'

/** The claims whose logic or intent is new. One that only moved, or got another id, is not among them. */
export function changedClaims(review: Review): StatedIntent[] {
  const known = new Set(review.earlier.flatMap(claimsOf).map(keyOf))
  const hasNoBase = new Set(
    review.revisions.flatMap(({ after, diff }) => (diff === 'no-earlier-version' ? after.path : [])),
  )
  const isChanged = (claim: StatedIntent): boolean =>
    !hasNoBase.has(claim.spec.path) || placesOf(claim).some((place) => review.lines.isChanged(place))
  const changed = currentClaims(review).filter((claim) => !known.has(keyOf(claim)) && isChanged(claim))
  // Every file that includes a claim lists it.
  return [...new Map(changed.map((claim) => [addressOf(claim), claim])).values()]
}

export function advisoryOnIntent(review: Review, { results }: IntentCheck, links: SourceLinks): Advisory {
  const subjectOf = (claim: StatedIntent): Subject => ({ path: claim.statement.place.path, key: keyOf(claim) })
  return {
    topic: 'intent',
    subjects: currentClaims(review).map(subjectOf),
    remarks: results.flatMap((result) =>
      result.status === 'disputed'
        ? { ...subjectOf(result.claim), places: placesOf(result.claim), text: () => adviceText(result, links) }
        : [],
    ),
  }
}

function currentClaims({ results }: Review): StatedIntent[] {
  return results.flatMap((result) => (result.kind === 'analysed' ? claimsOf(result.analysis.spec) : []))
}

/** It is stored in comments. Were it to change, their threads would be closed and posted again. */
function keyOf({ statement, intent }: StatedIntent): string {
  return digestOf(JSON.stringify(formalOf(statement)), fold(intent))
}

function addressOf(claim: StatedIntent): string {
  return `${claim.statement.place.path} ${keyOf(claim)}`
}

/** The lines that make a claim what it is, the best place for a comment first. */
function placesOf({ statement, notes }: StatedIntent): Place[] {
  return [statement, ...notes, ...namesOf([statement])].map(({ place }) => place)
}
