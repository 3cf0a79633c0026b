import type { IntentCheck, JudgedClaim } from '../../assist/intent/check.js'
import { differenceOf, disputeHeadline, tallyOf } from '../../assist/intent/report.js'
import { describeUsage } from '../../assist/model.js'
import { counted } from '../../common/text.js'
import { blocks, bullets, details } from '../../explain/markdown.js'
import { prose, type SourceLinks } from './links.js'

const DISCLAIMER = 'A language model wrote this, and it can be wrong. It is advisory, and does not affect the check.'

export const ADVICE_REVIEW_BODY = 'A language model read the changed requirements. It can be wrong.'

export function adviceText(dispute: JudgedClaim, links: SourceLinks): string {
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

export function outdatedAdviceText(earlier: string): string {
  const notice = '**This comment is out of date.** What it was about has changed, or is settled.'
  return blocks(notice, details('The earlier comment', earlier.replace(/^(`{3,})suggestion/m, '$1text')))
}

/** For the job summary, which has every dispute, also those that got no thread. */
export function adviceSummary(check: IntentCheck, links: SourceLinks): string {
  const disputes = check.results.flatMap((result) =>
    result.status === 'disputed'
      ? `${prose(disputeHeadline(result))} ${prose(differenceOf(result))} (${links.to(result.claim.statement.place)})`
      : [],
  )
  return blocks(
    `**Does it say what was meant?** ${counted(check.results.length, 'changed claim')}: ${tallyOf(check)}.`,
    bullets(disputes),
    `<sub>${DISCLAIMER} ${describeUsage(check.usage)}</sub>`,
  )
}
