// The verdict and the figures at the top of the page, and the open questions behind them.

import { decisionsOf } from '../../../analysis/evidence/decisions.js'
import type { Conflict, Repair } from '../../../analysis/findings.js'
import { optionsOf } from '../../../checks/conflict/options.js'
import { describeDecision, describeEffects, describeRepair, explainConflict } from '../../../checks/conflict/words.js'
import {
  adviceFor,
  checkOf,
  describe,
  isDisagreement,
  membersOf,
  type Disagreement,
  type Finding,
} from '../../../checks/items.js'
import { indexBy } from '../../../common/collections.js'
import { counted } from '../../../common/text.js'
import { unreadIn, type Analysis } from '../../../lint/result.js'
import { idsText } from '../../../model/clauses.js'
import { isExact } from '../../../model/expression.js'
import { describeStop, paragraph } from '../../sentences.js'
import type { Tone } from '../../trial.js'
import { concernedBy, type Dossier } from '../dossier.js'
import type { Links } from './links.js'
import { badge, folded, html, list, restOf, sentenceOf, storyList, type Content, type Markup } from './markup.js'

/** Beyond this many, conflicts get one line each, and so do questions. */
const MOST_IN_FULL = 50
const MOST_LINES_UNFOLDED = 10
const MOST_OPTIONS_UNFOLDED = 2

/** The warnings that ask whether two requirements disagree. */
function doubtsOf({ warnings }: Analysis): Disagreement[] {
  return warnings.flatMap((warning) => (isDisagreement(warning) ? warning : []))
}

export function questionsOf(analysis: Analysis, links: Links): Markup {
  const { spec, findings, warnings, stopped } = analysis
  const conflicts = findings.filter((finding) => finding.kind === 'conflict')
  const others = indexBy(findings, ({ kind }) => (kind === 'conflict' ? [] : [kind]))
  const doubts = doubtsOf(analysis)
  const decisions = decisionsOf(conflicts).map((decision) => links.say(describeDecision(decision, conflicts.length)))
  const hasCard = new Set<unknown>([...spec.requirements, ...spec.guarantees, ...spec.assumptions])
  const remarks = warnings.flatMap((it) => (concernedBy(it).some((of) => hasCard.has(of)) ? [] : [links.describe(it)]))
  const brief = (item: Disagreement): Markup => html`${links.describe(item)} ${tryDisagreement(item, links)}`
  const line = (finding: Finding): Markup => findingLine(finding, links)
  const isEmpty = findings.length + doubts.length === 0
  return html`
    ${isEmpty && html`<p>${stopped ? 'The check did not finish, so there may be some.' : 'The check found none.'}</p>`}
    ${decisions.length > 0 && foldedList('Decide these first', decisions)}
    ${conflicts.slice(0, MOST_IN_FULL).map((conflict) => conflictCard(conflict, links))}
    ${group('The other conflicts', conflicts.slice(MOST_IN_FULL).map(brief))}
    ${doubts.slice(0, MOST_IN_FULL).map((doubt) => doubtCard(doubt, links))}
    ${group('The other questions', doubts.slice(MOST_IN_FULL).map(brief))}
    ${[...others].map(([kind, all]) => group(checkOf(kind).heading, all.map(line)))}
    ${group('Also worth knowing', remarks)}`
}

function group(title: string, items: readonly Content[]): Content {
  const rest = items.slice(MOST_LINES_UNFOLDED)
  const more = rest.length > 0 && foldedList(`${rest.length} more`, rest)
  const shown = list(items.slice(0, MOST_LINES_UNFOLDED))
  return shown && html`<div data-group><h3>${title}</h3>${shown}${more}</div>`
}

/** The search opens it. */
function foldedList(summary: string, items: readonly Content[]): Markup {
  return html`<details data-group><summary>${summary}</summary>${list(items)}</details>`
}

function conflictCard(conflict: Conflict, links: Links): Markup {
  const { members } = conflict
  const { headline, when, demands, example, story } = explainConflict(conflict)
  const reasons = members.map(
    (member, i) => html`<li>${links.to(member)} demands that ${links.say(demands[i] ?? '')}.</li>`,
  )
  const working = html`<ul>${reasons}</ul>${example !== '' && html`<p>For example: ${links.say(example)}.</p>`}`
  return html`<article class="card bad" data-found>
    <header><h3>${links.say(headline, members)}</h3>${badge('bad', 'Conflict')}</header>
    <p class="with-button"><span>This happens ${links.say(when)}.</span> ${tryDisagreement(conflict, links)}</p>
    ${membersList(conflict, links)}
    ${story && html`<div>${storyList(story, (words) => links.say(words))}</div>`}
    ${waysOut(conflict, links)}
    ${members.every(isExact) && folded('Why they clash', working)}
  </article>`
}

