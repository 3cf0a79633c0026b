/** A language model's comments on the claims that a change touches. */
import type { IntentCheck, JudgedClaim } from '../assist/intent/check.js'
import { claimsOf, type StatedIntent } from '../assist/intent/claims.js'
import { formalOf } from '../assist/intent/formal.js'
import { differenceOf, disputeHeadline, tallyOf } from '../assist/intent/report.js'
import { describeUsage } from '../assist/model.js'
import { digestOf } from '../common/digest.js'
import { counted, fold } from '../common/text.js'
import { blocks, bullets } from '../explain/markdown.js'
import { analysesIn, specsOf } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { namesOf } from '../model/expression.js'
import type { Advisory, Subject } from './advisory.js'
import { prose, type SourceLinks } from './render/links.js'
import type { Review } from './review.js'

const DISCLAIMER = 'A language model wrote this, and it can be wrong. It is advisory, and does not affect the check.'

export const ADVICE_REVIEW_BODY = 'A language model read the changed requirements. It can be wrong.'

/** The claims whose logic or intent is new. One that only moved, or got another id, is not among them. */
export function changedClaims(review: Review): StatedIntent[] {
  const known = new Set(review.earlier.flatMap(claimsOf).map(keyOf))
  const hasNoBase = new Set(review.revisions.flatMap((it) => (it.diff === 'no-earlier-version' ? it.after.path : [])))
  const isChanged = (claim: StatedIntent): boolean =>
    !hasNoBase.has(claim.spec.path) || placesOf(claim).some((place) => review.lines.isChanged(place))
  const changed = currentClaims(review).filter((claim) => !known.has(keyOf(claim)) && isChanged(claim))
  // Every file that includes a claim lists it.
  return [...new Map(changed.map((claim) => [`${claim.statement.place.path} ${keyOf(claim)}`, claim])).values()]
}

export function advisoryOnIntent(review: Review, check: IntentCheck, links: SourceLinks): Advisory {
  const subjectOf = (claim: StatedIntent): Subject => ({ path: claim.statement.place.path, key: keyOf(claim) })
  const remarks = disputesIn(check).map((dispute) => {
    const { claim } = dispute
    return { ...subjectOf(claim), places: placesOf(claim), text: () => adviceText(dispute, links) }
  })
  return { topic: 'intent', subjects: currentClaims(review).map(subjectOf), remarks }
}

function disputesIn({ results }: IntentCheck): JudgedClaim[] {
  return results.flatMap((result) => (result.status === 'disputed' ? result : []))
}

function currentClaims({ results }: Review): StatedIntent[] {
  return specsOf(analysesIn(results)).flatMap(claimsOf)
}

/** It is stored in comments. Were it to change, their threads would be closed and posted again. */
function keyOf({ statement, intent }: StatedIntent): string {
  return digestOf(JSON.stringify(formalOf(statement)), fold(intent))
}

/** The lines that make a claim what it is, the best place for a comment first. */
function placesOf({ statement, notes }: StatedIntent): Place[] {
  return [statement, ...notes, ...namesOf([statement])].map(({ place }) => place)
}

function adviceText(dispute: JudgedClaim, links: SourceLinks): string {
  const { claim, informalization } = dispute
  const { place } = claim.statement
  return blocks(
    `**${prose(disputeHeadline(dispute))}** (${links.to(place, place.path)})`,
    bullets([
      `Meant: ${prose(claim.intent)}`,
      `Read as: ${prose(informalization.naturalLanguage)}`,
      `Difference: ${prose(differenceOf(dispute))}`,
    ]),
    `<sub>${DISCLAIMER} If the requirement is right, resolve this thread.</sub>`,
  )
}

/** For the job summary, which has every dispute, also those that got no thread. */
export function adviceSummary(check: IntentCheck, links: SourceLinks): string {
  const disputes = disputesIn(check).map(
    (it) => `${prose(disputeHeadline(it))} ${prose(differenceOf(it))} (${links.to(it.claim.statement.place)})`,
  )
  return blocks(
    `**Does it say what was meant?** ${counted(check.results.length, 'changed claim')}: ${tallyOf(check)}.`,
    bullets(disputes),
    `<sub>${DISCLAIMER} ${describeUsage(check.usage)}</sub>`,
  )
}
