// A model's opinion that some passages contradict each other, and whether it stands in the text as it is now.

import { isReason, waiversAmong } from '../../analysis/evidence/waivers.js'
import { isDisagreement, membersOf, type Item } from '../../checks/items.js'
import { digestOf } from '../../common/digest.js'
import { fold, oneLine } from '../../common/text.js'
import type { Place } from '../../markdown/place.js'
import { referencesUnder } from '../../model/overrides.js'
import { namesOfRule, refersToOneOf } from '../../model/references.js'
import type { Requirement, Statement } from '../../model/spec.js'
import type { KeptOpinion } from './answers.js'
import type { Corpus } from './corpus.js'
import { titleOf, wordsOf, type Block, type TextSection } from './sections.js'

export interface Citation {
  readonly section: TextSection
  readonly block: Block
  readonly quote: string
  /** The line on which the quotation starts. */
  readonly place: Place
  /** Undefined for prose or a table row that the grammar does not read. */
  readonly requirement: Requirement | undefined
  /** The requirement's sentence, or else all of the block. */
  readonly sentence: string
}

export interface Opinion extends Pick<KeptOpinion, 'situation' | 'kind' | 'confidence' | 'rewrite'> {
  /** The same for the same sentences. It is stored in comments. */
  readonly key: string
  /** The first is changed. */
  readonly sides: readonly [Citation, Citation, ...Citation[]]
}

export interface Standing {
  readonly opinions: readonly Opinion[]
  /** Those that a note settles. */
  readonly settled: readonly Opinion[]
  /** How many have no changed side, or say what is `reported` already. */
  readonly dropped: number
}

/** An opinion lapses when one of its blocks changes. Of two about the same sentences, the earlier counts. */
export function standingAmong(kept: readonly KeptOpinion[], corpus: Corpus, reported: readonly Item[]): Standing {
  const blocks = corpus.projects.flat().flatMap((section) => section.blocks.map((block) => ({ section, block })))
  const located = new Map(blocks.map((it) => [`${it.block.key} ${it.block.place.path}`, it]))
  const rankOf = ({ block }: Citation): number => Number(!corpus.changed.has(block))
  const byKey = new Map<string, Opinion>()
  for (const { sides, rewrite, ...rest } of kept.toReversed()) {
    const cited = sides.flatMap(({ path, block, quote }) => {
      const found = located.get(`${block} ${path}`)
      return found ? citationOf(found.section, found.block, quote) : []
    })
    const [first, second, ...more] = joined(cited).toSorted((a, b) => rankOf(a) - rankOf(b))
    if (!first || !second || cited.length < sides.length) continue
    const key = digestOf(...[first, second, ...more].map(({ sentence }) => fold(sentence)).sort())
    const keepsOrder = first.block === cited[0]?.block
    byKey.set(key, { ...rest, key, sides: [first, second, ...more], rewrite: keepsOrder ? rewrite : undefined })
  }
  const pairs = reported.filter((item) => isDisagreement(item)).map(membersOf)
  const isNews = ({ sides }: Opinion): boolean =>
    corpus.changed.has(sides[0].block) &&
    !corpus.areVersions(sides[0].section, sides[1].section) &&
    !pairs.some((members) => areAmong(sides, members))
  const news = [...byKey.values()].filter(isNews).sort(inReportOrder)
  const opinions = news.filter((it) => !isSettled(it))
  return { opinions, settled: news.filter(isSettled), dropped: byKey.size - news.length }
}

/** Two of three quotations may be from one statement, such as the WHEN and the THEN of a scenario. */
function joined(cited: readonly Citation[]): readonly Citation[] {
  const statements = new Map<string, Citation>()
  for (const side of cited) {
    const key = `${side.block.key} ${side.place.path} ${side.sentence}`
    const first = statements.get(key)
    statements.set(key, first ? { ...first, quote: `${first.quote} … ${side.quote}` } : side)
  }
  return statements.size > 1 ? [...statements.values()] : cited
}

function citationOf(section: TextSection, block: Block, quote: string): Citation {
  const { path, line: first } = block.place
  const words = wordsOf(quote)
  const offset = block.lines.findLastIndex((_, at) => wordsOf(block.lines.slice(at).join(' ')).includes(words))
  const line = first + Math.max(offset, 0)
  const here = block.requirements.filter(({ place }) => place.line <= line && line <= place.endLine)
  const requirement = here.find(({ sentence }) => wordsOf(sentence).includes(words)) ?? here[0]
  const sentence = requirement?.sentence ?? oneLine(block.lines.join(' ').replace(/^\s*(?:[-+*]|#+)\s|\*\*/g, ''))
  return { section, block, quote, place: { path, line, endLine: line }, requirement, sentence }
}

/** Two of the sides are members of one finding. */
function areAmong(sides: readonly Citation[], members: readonly Statement[]): boolean {
  const keyOf = ({ place, sentence }: Statement): string => JSON.stringify([place.path, place.line, sentence])
  const cited = new Set(sides.map(({ requirement }) => requirement && keyOf(requirement)))
  return members.filter((member) => cited.has(keyOf(member))).length > 1
}

function inReportOrder({ confidence, sides: [{ place }] }: Opinion, other: Opinion): number {
  const theirs = other.sides[0].place
  return (
    Number(other.confidence === 'sure') - Number(confidence === 'sure') ||
    Number(place.path > theirs.path) - Number(place.path < theirs.path) ||
    place.line - theirs.line
  )
}

/** A note under one side names another, by its id or by a heading over it. */
function isSettled({ sides }: Opinion): boolean {
  const answers = ({ block }: Citation, { block: { place, headings }, requirement }: Citation): boolean => {
    const names = [...(requirement ? namesOfRule(requirement) : [`L${place.line}`]), ...headings.map(titleOf)]
    const waived = waiversAmong(block.notes).flatMap(({ other, reason }) => (isReason(reason) ? (other ?? []) : []))
    const overridden = referencesUnder(block).map(({ reference }) => reference)
    return [...waived, ...overridden].some((it) => refersToOneOf(it, block.place.path, place.path, names))
  }
  return sides.some((side) => sides.some((other) => other !== side && answers(side, other)))
}
