import { sha256 } from '@noble/hashes/sha2.js'
import { utf8ToBytes } from '@noble/hashes/utils.js'
import type { Illustration } from '../../../analysis/illustrations.js'
import { isDisagreement } from '../../../checks/items.js'
import { indexBy } from '../../../common/collections.js'
import { fileName } from '../../../common/paths.js'
import { declaredNamesOf, type Analysis } from '../../../lint/result.js'
import type { Requirement } from '../../../model/spec.js'
import { describeReading } from '../../sentences.js'
import { concernedBy, dossiersOf } from '../dossier.js'
import { titleOf } from '../headings.js'
import { assumptionCard, guaranteeCard, lifeCycleCard, requirementCard, termCard, TOP_LEVEL } from './cards.js'
import { chaptersOf, type Chapter } from './chapters.js'
import { rulebookOf } from './claims.js'
import { Links } from './links.js'
import { badge, heading, html, list, Markup, type Content } from './markup.js'
import { panelOf } from './panel.js'
import { questionsOf, summaryOf } from './questions.js'
import { packRulebook } from './rulebook.js'
import { STYLE } from './style.js'

interface Section {
  readonly id: string
  readonly title: string
  /** A section with none is left out. */
  readonly body: Content
  /** What the contents list has under it. */
  readonly chapters?: readonly Chapter[]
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
  const links = new Links(spec, illustrations)
  const chapters = chaptersOf(spec, dossiers)
  const sections = sectionsOf(analysis, chapters, links).filter(({ body }) => body !== false)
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
<nav aria-label="Search and contents">
  <div class="needs-script" role="search">
    <input type="search" id="search" aria-label="Search the requirements" placeholder="Search" autocomplete="off">
  </div>
  <details id="contents" open><summary>Contents</summary><ul>${sections.map(contentsEntry)}</ul></details>
</nav>
<header>
  <p class="kicker">Review of the requirements</p>
  <h1>${title}</h1>
  ${summaryOf(analysis, dossiers)}
</header>
<main>
<p id="searched" aria-live="polite"></p>
${sections.map((section) => html`<section id="${section.id}" data-group><h2>${section.title}</h2>${section.body}</section>`)}
</main>
<footer>
  <p>Made by ears-review from ${fileName(spec.path)}. ${describeReading(analysis)} The check compares the requirements with each
  other. It cannot tell whether they are the right ones, or whether a system keeps them, and it ran none of the commands named here.</p>
</footer>
<script type="application/json" id="rulebook">${new Markup(packRulebook(rulebookOf(analysis, links.unchecked)))}</script>
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.source
}

function hashOf(source: string): string {
  return `'sha256-${btoa(String.fromCharCode(...sha256(utf8ToBytes(source))))}'`
}

function sectionsOf(analysis: Analysis, chapters: readonly Chapter[], links: Links): Section[] {
  const { spec, warnings, guarantees = [], lifeCycles = [] } = analysis
  const warningsOn = indexBy(warnings, concernedBy)
  const judgements = new Map(guarantees.map((judgement) => [judgement.guarantee, judgement]))
  const promises = spec.guarantees.map((it) => guaranteeCard(it, judgements.get(it), warningsOn.get(it) ?? [], links))
  const cycles = lifeCycles.map((cycle) => lifeCycleCard(cycle, links))
  const rules = chapters.map((chapter) => chapterOf(chapter, links))
  const assumptions = spec.assumptions.map((it) => assumptionCard(it, warningsOn.get(it) ?? [], links))
  const terms = declaredNamesOf(spec).map((of) => termCard(of, links))
  const cards = (all: readonly Content[], lead?: string): Content =>
    all.length > 0 && [lead && html`<p>${lead}</p>`, all]
  return [
    section('Open questions', questionsOf(analysis, links), 'questions'),
    section('Try it', panelOf(spec, chapters)),
    section('Guarantees', cards(promises, 'What the requirements are meant to ensure, taken together.')),
    section('Life cycles', cards(cycles, 'Where no requirement moves it, each of these stays as it is.')),
    { ...section('Requirements', cards(rules)), chapters },
    section('Assumptions', cards(assumptions, 'Situations that these rule out were not checked.')),
    section('Glossary', list(links.unchecked.glossary.map(definitionOf))),
    section('Terms', cards(terms)),
  ]
}

function section(title: string, body: Content, id = title.toLowerCase().replace(' ', '-')): Section {
  return { id, title, body }
}

function chapterOf({ anchor, title, parts }: Chapter, links: Links): Markup {
  const partLevel = title === undefined ? TOP_LEVEL : TOP_LEVEL + 1
  const titled = (level: number, words: string | undefined): Content => words !== undefined && heading(level, words)
  const storiesBefore = (rule: Requirement): Content =>
    links.unchecked.stories.get(rule)?.map((story) => html`<p class="story" data-found>${definitionOf(story)}</p>`)
  const body = parts.map((part) => {
    const level = part.title === undefined ? partLevel : partLevel + 1
    const cards = part.dossiers.map((it) => [storiesBefore(it.requirement), requirementCard(it, level, links)])
    return html`<div class="part" data-group="${part.title}">${titled(partLevel, part.title)}${cards}</div>`
  })
  return html`<div class="chapter" id="${anchor}" data-group="${title}">${titled(TOP_LEVEL, title)}${body}</div>`
}

/** The words before a colon stand out. */
function definitionOf(text: string): Content {
  const [term = ''] = /^[^:]{1,60}:(?= )/.exec(text) ?? []
  return [term && html`<strong>${term}</strong>`, text.slice(term.length)]
}

function contentsEntry({ id, title, chapters = [] }: Section): Markup {
  const titled = chapters.filter((chapter) => chapter.title !== undefined)
  const inner = titled.map((it) => html`<li><a href="#${it.anchor}">${it.title} ${markOf(it)}</a></li>`)
  return html`<li><a href="#${id}">${title}</a>${inner.length > 0 && html`<ul>${inner}</ul>`}</li>`
}

function markOf({ dossiers }: Chapter): Content {
  if (dossiers.some(({ status }) => status === 'conflict')) return badge('bad', 'Conflict')
  const isAsked = dossiers.some(({ findings, warnings }) => findings.length > 0 || warnings.some(isDisagreement))
  return isAsked && badge('warn', 'Question')
}
