import { decisionsOf } from '../analysis/evidence/decisions.js'
import type { Conflict } from '../analysis/findings.js'
import type { LifeCycle } from '../analysis/life-cycle.js'
import { optionsOf } from '../checks/conflict/options.js'
import { describeDecision, describeEffects, describeRepair, explainConflict } from '../checks/conflict/words.js'
import { describeJudgement } from '../checks/guarantee.js'
import { adviceFor, checkOf, describe, type Finding, type Warning } from '../checks/items.js'
import { groupBy } from '../common/collections.js'
import { counted } from '../common/text.js'
import type { Analysis } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { nameText } from '../model/phrasing.js'
import { arrowsWithStories, lifeCycleDiagram } from './life-cycle.js'
import { blocks, bullets, storyBlocks, table, text } from './markdown.js'
import { describeReading, describeStop, paragraph } from './sentences.js'

/** Beyond this many, conflicts get one line each. */
const MOST_CONFLICTS_IN_FULL = 100

/** The findings of a lint as a Markdown document. */
export function reportDocument(analysis: Analysis): string {
  const { spec, findings, warnings, guarantees = [], lifeCycles = [] } = analysis
  const lineText = ({ path, line }: Place): string => `${path === spec.path ? '' : `${text(path)}, `}line ${line}`
  const entry = (item: Finding | Warning, advice = ''): string =>
    `${text(`${describe(item)} ${advice}`)} (${lineText(item.place)})`
  const conflicts = findings.filter((finding) => finding.kind === 'conflict')
  const others = findings.filter((finding) => finding.kind !== 'conflict')
  const verdict =
    findings.length > 0 ? counted(findings.length, 'finding') : analysis.stopped ? 'Not finished' : 'No findings'
  const proven = guarantees
    .filter(({ status }) => status === 'proven')
    .map((it) => `${text(`${describeJudgement(it)} ${it.guarantee.sentence}`)} (${lineText(it.place)})`)
  const kindSection = ([kind, all]: [Finding['kind'], Finding[]]): string =>
    blocks(`## ${checkOf(kind).heading}`, bullets(all.map((finding) => entry(finding, adviceFor(finding)))))
  const cycleSection = (cycle: LifeCycle): string =>
    blocks(`## Life cycle of ${text(nameText(cycle.of))}`, lifeCycleDiagram(cycle, arrowsWithStories(cycle, findings)))
  const rest = conflicts.slice(MOST_CONFLICTS_IN_FULL)
  return blocks(
    `# Review of ${text(spec.path)}`,
    paragraph(`**${verdict}.**`, describeReading(analysis), describeStop(analysis)),
    conflicts.length > 1 && decisionsSection(conflicts),
    conflicts.length > 0 && `## ${checkOf('conflict').heading}`,
    ...conflicts.slice(0, MOST_CONFLICTS_IN_FULL).map((conflict) => conflictSection(conflict, lineText)),
    rest.length > 0 && blocks('### The other conflicts', bullets(rest.map((conflict) => entry(conflict)))),
    ...[...groupBy(others, ({ kind }) => kind)].map(kindSection),
    ...lifeCycles.map(cycleSection),
    proven.length > 0 && blocks('## Proven guarantees', bullets(proven)),
    warnings.length > 0 && blocks('## Warnings', bullets(warnings.map((warning) => entry(warning)))),
  )
}

function decisionsSection(conflicts: readonly Conflict[]): string {
  const decisions = decisionsOf(conflicts).map((decision) => text(describeDecision(decision, conflicts.length)))
  return blocks(
    '## Decide these first',
    bullets(decisions) || 'No requirement is in more than one conflict, so each conflict is a decision of its own.',
  )
}

function conflictSection(conflict: Conflict, lineText: (place: Place) => string): string {
  const { headline, summary, demands, example, story, question } = explainConflict(conflict)
  const rows = conflict.members.map(({ id, place, sentence }, i) => [
    `${text(id)}, ${lineText(place)}`,
    text(sentence),
    text(demands[i] ?? ''),
  ])
  const repairs = optionsOf(conflict).map((it) => text(paragraph(describeRepair(conflict, it), ...describeEffects(it))))
  return blocks(
    `### ${text(headline)}`,
    text(summary),
    table(['', 'says', 'so here'], rows),
    example !== '' && text(`For example: ${example}.`),
    story && storyBlocks(story),
    `**${question}**${repairs.length > 0 ? ' Each option was checked and clears this clash. Apply only one.' : ''}`,
    bullets(repairs),
  )
}
