// The policy: how sure a careful reader would be that two plain rules contradict each other. In doubt, it is less sure.

import { binarySizeOf } from '../../values/units.js'
import type { Checkpoint } from '../deadline.js'
import type { Exception, Question } from '../findings.js'
import { Problem } from '../problem.js'
import type { Claim } from './claims.js'
import { disputeOf } from './doubts/disputes.js'
import { areUnderAlternatives, standApart } from './doubts/surroundings.js'
import { shareIn } from './likeness.js'
import type { Link } from './links/link.js'
import { linksBetween } from './links/links.js'
import { Pair, type Meeting } from './pair.js'
import type { PlainRule } from './rule.js'
import { areOtherCases } from './scope/cases.js'
import { areOtherEvents, scopesMeet, shareTrigger } from './scope/scope.js'
import { staleCondition } from './stale.js'

export type Ruling =
  | { readonly kind: 'conflict'; readonly link: Link | undefined }
  | { readonly kind: 'exception'; readonly reason: Exception['reason']; readonly exception: PlainRule }
  | ({ readonly kind: 'question' } & Pick<Question, 'ground' | 'differs' | 'shared' | 'doubt'>)

const WORDS_NAMED = 4

/**
 * `areClosest` says that no other rules have more in common with them than they have with each other. `problem` is that
 * of their file, where they are in one that declares names. Undefined if nothing shows a clash.
 */
export function judge(
  earlier: PlainRule,
  later: PlainRule,
  areClosest: boolean,
  problem: Problem | undefined,
  checkpoint: Checkpoint,
): Ruling | undefined {
  if (!mayApplyTogether(earlier, later)) return undefined
  const links = linksBetween(earlier, later)
  const stale = staleCondition(earlier, later)
  const shareDeclared =
    problem !== undefined && [earlier, later].every(({ claims }) => claims.some(({ fact }) => fact.declared))
  if ((links.length === 0 && !stale && !shareDeclared) || standApart(earlier, later)) return undefined
  if (stale) return { kind: 'question', ground: 'copy', differs: stale, shared: [], doubt: undefined }
  const pair = new Pair(earlier, later, problem, checkpoint)
  if (!pair.canBothApply()) return undefined
  const meeting = pair.meeting()
  if (givesWay(earlier, later, meeting?.isInside[0]) || givesWay(later, earlier, meeting?.isInside[1])) return undefined

  const sure = links.filter(({ isSure }) => isSure)
  const mayMeetInStates = (): boolean =>
    shareTrigger(earlier, later) &&
    !areOtherEvents(earlier, later) &&
    !(earlier.inference.scenario && later.inference.scenario)
  if ((meeting ?? mayMeetInStates()) && pair.responsesClash(sure)) {
    const link = sure.find((one) => pair.responsesClash([one])) ?? sure[0]
    const dispute = link && disputeOf(link)
    if (dispute === 'apart') return undefined
    if (meeting) {
      const restsOnUnits = (): boolean =>
        sure.some(({ bounds }) => bounds) &&
        !new Pair(earlier, later, problem, checkpoint, binarySizeOf).responsesClash(sure)
      const doubt = doubtOf(earlier, later, restsOnUnits)
      return link && (doubt ?? dispute)
        ? questionOf(link, doubt)
        : rulingOf(earlier, later, meeting, link, pair.responsesClash(sure, true))
    }
    if (link && !areOtherCases(link)) return questionOf(link, 'states')
  }
  const link = links.find((one) => scopesMeet(one, meeting, areClosest) && pair.responsesClash([one]))
  return link && questionOf(link, undefined)
}

/** A quick test: the conditions of one are half in the other, or both have a fact in common. */
function mayApplyTogether(one: PlainRule, other: PlainRule): boolean {
  const shareFact = one.conditions.some(
    ({ fact }) =>
      fact.declared ??
      other.conditions.some((it) => (it.fact.quantity?.key ?? it.fact.key) === (fact.quantity?.key ?? fact.key)),
  )
  return shareFact || shareIn(one.conditionTerms, other) >= 0.5 || shareIn(other.conditionTerms, one) >= 0.5
}

function rulingOf(
  earlier: PlainRule,
  later: PlainRule,
  { isInside }: Meeting,
  link: Link | undefined,
  isFirm: boolean,
): Ruling {
  const side = isInside[0] && !isInside[1] ? 0 : 1
  const narrower = side === 0 ? earlier : later
  if (!isFirm) return { kind: 'exception', reason: 'soft', exception: narrower }
  // A scenario shows the plain case, and says nothing of one that adds a step, even where it forbids something.
  const areScenarios = earlier.inference.scenario !== undefined && later.inference.scenario !== undefined
  const isException =
    isInside[0] !== isInside[1] && (areScenarios || !forbids(side === 0 ? later : earlier, narrower, link))
  return isException ? { kind: 'exception', reason: 'narrower', exception: narrower } : { kind: 'conflict', link }
}

/** The rule says "not" or "at most", which leaves no room for an exception, and the other does not say "not". */
function forbids(rule: PlainRule, other: PlainRule, link: Link | undefined): boolean {
  const claimOf = (of: PlainRule): Claim | undefined =>
    link?.claims.find((claim) => claim.rule === of) ?? of.claims.find(({ fact }) => fact.declared)
  const [ours, theirs] = [claimOf(rule), claimOf(other)]
  const isCap = link?.bounds?.[link.claims[0].rule === rule ? 0 : 1].bounds.every(({ relation }) =>
    relation.startsWith('<'),
  )
  return (ours?.isFor === false || isCap === true) && theirs?.isFor === true
}

/** What keeps a proved clash from being certain. */
function doubtOf(one: PlainRule, other: PlainRule, restsOnUnits: () => boolean): Question['doubt'] {
  if (one.spec !== other.spec) return 'files'
  if (areUnderAlternatives(one, other)) return 'headings'
  return restsOnUnits() ? 'units' : undefined
}

/** A rule with a proviso yields, unless the other has the same proviso or forbids what it demands wherever it applies. */
function givesWay(rule: PlainRule, other: PlainRule, isInside = false): boolean {
  const [{ proviso }, theirs] = [rule.inference, other.inference.proviso]
  if (!proviso || proviso.key === theirs?.key) return false
  // Two rules that both give a default are about the same case.
  if (!theirs && [proviso.key, other.requirement.sentence].every((text) => /\bdefault/i.test(text))) return false
  return (
    /^(?:otherwise|else)\b/.test(proviso.key) ||
    theirs !== undefined ||
    !isInside ||
    other.claims.every(({ isFor }) => isFor)
  )
}

function questionOf({ ground, differs, claims: [one, other], contested }: Link, doubt: Question['doubt']): Ruling {
  const terms = [...one.terms, ...one.rule.conditions.flatMap((condition) => condition.terms)]
  const shared = terms.filter(
    (term) =>
      term.word.weight === 1 && other.rule.kins.has(term.word.kin) && !(term.word.measure && contested.includes(term)),
  )
  return {
    kind: 'question',
    ground,
    differs,
    doubt,
    shared: [...new Map(shared.toReversed().map(({ word }) => [word.kin, word.text])).values()]
      .reverse()
      .slice(0, WORDS_NAMED),
  }
}
