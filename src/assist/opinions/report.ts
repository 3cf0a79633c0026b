// Opinions in plain text and as JSON.

import { located } from '../../checks/entries.js'
import { counted, listText, oneLine, quoted } from '../../common/text.js'
import { paragraph } from '../../explain/sentences.js'
import { plain, type Palette } from '../../explain/terminal.js'
import type { Place } from '../../markdown/place.js'
import { ownId } from '../../model/clauses.js'
import type { ErrorReport, LintReport, WarningEntry } from '../../model/reports.js'
import { describeUsage } from '../model.js'
import type { Citation, Opinion } from './opinion.js'
import type { ModelReading } from './read.js'
import { rewriteOf } from './rewrite.js'

const RELATIONS: Readonly<Record<Opinion['kind'], string>> = {
  outright: 'contradict each other',
  overlap: 'overlap, and nothing says which wins',
  superseded: 'disagree, because one replaces what the other still says',
}

/** Such as `A language model is sure that these passages contradict each other.` */
export function headlineOf({ confidence, kind }: Opinion): string {
  return `A language model ${confidence === 'sure' ? 'is sure' : 'thinks it likely'} that these passages ${RELATIONS[kind]}.`
}

export function situationOf({ situation }: Opinion): string {
  return situation.replace(/[.!?]?$/, '.')
}

/** As it is called in the file `home`. What has no id is named by its line, as in `L12`. */
function idOf({ requirement, place }: Citation, home: string): string {
  return `${place.path === home ? '' : `${place.path}#`}${requirement ? ownId(requirement) : `L${place.line}`}`
}

export function describeOpinion(opinion: Opinion): string {
  const home = opinion.sides[0].place.path
  const quotes = opinion.sides.map((side) => `${idOf(side, home)} says ${quoted(side.quote)}`)
  return `${headlineOf(opinion)} ${listText(quotes, 'and')}. ${situationOf(opinion)}`
}

/** What was read, and what that cost. */
export function describeModelReading({ model, read, unread, context, dropped, settled, usage }: ModelReading): string {
  if (read + unread.length === 0) return 'There was no changed plain text for a language model to read.'
  const share = `${unread.length > 0 ? `${read} of ` : ''}${counted(read + unread.length, 'changed section')}`
  return paragraph(
    `A language model (${model}) read ${share}${context > 0 ? `, beside ${counted(context, 'other section')}` : ''}.`,
    settled.length > 0 && `Notes settle ${settled.length} of its opinions.`,
    dropped > 0 && `Dropped as misquoted, already reported or not about the change: ${counted(dropped, 'opinion')}.`,
    describeUsage(usage),
  )
}

export function describeUnread(reason: string): string {
  return `The language model did not read this section: ${reason}`
}

interface OpinionEntry extends WarningEntry, Pick<Opinion, 'confidence' | 'situation'> {
  readonly opinion: true
  readonly relation: Opinion['kind']
}

export function opinionEntry(opinion: Opinion): OpinionEntry {
  const { sides, confidence, situation, kind } = opinion
  const { path, line } = sides[0].place
  // As in any other question, the passage that it is put to comes last.
  const requirements = sides
    .toReversed()
    .map((side) => ({ id: idOf(side, path), ...located(side.place, path), sentence: side.sentence, quote: side.quote }))
  const text = describeOpinion(opinion)
  return { kind: 'question', line, text, requirements, opinion: true, confidence, relation: kind, situation }
}

/** One file's report, with each opinion on it among the warnings. */
export function withOpinions(report: LintReport | ErrorReport, { opinions }: ModelReading): LintReport | ErrorReport {
  if (!('warnings' in report)) return report
  const own = opinions.filter(({ sides: [first] }) => first.section.spec.path === report.spec)
  const entries = own.map((it) => ({ ...opinionEntry(it), ...located(it.sides[0].place, report.spec) }))
  return { ...report, warnings: [...report.warnings, ...entries] }
}

export function modelReadingJson({ read, unread, dropped, settled, model, usage }: ModelReading): object {
  return {
    judged: read,
    errors: [...new Set(unread.map(({ reason }) => describeUnread(reason)))],
    unread: unread.map(({ place: { path, line } }) => ({ path, line })),
    dropped: dropped + settled.length,
    model,
    tokenUsage: usage,
  }
}

export function opinionLines(reading: ModelReading, { bold, yellow }: Palette): string[] {
  const warning = ({ path, line }: Place, kind: string, words: string): string =>
    `${bold(plain(`${path}:${line}:1`))}: ${yellow(`warning (${kind})`)}: ${plain(words)}`
  const linesOf = (opinion: Opinion): string[] => {
    const rewrite = rewriteOf(opinion)
    const details = [
      ...opinion.sides.map(({ place, quote }) => `${place.path}:${place.line}: "${quote}"`),
      `For example: ${situationOf(opinion)}`,
      ...(rewrite ? [`The model would write: ${oneLine(rewrite.text)}`] : []),
    ]
    const head = warning(opinion.sides[0].place, 'question', headlineOf(opinion))
    return [head, ...details.map((it) => `  ${plain(it)}`), '']
  }
  // A reason is told once for each file, at its first section.
  const unread = new Map(reading.unread.toReversed().map((it) => [it.place.path + it.reason, it]))
  return [
    '',
    ...reading.opinions.flatMap(linesOf),
    ...[...unread.values()].reverse().map(({ place, reason }) => warning(place, 'unread', describeUnread(reason))),
    plain(describeModelReading(reading)),
  ]
}
