import { blocks, bullets, code, details, link, text } from '../../explain/markdown.js'
import { inContext } from '../../model/clauses.js'
import { lifeCyclesText } from '../life-cycles.js'
import { failsOnQuestions } from '../policy.js'
import { concernsSpecs, type Review } from '../review.js'
import { consequenceOf, coverageOf, outlineOf, type Point, type SummarySection } from '../summary-outline.js'
import type { Verdict } from '../verdict.js'
import { explanationOf } from './clash.js'
import { fileName, prose, type Audience, type SourceLinks } from './links.js'

/** A comment holds 65,536 characters and a check's summary 65,535 bytes, so one text serves both. */
export const COMMENT_BYTES = 60_000
/** GitHub shows 1 MiB of a job summary, which is more than anybody reads. */
export const JOB_SUMMARY_BYTES = 400_000

/** Room for what is not counted point by point: headings, folds, and the lines that say how many were cut. */
const FRAME_BYTES = 4000
/** A section lists one point for each so many bytes of room: 100 in a comment. The rest is left for explanations. */
const BYTES_A_TURN = 600
const SHARE_OF_DIAGRAMS = 0.2
const POINTS_IN_VIEW = 8
const MOST_EXPLANATIONS = 25

export interface SummaryOptions {
  readonly name: string
  readonly links: SourceLinks
  readonly bytes: number
  /** The address of the page for a first-time reader. */
  readonly helpUrl?: string
}

export function summaryText(review: Review, verdict: Verdict, { name, links, bytes, helpUrl }: SummaryOptions): string {
  const sections = outlineOf(review)
  const diagrams = lifeCyclesText(review.lifeCycles, bytes * SHARE_OF_DIAGRAMS)
  const audience = { links, questionsBlock: failsOnQuestions(review.policy) }
  const shown = fit(sections, bytes - FRAME_BYTES - Buffer.byteLength(diagrams), audience)
  const setting = (input: string, value?: string): string => code(value === undefined ? input : `${input}: ${value}`)
  const help = helpUrl === undefined ? '' : ` ${link('The bot commented. What now?', helpUrl)}`
  return blocks(
    headingOf(name, verdict),
    consequenceOf(review, verdict, setting),
    ...sections.map((section) => sectionText(section, shown.get(section) ?? [])),
    diagrams,
    concernsSpecs(review) && `<sub>${text(coverageOf(review))}${help}</sub>`,
  )
}

/** The summary of a run that could not read the change. */
export function failureText(name: string, verdict: Verdict, reason: string, remedy: string): string {
  const consequence = verdict.passes ? `This is advice only, because of ${code('fail-on: none')}.` : 'The check fails.'
  return blocks(headingOf(name, verdict), prose(reason), `No spec was checked. ${consequence} ${remedy}`)
}

function headingOf(name: string, { state, passes, title }: Verdict): string {
  const icon = state === 'clean' || state === 'tolerated' ? '✅' : passes ? '⚠️' : '❌'
  return `### ${icon} ${prose(name)}: ${title}`
}

interface Shown {
  readonly point: Point
  markdown: string
}

/**
 * Cuts whole points. The sections take turns, so a thousand conflicts cannot crowd out one new assumption. The room
 * that is left goes to explaining the first conflicts in full.
 */
function fit(sections: readonly SummarySection[], bytes: number, audience: Audience): Map<SummarySection, string[]> {
  let room = bytes
  const take = (markdown: string): boolean => {
    const size = Buffer.byteLength(bullets([markdown])) + 1
    const fits = size <= room
    if (fits) room -= size
    return fits
  }

  const lists = sections.map((section) => ({ section, shown: [] as Shown[], rest: distinctPoints(section, audience) }))
  const growing = new Set(lists)
  for (let turn = 0; turn < bytes / BYTES_A_TURN; turn++) {
    for (const list of growing) {
      const next = list.rest.next()
      if (!next.done && take(next.value.markdown)) list.shown.push(next.value)
      else growing.delete(list)
    }
  }

  let explained = 0
  for (const item of lists.flatMap(({ shown }) => shown)) {
    const disagreement = item.point.about?.disagreement
    if (!disagreement || explained++ >= MOST_EXPLANATIONS) continue
    const viewpoint = { ...audience, path: disagreement.place.path }
    const more = `\n${details('Example and options', explanationOf(disagreement, viewpoint))}\n`
    if (take(more)) item.markdown += more
  }
  return new Map(lists.map(({ section, shown }) => [section, shown.map(({ markdown }) => markdown)]))
}

/** Long conflicts that differ only in the middle read the same, and one line does for them all. */
function* distinctPoints(section: SummarySection, { links }: Audience): Generator<Shown, void> {
  const seen = new Set<string>()
  for (const point of section.points) {
    const markdown = pointText(point, section, links)
    if (!seen.has(markdown)) yield { point, markdown }
    seen.add(markdown)
  }
}

function pointText({ at, words, related = [] }: Point, { tone }: SummarySection, links: SourceLinks): string {
  const stroke = tone === 'past' ? '~~' : ''
  const [where, path] = typeof at === 'string' ? [fileName(at), at] : [links.to(at), at.path]
  const others = related.map((rule) => `${links.to(rule.place, path)}: ${prose(inContext(rule))}`)
  return `${where}: ${stroke}${prose(words())}${stroke}\n${bullets(others)}`.trimEnd()
}

function sectionText({ title, points, tone }: SummarySection, items: readonly string[]): string {
  const cut = points.length - items.length
  const cutText = cut > 0 && `Not shown here: ${cut} more.`
  if (tone === 'old' || tone === 'background') return details(title, blocks(bullets(items), cutText))
  const folded = items.slice(POINTS_IN_VIEW)
  return blocks(
    `**${title}**${points.length > POINTS_IN_VIEW ? ` (${points.length})` : ''}`,
    bullets(items.slice(0, POINTS_IN_VIEW)),
    folded.length > 0 && details(`The next ${folded.length}`, bullets(folded)),
    cutText,
  )
}
