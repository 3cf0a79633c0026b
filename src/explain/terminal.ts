import type { Conflict, Repair } from '../analysis/findings.js'
import { optionsOf } from '../checks/conflict/options.js'
import { describeEffects, describeRepair, explainConflict } from '../checks/conflict/words.js'
import { breachWords, describeJudgement } from '../checks/guarantee.js'
import { adviceFor, describe } from '../checks/items.js'
import { storyLines, type StoryWords } from '../checks/story.js'
import { counted } from '../common/text.js'
import type { FileResult } from '../lint/result.js'
import type { Mistake, Place } from '../markdown/place.js'
import type { Spec } from '../model/spec.js'
import { describeMend, describeReading, describeStop, paragraph } from './sentences.js'

export type Palette = Readonly<Record<'bold' | 'dim' | 'red' | 'yellow' | 'green', (text: string) => string>>

/** Beyond this many, conflicts get one line each. The JSON has them whole. */
const MOST_CONFLICTS_IN_FULL = 50
const LONGEST_SOURCE_LINE = 300

/** One line in which nothing can move the cursor, change a colour, or command a CI runner. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu, ' ')
    .replaceAll('##[', '## [')
    .replace(/^(\s*):(?=:)/, '$1: ')
}

/** The lines that `lint` prints for one file. `sourceLine` gives a line of a file that could not be read as a spec. */
export function lintLines(result: FileResult, palette: Palette, sourceLine: SourceLine): string[] {
  const errors =
    result.kind === 'unreadable' ? result.mistakes.flatMap((it) => mistakeLines(it, palette, sourceLine)) : []
  const analysis = result.kind === 'unreadable' ? result.partial : result.analysis
  if (!analysis) return errors
  const { spec, findings, warnings, guarantees = [] } = analysis
  const head = ({ place }: { readonly place: Place }, label: string, words: string): string =>
    `${palette.bold(positionText(place, spec))}: ${label}: ${plain(words)}`
  const lines = findings.flatMap((finding, index) => {
    if (finding.kind === 'guarantee' && finding.story) {
      const [lead = '', ...steps] = toldLines(breachWords(finding))
      const words = `${finding.guarantee.id} is not guaranteed. ${lead.trim()}`.trim()
      return [head(finding, palette.red(finding.kind), words), ...steps, `  ${plain(adviceFor(finding))}`, '']
    }
    const first = head(finding, palette.red(finding.kind), describe(finding))
    if (finding.kind !== 'conflict') return [first, `  ${plain(adviceFor(finding))}`, '']
    return index < MOST_CONFLICTS_IN_FULL ? [first, ...conflictLines(finding, spec, palette), ''] : [first]
  })
  if (errors.length > 0) return [...errors, '', ...lines]
  for (const it of warnings) lines.push(head(it, palette.yellow(`warning (${it.kind})`), describe(it)))
  for (const it of guarantees)
    if (it.status === 'proven') lines.push(head(it, palette.green('proven'), describeJudgement(it)))
  if (lines.length > 0 && lines.at(-1) !== '') lines.push('')

  const conflicts = findings.filter(({ kind }) => kind === 'conflict').length
  const tally = [
    conflicts > 0 && counted(conflicts, 'conflict'),
    findings.length > conflicts && counted(findings.length - conflicts, conflicts > 0 ? 'other finding' : 'finding'),
    analysis.stopped && 'not finished',
  ].filter(Boolean)
  const verdict = tally.length > 0 ? palette.red(tally.join(', ')) : palette.green('no findings')
  const notes = paragraph(describeReading(analysis), describeStop(analysis))
  const warned = warnings.length > 0 ? `, ${counted(warnings.length, 'warning')}` : ''
  return [...lines, `${plain(result.path)}: ${verdict}${warned}. ${notes}`]
}

function toldLines(words: StoryWords): string[] {
  return [`  ${plain(words.lead)}`, ...storyLines(words).map((line) => `    ${plain(line)}`)]
}

export type SourceLine = (path: string, line: number) => string | undefined

export function mistakeLines(mistake: Mistake, palette: Palette, sourceLine: SourceLine): string[] {
  const { path, line, column, message, mends = [] } = mistake
  const head = `${palette.bold(plain(`${path}:${line}:${column}`))}: ${palette.red('error')}: ${plain(message)}`
  const source = sourceLine(path, line)
  const ways = mends.flatMap((mend) => [
    `  ${palette.bold(plain(mend.name))}: ${plain(describeMend(mend))}`,
    ...mend.declarations.map((declaration) => `    ${plain(declaration)}`),
  ])
  if (!source || source.length > LONGEST_SOURCE_LINE) return [head, ...ways]
  const gutter = `  ${line} | `
  const caret = `${' '.repeat(gutter.length - 2)}| ${' '.repeat(column - 1)}`
  return [head, palette.dim(gutter) + plain(source), palette.dim(caret) + palette.red('^'), ...ways]
}

/** The members with their demands, an example, and the repairs, each behind its label. */
export function conflictLines(
  conflict: Conflict,
  spec: Spec,
  palette: Palette,
  labelOf: (repair: Repair) => string = () => '-',
): string[] {
  const { demands, example, story, question } = explainConflict(conflict)
  const members = conflict.members.flatMap(({ id, place, sentence }, i) => [
    `  ${palette.bold(plain(id))} ${palette.dim(`(${place.path === spec.path ? 'line ' : `${plain(place.path)}:`}${place.line})`)} ${plain(sentence)}`,
    `    so here ${plain(demands[i] ?? '')}`,
  ])
  const repairs = optionsOf(conflict).map((repair) => {
    const effects = describeEffects(repair).map((effect) => palette.dim(plain(effect)))
    return `    ${[labelOf(repair), plain(describeRepair(conflict, repair)), ...effects].join(' ')}`
  })
  return [
    ...members,
    ...(example ? [`  For example: ${plain(example)}.`] : []),
    ...(story ? toldLines(story) : []),
    `  ${palette.bold(question)}${repairs.length > 0 ? ' Each of these was checked and clears the clash. Apply only one.' : ''}`,
    ...repairs,
  ]
}

/** `path:line:column`, with the column of the line's first word. */
export function positionText({ path, line }: Place, spec: Spec): string {
  const column = (spec.files.get(path)?.lines[line - 1] ?? '').search(/[\p{L}\p{N}]/u) + 1
  return plain(`${path}:${line}:${Math.max(column, 1)}`)
}
