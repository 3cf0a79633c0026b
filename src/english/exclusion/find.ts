import { keyOfSigned, type Claim, type PlainRule } from '../rules/rule.js'
import { boundsOnOneQuantity } from './bounds.js'
import type { Exclusion } from './exclusion.js'
import { opposed } from './opposed.js'
import { rivalValues } from './values.js'

/** Every exclusion between a claim of one rule and a claim of the other, each with its claims in that order. */
export function exclusionsBetween(one: PlainRule, other: PlainRule): Exclusion[] {
  // Two rules that both list `A` and `B` do not disagree about which it is.
  const ownOf = (rule: PlainRule, { claims }: PlainRule): Claim[] => {
    const shared = new Set(claims.map(keyOfSigned))
    return rule.claims.filter((claim) => !shared.has(keyOfSigned(claim)))
  }
  const others = ownOf(other, one)
  return ownOf(one, other).flatMap((ours) =>
    others.flatMap((theirs) =>
      ours.fact.declared && theirs.fact.declared && one.spec === other.spec
        ? []
        : [rivalValues(ours, theirs), ...boundsOnOneQuantity(ours, theirs), opposed(ours, theirs)].flatMap(
            (it) => it ?? [],
          ),
    ),
  )
}
