import type { Decision } from '../../analysis/evidence/decisions.js'
import type { Conflict, Repair, SideEffect } from '../../analysis/findings.js'
import { fileName } from '../../common/paths.js'
import { counted, listText, quoted } from '../../common/text.js'
import { statedOf } from '../../model/chains.js'
import {
  bindingsText,
  factText,
  idsText,
  ownId,
  questionText,
  sinceText,
  situationText,
  type Tense,
} from '../../model/clauses.js'
import { allOf, isDriver, isOutput, namesIn, namesOf } from '../../model/expression.js'
import { betweenText, insideSentence, nameText, opensWithPreposition } from '../../model/phrasing.js'
import type { Declaration, Expression, Requirement, Statement } from '../../model/spec.js'
import { isClock } from '../../model/times.js'
import { storyWords, type StoryWords } from '../story.js'

/** Plain text, with nothing escaped. */
export interface ConflictWords {
  /** "R2 and R7 cannot both hold" */
  readonly headline: string
  /** "when an order is submitted and the total is between 500 and 999" */
  readonly when: string
  readonly summary: string
  /** What each member demands, in their order. */
  readonly demands: readonly string[]
  /** The least situation, as a clause. Empty if the conflict depends on no driver. */
  readonly example: string
  readonly question: string
  /** Where it names a mode: how it comes about, or that it does not. */
  readonly story: StoryWords | undefined
}

export function explainConflict(conflict: Conflict, tense: Tense = 'present'): ConflictWords {
  const { members, situation } = conflict
  const [headline, when] = [headlineOf(members), whenText(conflict)]
  return {
    headline,
    when,
    summary: `${headline} ${when}.`,
    demands: members.map((member) => demandOf(member, members, tense)),
    example: bindingsText(situation),
    story: approachOf(conflict),
    question: members.length === 1 ? 'What should happen there?' : 'Which should win?',
  }
}

function approachOf({ story }: Conflict): StoryWords | undefined {
  if (story === undefined) return undefined
  if (story !== 'none' && story.steps.length > 1) return storyWords(story, 'This story leads there:')
  const lead = story === 'none' ? 'No story leads there.' : 'It can happen at the very start.'
  return { lead, steps: [], ending: undefined }
}

export function headlineOf(members: readonly Pick<Requirement, 'id'>[]): string {
  return `${idsText(members)} cannot ${['be met', 'both hold'][members.length - 1] ?? 'all hold'}`
}

export function whenText({ clash, clashIsWhole, everySituation }: Conflict): string {
  if (everySituation) return 'in any situation'
  const facts = insideSentence(factText(allOf(clash)))
  return `${opensWithPreposition(facts) ? '' : 'when '}${facts}${clashIsWhole ? '' : ', among other situations'}`
}

export function describeRepair({ members }: Conflict, repair: Repair): string {
  if (repair.kind === 'assume') return `If this cannot happen, say so: "${repair.id} ${repair.sentence}"`
  const { id } = repair.member
  if (repair.kind === 'drop') {
    const bullets = repair.partly?.bullets.map(quoted) ?? []
    if (bullets.length === 0) return `Remove ${id}.`
    return `Remove the bullet${bullets.length > 1 ? 's' : ''} ${listText(bullets, 'and')} from ${id}.`
  }
  if (repair.kind === 'override') return `${id} wins: it would have the note "${repair.note}".`
  const { now, was } = repair.wording
  const change = was === undefined ? `${id} would also say "${now}".` : `${id} would say "${now}" in place of "${was}".`
  const other = members.length === 2 ? members.find((member) => member !== repair.member) : undefined
  return other ? `${other.id} wins: ${change}` : change
}

/** What the repair does besides clearing its conflict, in a few sentences. */
export function describeEffects(repair: Repair): string[] {
  const { adds, complete } = repair.effects
  const silences = adds.flatMap((added) => (added.kind === 'gap' && added.mentioned ? added.of : []))
  const others = adds.filter((added) => added.kind !== 'gap' || !added.mentioned)
  const more = others.length - MOST_EFFECTS_TOLD
  return [
    silences.length > 0 && describeSilence(silences),
    ...others.slice(0, MOST_EFFECTS_TOLD).map(describeAdded),
    more > 0 && `It adds ${counted(more, 'more finding')}.`,
    describeOverreach(repair),
    describeCleared(repair),
    !complete && UNCHECKED_EFFECTS,
  ].filter((sentence) => typeof sentence === 'string')
}

