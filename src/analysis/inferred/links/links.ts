import type { PlainRule } from '../rule.js'
import { amountLinks } from './amounts.js'
import { copyLink } from './copies.js'
import { reversed, type Link } from './link.js'
import { onlyLink } from './only.js'
import { opposedLink } from './opposed.js'
import { valuesLink } from './values.js'

/** Every link between a claim of one rule and a claim of the other. */
export function linksBetween(one: PlainRule, other: PlainRule): Link[] {
  const links: Link[] = []
  for (const ours of one.claims)
    for (const theirs of other.claims) {
      if (ours.fact.declared && theirs.fact.declared && one.spec === other.spec) continue
      const back = [opposedLink(theirs, ours), onlyLink(theirs, ours)].map((link) => link && reversed(link))
      for (const link of [
        valuesLink(ours, theirs),
        ...amountLinks(ours, theirs),
        copyLink(ours, theirs),
        opposedLink(ours, theirs),
        onlyLink(ours, theirs),
        ...back,
      ])
        if (link) links.push(link)
    }
  return links
}
