import { blocks, bullets, code, details } from '../../explain/markdown.js'
import { consequenceOf, coverageOf, outlineOf, type Point, type Section } from '../outline.js'
import { concernsSpecs, type Review } from '../review.js'
import type { Verdict } from '../verdict.js'
import { explanationOf } from './clash.js'
import { fileName, prose, type Links } from './links.js'

/** A comment holds 65,536 characters and a check's summary 65,535 bytes, so one text serves both. */
export const COMMENT_BYTES = 60_000
/** GitHub shows 1 MiB of a job summary, which is more than anybody reads. */
export const JOB_SUMMARY_BYTES = 400_000

/** Room for what is not counted point by point: headings, folds, and the lines that say how many were cut. */
const FRAME_BYTES = 4000
const POINTS_IN_VIEW = 8
const MOST_EXPLANATIONS = 25

const ICONS: Readonly<Record<Verdict['conclusion'], string>> = { success: '✅', neutral: '⚠️', failure: '❌' }

export interface SummaryOptions {
  readonly name: string
  readonly links: Links
  readonly bytes: number
}

export function summaryText(review: Review, verdict: Verdict, { name, links, bytes }: SummaryOptions): string {
  const sections = outlineOf(review)
  const shown = fit(sections, links, bytes - FRAME_BYTES)
  const setting = (input: string, value?: string): string => code(value === undefined ? input : `${input}: ${value}`)
  return blocks(
    headingOf(name, verdict),
    consequenceOf(review, verdict, setting),
    ...sections.map((section) => sectionText(section, shown.get(section) ?? [])),
    concernsSpecs(review) && `<sub>${coverageOf(review)}</sub>`,
  )
}

/** The summary of a run that could not read the change. */
export function failureText(name: string, verdict: Verdict, reason: string): string {
  const consequence = verdict.passes ? `This is advice only, because of ${code('fail-on: none')}.` : 'The check fails.'
  return blocks(
    headingOf(name, verdict),
    prose(reason),
    `No spec was checked. ${consequence} Run the job again to retry.`,
  )
}

function headingOf(name: string, { conclusion, title }: Verdict): string {
  return `### ${ICONS[conclusion]} ${prose(name)}: ${title}`
}

/**
 * Cuts whole points. The sections take turns, so a thousand conflicts cannot crowd out one new assumption. The room
 * that is left goes to explaining the first conflicts in full.
 */
function fit(sections: readonly Section[], links: Links, bytes: number): Map<Section, string[]> {
  const shown = new Map(sections.map((section): [Section, string[]] => [section, []]))
  let room = bytes
  const take = (markdown: string): boolean => {
    const size = Buffer.byteLength(bullets([markdown])) + 1
    if (size > room) return false
    room -= size
    return true
  }

  const growing = new Map(shown)
  while (growing.size > 0) {
    for (const [section, items] of growing) {
      const point = section.points[items.length]
      const item = point && pointText(point, section, links)
      if (item !== undefined && take(item)) items.push(item)
      else growing.delete(section)
    }
  }

  let explained = 0
  for (const [{ points }, items] of shown) {
    items.forEach((item, index) => {
      const clash = points[index]?.about?.clash
      if (!clash || explained++ >= MOST_EXPLANATIONS) return
      const more = `\n${details('Example and options', explanationOf(clash, { links, path: clash.place.path }))}\n`
      if (take(more)) items[index] = item + more
    })
  }
  return shown
}

function pointText({ at, words }: Point, { tone }: Section, links: Links): string {
  const stroke = tone === 'past' ? '~~' : ''
  return `${typeof at === 'string' ? fileName(at) : links.to(at)}: ${stroke}${prose(words())}${stroke}`
}

function sectionText({ title, points, tone }: Section, items: readonly string[]): string {
  const cut = points.length - items.length
  const cutText = cut > 0 && `Not shown here, for lack of room: ${cut} more.`
  if (tone === 'background' && points.length > POINTS_IN_VIEW) return details(title, blocks(bullets(items), cutText))
  const folded = items.slice(POINTS_IN_VIEW)
  return blocks(
    `**${title}**${points.length > POINTS_IN_VIEW ? ` (${points.length})` : ''}`,
    bullets(items.slice(0, POINTS_IN_VIEW)),
    folded.length > 0 && details(`The next ${folded.length}`, bullets(folded)),
    cutText,
  )
}
