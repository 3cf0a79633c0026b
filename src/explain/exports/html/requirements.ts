import type { Illustration } from '../../../analysis/illustrations.js'
import { describe } from '../../../checks/items.js'
import { capitalised } from '../../../common/text.js'
import type { Bindings } from '../../../model/spec.js'
import { describeScenario } from '../../scenario.js'
import type { Dossier } from '../dossier.js'
import { html, type Content, type Markup } from './markup.js'
import { anchorOf, badge, linksTo, tryButton } from './parts.js'

const MOST_FINDINGS_SHOWN = 5

const STATUS: Readonly<Record<Dossier['status'], Markup>> = {
  conflict: badge('bad', 'In conflict'),
  finding: badge('warn', 'Needs attention'),
  warning: badge('warn', 'Has a warning'),
  unfinished: badge('plain', 'Not fully checked'),
  clean: badge('good', 'No findings'),
}

export function requirementCard(dossier: Dossier, illustration: Illustration | undefined): Markup {
  const { requirement, status, reasons, sources, signatures, checks, findings, warnings, proves } = dossier
  const { id, sentence } = requirement
  const example = (scenario: Bindings | undefined, what: string): Content[] =>
    scenario
      ? [html`${describeScenario(requirement, scenario)} ${tryButton(scenario, `the case that ${id} ${what}`)}`]
      : []
  const more = findings.length - MOST_FINDINGS_SHOWN
  const facts: [string, readonly Content[]][] = [
    [
      'To settle',
      [...findings.slice(0, MOST_FINDINGS_SHOWN).map(describe), ...(more > 0 ? [`And ${more} more.`] : [])],
    ],
    ['Warning', warnings.map(describe)],
    ['Why', reasons],
    ['Source', sources.map(capitalised)],
    [
      'Confirmed',
      signatures.map(
        ({ who, date, isCurrent }) => html`${who}, on ${date} ${!isCurrent && badge('warn', 'Changed since')}`,
      ),
    ],
    [
      'Checked by',
      checks.map(
        ({ command, failsWhen }) => html`<code>${command}</code>${!!failsWhen && `, which fails when: ${failsWhen}`}`,
      ),
    ],
    ['Helps prove', proves.length > 0 ? [linksTo(proves)] : []],
    ['Allows', example(illustration?.accepted, 'allows')],
    ['Rules out', example(illustration?.rejected, 'rules out')],
  ]
  return html`<article class="card" id="${anchorOf(requirement)}">
    <header><h3>${id}</h3>${STATUS[status]}</header>
    <p class="sentence">${sentence}</p>
    <dl>${facts.map(([term, values]) => values.length > 0 && html`<dt>${term}</dt>${values.map((value) => html`<dd>${value}</dd>`)}`)}</dl>
  </article>`
}
