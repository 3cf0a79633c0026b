import { decisionsOf } from '../../../analysis/evidence/decisions.js'
import type { Conflict, Judgement } from '../../../analysis/findings.js'
import { describeDecision, describeEffects, describeRepair, explainConflict } from '../../../checks/conflict/words.js'
import { counterexampleText, describeJudgement } from '../../../checks/guarantee.js'
import { adviceFor, describe, type Finding } from '../../../checks/items.js'
import type { Analysis } from '../../../lint/result.js'
import { rubricOf } from '../../kinds.js'
import { concernedBy } from '../dossier.js'
import { html, type Content, type Markup } from './markup.js'
import { anchorOf, badge, linksTo, linkTo, list, tryButton } from './parts.js'

/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 50

export function questionsOf({ spec, findings, warnings, stopped }: Analysis): Markup {
  const conflicts = findings.filter((finding) => finding.kind === 'conflict')
  const others = findings.filter((finding) => finding.kind !== 'conflict')
  const decisions = decisionsOf(conflicts).map((decision) => describeDecision(decision, conflicts.length))
  const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL)
  const shownElsewhere = new Set<unknown>([...spec.requirements, ...spec.guarantees])
  const remarks = warnings.filter((warning) => !concernedBy(warning).some((subject) => shownElsewhere.has(subject)))
  return html`
    ${findings.length === 0 && html`<p>${stopped ? 'The check did not finish, so there may be some.' : 'The check found none.'}</p>`}
    ${decisions.length > 0 && html`<h3>Decide these first</h3>${list(decisions)}`}
    ${conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map(conflictCard)}
    ${rest.length > 0 && html`<h3>The other conflicts</h3>${list(rest.map(question))}`}
    ${[...new Set(others.map(({ kind }) => kind))].map(
      (kind) => html`<h3>${rubricOf(kind).heading}</h3>${list(others.filter((it) => it.kind === kind).map(question))}`,
    )}
    ${remarks.length > 0 && html`<h3>Also worth knowing</h3>${list(remarks.map(describe))}`}`
}

export function guaranteeCard(judgement: Judgement, warnings: readonly string[]): Markup {
  const { guarantee, status } = judgement
  const mark = {
    proven: badge('good', 'Proven'),
    open: badge('bad', 'Not guaranteed'),
    vacuous: badge('warn', 'Proves nothing'),
  }
  return html`<article class="card" id="${anchorOf(guarantee)}">
    <header><h3>${guarantee.id}</h3>${mark[status]}</header>
    <p class="sentence">${guarantee.sentence}</p>
    <p>${groundsOf(judgement)}</p>
    ${list(warnings)}
  </article>`
}

function groundsOf(judgement: Judgement): Content {
  if (judgement.status === 'open') {
    const button = tryButton(judgement.counterexample, `the case that breaks ${judgement.guarantee.id}`)
    return html`The requirements allow this: ${counterexampleText(judgement)}. ${button}`
  }
  const by = judgement.status === 'proven' ? judgement.by : []
  return by.length > 0 ? html`It follows from ${linksTo(by)}.` : describeJudgement(judgement)
}

function conflictCard(conflict: Conflict): Markup {
  const { headline, when, demands, example, question: asked } = explainConflict(conflict)
  const rows = conflict.members.map(
    (member, i) =>
      html`<tr><th scope="row">${linkTo(member)}</th><td>${member.sentence}</td><td>${demands[i]}</td></tr>`,
  )
  const options = conflict.repairs.map((repair) => [
    describeRepair(conflict, repair),
    html` <span class="quiet">${describeEffects(repair).join(' ')}</span>`,
  ])
  return html`<article class="card bad">
    <header><h3>${headline}</h3>${badge('bad', 'Conflict')}</header>
    <p>This happens ${when}.</p>
    <table><thead><tr><td></td><th scope="col">Says</th><th scope="col">So here</th></tr></thead><tbody>${rows}</tbody></table>
    <p>${example !== '' && `For example: ${example}. `}${tryButton(conflict.situation, headline)}</p>
    <p><strong>${asked}</strong>${options.length > 0 && ' Each option was checked and clears this clash. Choose only one.'}</p>
    ${list(options)}
  </article>`
}

function question(finding: Finding): Markup {
  const situation = 'situation' in finding ? finding.situation : []
  return html`${describe(finding)} <span class="quiet">${adviceFor(finding)}</span>
    ${situation.length > 0 && tryButton(situation, describe(finding))}`
}