function waysOut(conflict: Conflict, links: Links): Markup {
  const { question } = explainConflict(conflict)
  const all = optionsOf(conflict)
  // The two that are in view let different rules win.
  const loserOf = (it: Repair): unknown => (it.kind === 'override' ? it.loser : it.kind === 'assume' || it.member)
  const rival = all.filter((it) => it.kind !== 'drop' && loserOf(it) !== loserOf(all[0] ?? it)).slice(0, 1)
  const options = [...new Set([...all.slice(0, 1), ...rival, ...all])].map((it) => optionOf(conflict, it, links))
  const rest = options.slice(MOST_OPTIONS_UNFOLDED)
  if (options.length === 0) return html`<p><strong>${question}</strong></p>`
  return html`<p><strong>${question}</strong> Any one of these clears the clash.</p>
    <ul class="options">${options.slice(0, MOST_OPTIONS_UNFOLDED)}</ul>
    ${rest.length > 0 && folded(counted(rest.length, 'more option'), html`<ul class="options">${rest}</ul>`)}`
}

function optionOf(conflict: Conflict, repair: Repair, links: Links): Markup {
  const effects = describeEffects(repair).join(' ')
  const reworded = 'member' in repair && 'sentence' in repair && sentenceOf(repair.member, repair.sentence)
  return html`<li>${links.say(describeRepair(conflict, repair), conflict.members)}
    ${reworded && html`<p class="sentence"><span class="quiet">It would read:</span> ${reworded}</p>`}
    ${effects !== '' && html`<p class="quiet">${links.say(effects, conflict.members)}</p>`}</li>`
}

function doubtCard(doubt: Disagreement, links: Links): Markup {
  const members = membersOf(doubt)
  return html`<article class="card warn" data-found>
    <header><h3>${links.say(`${idsText(members)} may disagree`, members)}</h3>${badge('warn', 'Question')}</header>
    <p class="with-button"><span>${links.describe(doubt)}</span> ${tryDisagreement(doubt, links)}</p>
    ${membersList(doubt, links)}
  </article>`
}

function membersList(item: Disagreement, links: Links): Markup {
  const rows = membersOf(item).map(
    (it) => html`<li><strong>${links.to(it)}</strong> ${sentenceOf(it)}${restOf(it, links.unchecked)}</li>`,
  )
  return html`<ul class="members">${rows}</ul>`
}

function tryDisagreement(item: Disagreement, links: Links): Content {
  const members = membersOf(item)
  const hasConditions = members.some(({ condition }) => condition.kind !== 'constant')
  if (item.kind !== 'conflict')
    return hasConditions && links.tryRules(members, `the question about ${idsText(members)}`)
  const { headline } = explainConflict(item)
  if (!members.every(isExact)) return links.tryRules(members, headline)
  return links.trySituation(item.situation, members, headline)
}

function findingLine(finding: Finding, links: Links): Markup {
  const scenario =
    finding.kind === 'guarantee' ? finding.counterexample : 'situation' in finding ? finding.situation : []
  return html`${links.describe(finding)} <span class="quiet">${links.say(adviceFor(finding), membersOf(finding))}</span>
    ${scenario.length > 0 && links.trySituation(scenario, membersOf(finding), describe(finding))}`
}

export function summaryOf(analysis: Analysis, dossiers: readonly Dossier[]): Markup {
  const { spec, guarantees = [] } = analysis
  const proven = guarantees.filter(({ status }) => status === 'proven').length
  const confirmed = dossiers.filter(({ signatures }) => signatures.some(({ isCurrent }) => isCurrent)).length
  const figure = (label: string, value: Content): Markup => html`<div><dt>${label}</dt><dd>${value}</dd></div>`
  const [tone, verdict] = verdictOf(analysis)
  return html`<p class="verdict ${tone}">${verdict} ${describeStop(analysis)}</p>
    <dl class="figures">
      ${figure('Requirements', dossiers.length)} ${figure('Open questions', countQuestions(analysis))}
      ${spec.guarantees.length > 0 && figure('Guarantees proven', `${proven} of ${spec.guarantees.length}`)}
      ${dossiers.some(({ signatures }) => signatures.length > 0) && figure('Confirmed as written', `${confirmed} of ${dossiers.length}`)}
    </dl>`
}

function countQuestions(analysis: Analysis): number {
  return analysis.findings.length + doubtsOf(analysis).length
}

function verdictOf(analysis: Analysis): readonly [Tone, string] {
  const { spec, findings, stopped } = analysis
  const conflicts = findings.filter(({ kind }) => kind === 'conflict').length
  if (conflicts > 0)
    return ['bad', `Some requirements contradict each other. The check found ${counted(conflicts, 'conflict')}.`]
  if (stopped) return ['warn', 'These requirements were not checked in full.']
  if (spec.requirements.length === 0) return ['warn', 'This file has no requirements, so nothing was checked.']
  const [questions, unread] = [countQuestions(analysis), unreadIn(spec).length]
  const consistent =
    unread > 0 || !spec.requirements.every(isExact)
      ? `No ${doubtsOf(analysis).length > 0 ? 'certain ' : ''}contradiction was found in the sentences that could be compared.`
      : `These requirements can all be kept, in every situation${spec.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`
  const reservations = paragraph(
    questions > 0 && `The check raised ${counted(questions, 'open question')}.`,
    unread > 0 && `${counted(unread, 'sentence')} could not be read.`,
  )
  return [reservations ? 'warn' : 'good', paragraph(consistent, reservations)]
}
