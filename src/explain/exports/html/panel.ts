// The try-it panel's controls. src/page/ finds them by `data-driver` and by the ids here, and fills in the answer.

import { append, bestOf, tally } from '../../../common/collections.js'
import { capitalised } from '../../../common/text.js'
import { isDriver, isInferred, namesIn, namesOf, variantsOf } from '../../../model/expression.js'
import { conditionText, nameText } from '../../../model/phrasing.js'
import type { Bindings, Declaration, Expression, Spec } from '../../../model/spec.js'
import type { Chapter } from './chapters.js'
import { html, type Markup } from './markup.js'
import { fieldHint } from './number-field.js'
import { pack } from './rulebook.js'

/** More conditions than this are grouped, and can be filtered. */
const MOST_IN_ONE_LIST = 10

const INFERRED =
  'Conditions were taken from the wording. Two may mean the same, or never be true together, and each triggers only the sentences that use its words.'

export function panelOf(spec: Spec, chapters: readonly Chapter[]): Markup {
  const { boxes, parts, within } = boxesOf(spec)
  const boxesAt = new Map<Declaration | undefined, Markup[]>()
  for (const box of boxes) {
    const input = html`<input type="checkbox" data-clause="${pack(box)}" autocomplete="off">`
    const part = [...namesIn(box.condition)].find((of) => parts.has(of))
    append(boxesAt, part, switchOf(input, conditionText(box.condition)))
  }
  const controlsOf = (of: Declaration): Markup[] =>
    parts.has(of) ? (boxesAt.get(of) ?? []) : [controlOf(of, within.get(of))]
  const controls = (names: readonly Declaration[]): Markup[] =>
    names.flatMap(controlsOf).map((control) => html`<div data-found>${control}</div>`)
  const drivers = spec.declarations.filter((of) => isDriver(of) && (!parts.has(of) || boxesAt.has(of)))
  const count = controls(drivers).length
  const isLong = count > MOST_IN_ONE_LIST
  const groups = [...groupsOf(isLong ? drivers : [], chapters)].map(
    ([title, names]) =>
      html`<details open data-group="${title}"><summary>${title}</summary>${controls(names)}</details>`,
  )
  const filter = html`<div class="filter">
    <input type="text" id="filter" aria-label="Filter the conditions" placeholder="Filter ${count} conditions" autocomplete="off">
    <p id="filtered" class="quiet" aria-live="polite"></p>
    <a class="skip" href="#verdict">Skip to the answer</a>
  </div>`
  return html`
    <noscript><p>This part needs JavaScript. The rest of the page does not.</p></noscript>
    <p class="needs-script">Describe a situation, and see what the requirements demand. ${drivers.some(isInferred) && INFERRED}</p>
    <div id="panel" class="panel needs-script">
      <div class="situation" role="group" aria-label="The situation">
        ${isLong && filter}
        <div id="drivers">
          ${isLong ? groups : controls(drivers)}
          ${drivers.length === 0 && html`<p class="quiet">These requirements have no conditions to set.</p>`}
        </div>
      </div>
      <div class="answer">
        <p id="verdict" role="status" tabindex="-1"></p>
        <div id="chosen" role="group" aria-label="The chosen conditions"></div>
        <div id="trial" role="region" aria-label="What applies" tabindex="0"></div>
      </div>
    </div>`
}

/** Each condition goes under the first chapter that has it. With one chapter or none, they go by kind. */
function groupsOf(drivers: readonly Declaration[], chapters: readonly Chapter[]): Map<string, Declaration[]> {
  const left = new Set(drivers)
  const groups = new Map<string, Declaration[]>()
  for (const { title = '', dossiers } of chapters.length > 1 ? chapters : [])
    for (const of of namesOf(dossiers.map(({ requirement }) => requirement)))
      if (left.delete(of)) append(groups, title, of)
  for (const of of left) append(groups, `${capitalised(of.role)}s`, of)
  return groups
}

function switchOf(input: Markup, words: string, aside?: string): Markup {
  return html`<label class="switch">${input} <span>${capitalised(words)} ${aside && html`<small>${aside}</small>`}</span></label>`
}

/** A browser must not put back the values of an earlier visit, which the answer would know nothing of. */
function controlOf(of: Declaration, clause: Expression | undefined): Markup {
  const { index, type } = of
  const label = capitalised(nameText(of))
  const common = html`data-driver="${index}" autocomplete="off"`
  switch (type.kind) {
    case 'bool':
      return switchOf(html`<input type="checkbox" ${common}>`, label, clause && `Part of “${conditionText(clause)}”`)
    case 'int':
      return html`<label><span>${label} <span class="quiet">(${fieldHint(of, type)})</span></span>
        ${!isInferred(of) && of.description && html`<small>${of.description}</small>`}
        <input type="text" ${common} autocapitalize="off" spellcheck="false"></label>`
    case 'enum': {
      const options = variantsOf(of).map((variant, value) => html`<option value="${value}">${variant}</option>`)
      return html`<label for="driver_${index}">${label}</label><select id="driver_${index}" ${common}>${options}</select>`
    }
  }
}

/**
 * The check splits "an image is missing or fails to decode" into two names, and "fails to decode" means nothing alone.
 * So the try-it panel has one box for such a clause, and none for a name that is only ever a part of one.
 */
export interface ClauseBox {
  readonly condition: Expression
  /** What ticking it chooses. */
  readonly given: Bindings
}

interface Boxes {
  readonly boxes: readonly ClauseBox[]
  /** The names that have no box of their own. */
  readonly parts: ReadonlySet<Declaration>
  /** A clause with a denial or a number keeps a box for each name. This has the clause, for those that never open one. */
  readonly within: ReadonlyMap<Declaration, Expression>
}

function boxesOf({ requirements }: Spec): Boxes {
  const all = requirements.flatMap(({ clauses }) => clauses.map(({ condition }) => condition))
  const conditions = [...new Map(all.map((condition) => [conditionText(condition), condition])).values()]
  const uses = tally(conditions.flatMap((condition) => [...namesIn(condition)]))
  const parts = new Set(uses.keys())
  for (const condition of conditions)
    if (!('operands' in condition && isOfFlags(condition))) for (const of of namesIn(condition)) parts.delete(of)

  // Of several ways to make a clause true, the one that other clauses share least sets off the fewest of them.
  const wayTo = (expression: Expression): Declaration[] => {
    if (expression.kind === 'and') return expression.operands.flatMap(wayTo)
    if (expression.kind !== 'or') return [...namesIn(expression)]
    return bestOf(expression.operands.map(wayTo), (way) => -Math.max(...way.map((of) => uses.get(of) ?? 0))) ?? []
  }
  const boxes = conditions
    .filter((condition) => [...namesIn(condition)].some((of) => parts.has(of)))
    .map((condition) => ({ condition, given: wayTo(condition).map((of) => ({ of, value: 1 })) }))
  const within = new Map(conditions.flatMap((it) => [...namesIn(it)].filter(isInferred).map((of) => [of, it] as const)))
  for (const [first] of conditions.map((it) => namesIn(it))) if (first) within.delete(first)
  return { boxes, parts, within }
}

function isOfFlags(expression: Expression): boolean {
  if ('operands' in expression) return expression.operands.every(isOfFlags)
  return expression.kind === 'flag' && isInferred(expression.of)
}
