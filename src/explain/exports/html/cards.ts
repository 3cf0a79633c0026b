// A card for each requirement, guarantee, assumption, term and life cycle.

import { signaturesOf } from '../../../analysis/evidence/audit.js'
import { checksOf, undressed, withKey } from '../../../analysis/evidence/notes.js'
import type { Annotated, Judgement } from '../../../analysis/findings.js'
import type { LifeCycle } from '../../../analysis/life-cycle.js'
import { breachWords, describeJudgement } from '../../../checks/guarantee.js'
import { isDisagreement, type Item } from '../../../checks/items.js'
import { rulesIn } from '../../../checks/story.js'
import { capitalised, listText } from '../../../common/text.js'
import { bindingsText, typeText, valueText } from '../../../model/clauses.js'
import { isExact, rangeOf } from '../../../model/expression.js'
import { nameText, termText } from '../../../model/phrasing.js'
import type { Bindings, Declaration, Requirement, Statement } from '../../../model/spec.js'
import { describeScenario } from '../../scenario.js'
import type { Dossier } from '../dossier.js'
import { strengthOf } from './claims.js'
import { anchorFor, type Links } from './links.js'
import {
  badge,
  entries,
  heading,
  html,
  noteText,
  restOf,
  sentenceOf,
  storyList,
  type Content,
  type Entry,
  type Markup,
} from './markup.js'

const MOST_ITEMS_SHOWN = 5
/** Of a card that stands right under one of the page's own headings. */
export const TOP_LEVEL = 3

const STATUS: Readonly<Record<Dossier['status'], Markup>> = {
  conflict: badge('bad', 'In conflict'),
  finding: badge('warn', 'Needs attention'),
  warning: badge('warn', 'Has a warning'),
  unfinished: badge('plain', 'Not fully checked'),
  clean: badge('plain', 'No findings'),
}

const STRENGTH = { must: false, should: badge('plain', 'A wish'), may: badge('plain', 'A permission') } as const

const JUDGEMENT: Readonly<Record<Judgement['status'], Markup>> = {
  proven: badge('good', 'Proven'),
  open: badge('bad', 'Not guaranteed'),
  vacuous: badge('warn', 'Proves nothing'),
}

const ROLES: Readonly<Record<Declaration['role'], string>> = {
  event: 'Happens',
  state: 'Is the case',
  input: 'Is given',
  output: 'The system decides',
}

export function requirementCard(dossier: Dossier, level: number, links: Links): Markup {
  const { requirement, status, findings, warnings, proves } = dossier
  const doubts = warnings.filter(isDisagreement)
  const cautions = warnings.filter((warning) => !isDisagreement(warning))
  const mark = status === 'warning' && doubts.length > 0 ? badge('warn', 'Open question') : STATUS[status]
  // An example of a plain sentence would only say it again, in words that are not its author's.
  const hasExamples = isExact(requirement) && strengthOf(requirement) === 'must'
  const canTry = !hasExamples && requirement.condition.kind !== 'constant'
  const button = canTry && links.tryRules([requirement], `a case in which ${requirement.id} applies`)
  const facts: Entry[] = [
    ['To settle', told([...findings, ...doubts], links)],
    ['Warning', told(cautions, links)],
    ...noteEntries(requirement),
    ['Helps prove', proves.length > 0 ? [links.toEach(proves)] : []],
    ...(hasExamples ? exampleEntries(requirement, links) : []),
  ]
  return card(requirement, level, [STRENGTH[strengthOf(requirement)], mark, button], facts, links)
}

/** A guarantee has no judgement if the check stopped before it. */
export function guaranteeCard(
  guarantee: Statement,
  judgement: Judgement | undefined,
  warnings: readonly Item[],
  links: Links,
): Markup {
  const others = warnings.filter((warning) => warning !== judgement)
  const result = judgement ? [groundsOf(judgement, links)] : []
  const facts: Entry[] = [['Result', result], ['Warning', told(others, links)], ...noteEntries(guarantee)]
  return card(guarantee, TOP_LEVEL, judgement ? JUDGEMENT[judgement.status] : STATUS.unfinished, facts, links)
}

export function assumptionCard(assumption: Statement, warnings: readonly Item[], links: Links): Markup {
  return card(assumption, TOP_LEVEL, false, [['Warning', told(warnings, links)], ...noteEntries(assumption)], links)
}

