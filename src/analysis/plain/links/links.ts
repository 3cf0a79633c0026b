import { askedOf, type Claim } from '../claims.js'
import type { PlainRule } from '../rule.js'
import { slotOf } from '../slot.js'
import { amountsOf } from '../stated.js'
import { amountLinks } from './amounts.js'
import { reversed, type Link } from './link.js'
import { handworkLink, needLink, needsOf } from './needs.js'
import { onlyLink } from './only.js'
import { opposedLink } from './opposed.js'
import { outcomeLink } from './outcomes.js'
import { rivalLink } from './rivals.js'
import { slotLink } from './slots.js'

/** These tell the two claims apart, so each is tried both ways round. */
const ONE_WAY = [opposedLink, onlyLink, outcomeLink, needLink, handworkLink]

/** Every link between a claim of one rule and a claim of the other. */
export function linksBetween(one: PlainRule, other: PlainRule): Link[] {
  const links: Link[] = []
  // Two rules that both list `A` and `B` do not disagree about which it is.
  const ownOf = (rule: PlainRule, { asked }: PlainRule): Claim[] =>
    rule.claims.filter((claim) => !asked.has(askedOf(claim)))
  const others = ownOf(other, one)
  for (const ours of ownOf(one, other))
    for (const theirs of others) {
      if ((ours.fact.declared && theirs.fact.declared && one.spec === other.spec) || !mayBeLinked(ours, theirs))
        continue

      const back = ONE_WAY.map((find) => find(theirs, ours)).map((link) => link && reversed(link))
      const found = [slotLink(ours, theirs), rivalLink(ours, theirs), ...amountLinks(ours, theirs)]
      for (const link of [...found, ...ONE_WAY.map((find) => find(ours, theirs)), ...back]) if (link) links.push(link)
    }
  return links
}

/** A quick test that spares most pairs the others. */
function mayBeLinked(one: Claim, other: Claim): boolean {
  if (
    one.verb?.kin === other.verb?.kin ||
    (needsOf(one).length > 0 && needsOf(other).length > 0) ||
    one.rule.fails !== other.rule.fails ||
    (slotOf(one) && slotOf(other)) ||
    (amountsOf(one).length > 0 && amountsOf(other).length > 0)
  )
    return true
  return (
    one.terms.length === 0 ||
    other.terms.length === 0 ||
    one.terms.some(({ word }) => other.rule.kins.has(word.kin)) ||
    other.terms.some(({ word }) => one.rule.kins.has(word.kin))
  )
}