const MOST_EFFECTS_TOLD = 5

export const UNCHECKED_EFFECTS = 'Its other effects were not all checked.'

export function describeOverreach(repair: Repair): string | undefined {
  if (!repair.overreach || repair.kind === 'assume') return undefined
  const { id } = repair.kind === 'override' ? repair.loser : repair.member
  return `It also lifts ${id} where there was no clash${situationText(repair.overreach, ', as when')}.`
}

export function describeCleared({ effects: { clears } }: Repair): string | undefined {
  if (clears.count === 0) return undefined
  const names = clears.first.map((members) => idsText(members)).join('; ')
  if (clears.count === 1) return `It also clears the clash of ${names}.`
  return `It also clears ${clears.count} other clashes (${names}${clears.count > clears.first.length ? '; …' : ''}).`
}

export function describeAdded(finding: SideEffect): string {
  switch (finding.kind) {
    case 'conflict':
      return `It uncovers another conflict: ${headlineOf(finding.members)} ${whenText(finding)}.`
    case 'gap':
      if (!finding.mentioned) return `It leaves a gap: no requirement would mention "${nameText(finding.of)}".`
      return describeSilence([finding.of])
    case 'unused':
      if (!('of' in finding)) return `It leaves ${finding.enumeration.name}.${finding.variant} unused.`
      return `It leaves "${nameText(finding.of)}" ${isOutput(finding.of) ? 'read and never set' : 'unused'}.`
    case 'vacuous':
      return `${finding.requirement.id} would never apply.`
    case 'duplicate':
      return `${finding.requirement.id} would be a duplicate of ${finding.sameAs.id}.`
    case 'redundant':
      return `${finding.requirement.id} would be redundant.`
  }
}

function describeSilence(outputs: readonly Declaration[]): string {
  return `It leaves a gap: in some situations nothing would say ${listText(outputs.map(questionText), 'or')}.`
}

function demandOf(member: Requirement, members: readonly Requirement[], tense: Tense): string {
  const { condition, response, since } = statedOf(member)
  const demand = factText(response, tense) + rangesInPlay(member, members)
  if (since) return demand + sinceText(since, tense)
  // The situation settles the drivers, so only a condition on outputs needs repeating: it is the link in a chain.
  const links = conjuncts(condition).filter((conjunct) => [...namesIn(conjunct)].some(isOutput))
  return links.length > 0 ? `${demand}, if ${factText(allOf(links), tense)}` : demand
}

function conjuncts(expression: Expression): readonly Expression[] {
  return expression.kind === 'and' ? expression.operands.flatMap(conjuncts) : [expression]
}

/** A requirement that conflicts by itself mostly does so with a declared range, which its sentence does not show. */
function rangesInPlay(member: Requirement, members: readonly Requirement[]): string {
  if (members.length > 1) return ''
  const names = namesOf([member])
  const ranges = names.flatMap((of) => {
    if (!isOutput(of) || of.type.kind !== 'int' || isClock(of)) return []
    return `${nameText(of)} must be ${betweenText({ of, ...of.type })}`
  })
  if (ranges.length > 0) return `, though ${listText(ranges, 'and')}`
  return names.length > 0 && names.every(isDriver) ? ', which the system does not control' : ''
}

/** It never says which requirement should win. */
export function conflictAdvice({ members, repairs }: Conflict): string {
  const decide = members.length === 1 ? 'Decide what should happen there' : 'Decide which should win'
  return `${decide}, then ${repairs.length > 0 ? 'apply one of the repairs' : `change ${idsText(members, 'or')}`}.`
}

/** It ranks a question, and gives no answer. */
export function describeDecision({ requirements, conflicts }: Decision, total: number): string {
  // Each file that reports a conflict gives the members the ids that they have there.
  const home = requirements[0].place.path
  const idOf = (rule: Statement): string =>
    (rule.place.path === home ? '' : `${fileName(rule.place.path)}#`) + ownId(rule)
  const own = new Set(requirements.map(idOf))
  const others = [...new Set(conflicts.flatMap(({ members }) => members.map(idOf)))].filter((id) => !own.has(id))
  const share =
    conflicts.length === total ? (total === 2 ? 'both' : `all ${total}`) : `${conflicts.length} of the ${total}`
  const [is, it] = requirements.length === 1 ? ['is', 'it'] : ['are', 'they']
  return `${listText([...own], 'and')} ${is} in ${share} conflicts, with ${listText(others, 'and')}. Where should ${it} apply?`
}