export function termCard(of: Declaration, links: Links): Markup {
  return html`<article class="card" data-found>
    <header>${heading(TOP_LEVEL, capitalised(termText(of)))}</header>
    ${entries([
      ['Meaning', of.description ? [of.description] : []],
      ['Values', [html`${of.lifeCycle ? 'The system keeps' : ROLES[of.role]}: ${links.say(typeText(of))}`]],
      ['Default', of.default === undefined ? [] : [capitalised(bindingsText([{ of, value: of.default }]))]],
      ['Also called', of.synonyms?.map(({ wording }) => wording) ?? []],
      ...noteEntries(of),
    ])}
  </article>`
}

/** Each value of a mode, with the moves out of it. */
export function lifeCycleCard({ of, moves, unreachable, deadEnds }: LifeCycle, links: Links): Markup {
  const { starts, ends = [] } = of.lifeCycle ?? {}
  const nameOf = (value: number): string => valueText({ of, value })
  const entryOf = (value: number): Entry => {
    const ways: Content[] = moves
      .filter(({ from }) => from === value)
      .map(({ to, by }) => html`Becomes ${nameOf(to)}, by ${links.toEach(by)}.`)
    const stays = deadEnds.includes(value) ? badge('warn', 'No way out') : 'Stays as it is.'
    const marks = unreachable.includes(value) ? [badge('warn', 'Never reached')] : []
    return [capitalised(nameOf(value)), [...marks, ...(ways.length > 0 ? ways : [stays])]]
  }
  return html`<article class="card" data-found>
    <header>${heading(TOP_LEVEL, capitalised(nameText(of)))}</header>
    ${starts !== undefined && html`<p>It starts as ${nameOf(starts)}${ends.length > 0 && `, and may end as ${listText(ends.map(nameOf), 'or')}`}.</p>`}
    ${entries(Array.from({ length: rangeOf(of).max + 1 }, (_, value) => entryOf(value)))}
  </article>`
}

function card(statement: Statement, level: number, marks: Content, facts: readonly Entry[], links: Links): Markup {
  const anchor = anchorFor(statement)
  return html`<article class="card" id="${anchor}" data-found>
    <header>${heading(level, html`<a href="#${anchor}">${statement.id}</a>`)} ${marks}</header>
    <p class="sentence">${sentenceOf(statement)}</p>
    ${restOf(statement, links.unchecked)} ${entries(facts)}
  </article>`
}

function told(items: readonly Item[], links: Links): Content[] {
  const more = items.length - MOST_ITEMS_SHOWN
  const shown = items.slice(0, MOST_ITEMS_SHOWN).map((item) => links.describe(item))
  return more > 0 ? [...shown, `And ${more} more.`] : shown
}

function noteEntries(subject: Annotated | Requirement): Entry[] {
  const { notes } = subject
  const signatures = 'sentence' in subject ? signaturesOf(subject) : []
  const texts = (key: string): Content[] => withKey(notes, key).map(({ text }) => noteText(text))
  const confirmations = signatures.map(
    ({ who, date, isCurrent }) => html`${noteText(who)}, on ${date} ${!isCurrent && badge('warn', 'Changed since')}`,
  )
  const checks = checksOf(notes).checks.map(({ verify, failsWhen }) => [
    html`<code>${undressed(verify.text)}</code>`,
    failsWhen && html`, which fails when: ${noteText(failsWhen.text)}`,
  ])
  return [
    ['Overrides', texts('overrides')],
    ['Gives way to', ('overridden' in subject ? subject.overridden?.by : undefined)?.map(({ id }) => id) ?? []],
    ['Why', texts('why')],
    ['Source', texts('source')],
    ['Confirmed', confirmations],
    ['Checked by', checks],
  ]
}

function exampleEntries(rule: Requirement, links: Links): Entry[] {
  const { accepted, rejected } = links.illustrations.get(rule) ?? {}
  const say = (scenario: Bindings): Content => links.say(`${describeScenario(rule, scenario)} `)
  const allowed = accepted && [say(accepted), links.trySituation(accepted, [rule], `the case that ${rule.id} allows`)]
  const ruledOut = rejected && [say(rejected), links.tryOutcome(rejected, [rule], `the case that ${rule.id} rules out`)]
  return [
    ['Allows', allowed ? [allowed] : []],
    ['Rules out', ruledOut ? [ruledOut] : []],
  ]
}

function groundsOf(judgement: Judgement, links: Links): Content {
  const { guarantee } = judgement
  if (judgement.status === 'open') {
    const button = links.trySituation(judgement.counterexample, [guarantee], `the case that breaks ${guarantee.id}`)
    return html`${storyList(breachWords(judgement), (words) => links.say(words, judgement.story && rulesIn(judgement.story)))} ${button}`
  }
  const by = judgement.status === 'proven' && !judgement.isOverStories ? judgement.by : []
  return by.length > 0 ? html`It follows from ${links.toEach(by)}.` : links.say(describeJudgement(judgement))
}
