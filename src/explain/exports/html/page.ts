import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Illustration } from '../../../analysis/illustrations.js'
import { describe } from '../../../checks/items.js'
import { capitalised, counted } from '../../../common/text.js'
import type { Analysis } from '../../../lint/result.js'
import { typeText } from '../../../model/clauses.js'
import { nameText } from '../../../model/phrasing.js'
import type { Declaration, Requirement, Spec } from '../../../model/spec.js'
import { describeReading, describeStop } from '../../sentences.js'
import { concernedBy, dossiersOf, type Dossier } from '../dossier.js'
import { bySection, titleOf } from '../headings.js'
import { html, Markup, type Content } from './markup.js'
import { panelOf } from './panel.js'
import { list, type Tone } from './parts.js'
import { guaranteeCard, questionsOf } from './questions.js'
import { requirementCard } from './requirements.js'
import { packRulebook } from './rulebook.js'
import { STYLE } from './style.js'

const ROLES: Readonly<Record<Declaration['role'], string>> = {
  event: 'Happens',
  state: 'Is the case',
  input: 'Is given',
  output: 'The system decides',
}

/** One file that loads nothing. `script` is the bundle of src/page/. */
export function pageOf(
  analysis: Analysis,
  illustrations: ReadonlyMap<Requirement, Illustration>,
  script: string,
): string {
  const { spec } = analysis
  const title = titleOf(spec)
  const dossiers = dossiersOf(analysis)
  const sections = [
    { id: 'questions', heading: 'Open questions', body: questionsOf(analysis) },
    { id: 'try-it', heading: 'Try it', body: panelOf(spec) },
    { id: 'guarantees', heading: 'Guarantees', body: guaranteesOf(analysis) },
    { id: 'requirements', heading: 'Requirements', body: requirementsOf(spec, dossiers, illustrations) },
    { id: 'assumptions', heading: 'Assumptions', body: assumptionsOf(spec) },
    { id: 'terms', heading: 'Terms', body: termsOf(spec) },
  ].filter(({ body }) => body !== false)
  const policy = `default-src 'none'; script-src ${hashOf(script)}; style-src ${hashOf(STYLE)}; base-uri 'none'`
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: review of the requirements</title>
<style>${new Markup(STYLE)}</style>
</head>
<body>
<header>
  <p class="kicker">Review of the requirements</p>
  <h1>${title}</h1>
  ${summaryOf(analysis, dossiers)}
  <nav aria-label="Sections">${sections.map(({ id, heading }) => html`<a href="#${id}">${heading}</a>`)}</nav>
</header>
<main>${sections.map(({ id, heading, body }) => html`<section id="${id}"><h2>${heading}</h2>${body}</section>`)}</main>
<footer>
  <p>Made by ears-review from ${spec.path}. ${describeReading(analysis)} The check compares the requirements with each
  other. It cannot tell whether they are the right ones, or whether a system keeps them, and it ran none of the commands named here.</p>
</footer>
<script type="application/json" id="rulebook">${new Markup(packRulebook(spec))}</script>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.source
}

function hashOf(source: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(source))))}'`
}

function summaryOf(analysis: Analysis, dossiers: readonly Dossier[]): Markup {
  const { findings, guarantees = [] } = analysis
  const proven = guarantees.filter(({ status }) => status === 'proven').length
  const confirmed = dossiers.filter(({ signatures }) => signatures.some(({ isCurrent }) => isCurrent)).length
  const figure = (label: string, value: Content): Markup => html`<div><dt>${label}</dt><dd>${value}</dd></div>`
  const [tone, verdict] = verdictOf(analysis)
  return html`<p class="verdict ${tone}">${verdict} ${describeStop(analysis)}</p>
    <dl class="figures">
      ${figure('Requirements', dossiers.length)} ${figure('Open questions', findings.length)}
      ${guarantees.length > 0 && figure('Guarantees proven', `${proven} of ${guarantees.length}`)}
      ${dossiers.some(({ signatures }) => signatures.length > 0) && figure('Confirmed as written', `${confirmed} of ${dossiers.length}`)}
    </dl>`
}

function verdictOf({ spec, findings, stopped }: Analysis): readonly [Tone, string] {
  const conflicts = findings.filter(({ kind }) => kind === 'conflict').length
  if (conflicts > 0)
    return [
      'bad',
      `Some of these requirements contradict each other. The check found ${counted(conflicts, 'conflict')}.`,
    ]
  if (stopped) return ['warn', 'These requirements were not checked in full.']
  if (spec.requirements.length === 0) return ['warn', 'This file has no requirements, so nothing was checked.']
  const consistent =
    spec.inferred || spec.remarks.some(({ kind }) => kind === 'unread')
      ? 'No contradiction was found in the sentences that could be compared.'
      : `These requirements can all be kept, in every situation${spec.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`
  if (findings.length === 0) return ['good', consistent]
  return ['warn', `${consistent} The check raised ${counted(findings.length, 'other question')}.`]
}

function guaranteesOf({ guarantees = [], warnings }: Analysis): Content {
  const cards = guarantees.map((judgement) => {
    const own = warnings.filter(
      (warning) => warning !== judgement && concernedBy(warning).includes(judgement.guarantee),
    )
    return guaranteeCard(judgement, own.map(describe))
  })
  return cards.length > 0 && html`<p>What the requirements are meant to ensure, taken together.</p>${cards}`
}

function requirementsOf(
  spec: Spec,
  dossiers: readonly Dossier[],
  illustrations: ReadonlyMap<Requirement, Illustration>,
): Content {
  const placed = dossiers.map((dossier) => ({ id: dossier.requirement.id, place: dossier.requirement.place, dossier }))
  const sections = bySection(spec, placed)
  return sections.map(({ title, items }) => [
    sections.length > 1 && title !== undefined && html`<p class="kicker">${title}</p>`,
    items.map(({ dossier }) => requirementCard(dossier, illustrations.get(dossier.requirement))),
  ])
}

function assumptionsOf({ assumptions }: Spec): Content {
  const items = assumptions.map(({ id, sentence }) => html`<strong>${id}</strong> ${sentence}`)
  return items.length > 0 && html`<p>Situations that these rule out were not checked.</p>${list(items)}`
}

function termsOf({ declarations, inferred }: Spec): Content {
  if (inferred || declarations.length === 0) return false
  const rows = declarations.map(
    (of) =>
      html`<tr><th scope="row">${capitalised(nameText(of))}</th><td>${of.description}</td><td>${ROLES[of.role]}: ${typeText(of)}</td></tr>`,
  )
  return html`<table class="terms">
    <thead><tr><th scope="col">Term</th><th scope="col">Meaning</th><th scope="col">Values</th></tr></thead>
    <tbody>${rows}</tbody>
  </table>`
}
