// Packs changed sections, and the text most likely to clash with them, into requests within a budget.

import { likenessIndexOf } from '../../analysis/related.js'
import { groupBy, remembered } from '../../common/collections.js'
import { lazy } from '../../common/lazy.js'
import type { Corpus } from './corpus.js'
import { INSTRUCTIONS, REPLY_FORMAT } from './prompt.js'
import { titleOf, type Block, type TextSection } from './sections.js'

export interface Batch {
  /** The changed sections that it asks about. */
  readonly asked: readonly TextSection[]
  /** Worked out on demand, since after an outage nothing more is sent. */
  readonly context: () => readonly TextSection[]
}

type ContextFinder = (asked: readonly TextSection[], room: number) => TextSection[]

/** All in tokens. A model attends less well to each changed line when it is given more of them. */
const LONGEST_REQUEST = 60_000
const MOST_ASKED = 20_000
/** Changed text is worth little without something to hold it against, so it takes this share more from the budget. */
const LEAST_CONTEXT_SHARE = 0.4
/** No provider's count can be had beforehand. Markdown with code in it runs at 3.3 to 4 bytes a token. */
const BYTES_A_TOKEN = 3

function tokensIn(value: unknown): number {
  return Math.ceil(new TextEncoder().encode(JSON.stringify(value)).length / BYTES_A_TOKEN)
}

const sizes = new WeakMap<TextSection, number>()

function sizeOf(sections: readonly TextSection[]): number {
  return sections.reduce((sum, it) => sum + remembered(sizes, it, () => tokensIn(filesOf([it], () => true))), 0)
}

/** A section that is in no batch did not fit. */
export function batchesOf(wanted: ReadonlySet<TextSection>, corpus: Corpus, budget: number): Batch[] {
  const overhead = tokensIn([INSTRUCTIONS, REPLY_FORMAT])
  const drafts: { asked: TextSection[]; size: number; contextFor: ContextFinder }[] = []
  let left = budget
  for (const project of corpus.projects) {
    const contextFor = contextsIn(project, corpus)
    const own = project.filter((section) => wanted.has(section))
    if (own.length === 0) continue
    // Text that all fits in one request needs no context besides.
    const share = own.length === project.length && sizeOf(own) <= MOST_ASKED ? 1 : 1 + LEAST_CONTEXT_SHARE
    let draft: (typeof drafts)[number] | undefined
    for (const section of own) {
      const size = sizeOf([section])
      const isJoined = draft !== undefined && draft.size + size <= MOST_ASKED
      const cost = size * share + (isJoined ? 0 : overhead)
      if (cost > left || size + overhead > LONGEST_REQUEST) continue
      left -= cost
      if (!draft || !isJoined) drafts.push((draft = { asked: [], size: 0, contextFor }))
      draft.asked.push(section)
      draft.size += size
    }
  }
  const spare = budget - drafts.reduce((sum, { size }) => sum + overhead + size, 0)
  return drafts.map(({ asked, size, contextFor }) => ({
    asked,
    context: () => contextFor(asked, Math.min(spare / drafts.length, LONGEST_REQUEST - overhead - size)),
  }))
}

/** Gives the other sections of a project that fit in `room`: the rest of the same files, and then those most alike. */
function contextsIn(project: readonly TextSection[], { changed }: Corpus): ContextFinder {
  const textOf = (blocks: readonly Block[]): string => blocks.flatMap(({ lines }) => lines).join('\n')
  const headingsOf = ({ blocks: [first] }: TextSection): string =>
    [first.place.path, ...first.headings.map(titleOf)].join('. ')
  const rank = lazy(() => likenessIndexOf(project.map((it) => ({ says: textOf(it.blocks), headings: headingsOf(it) }))))
  return (asked, room) => {
    const others = new Set(project)
    for (const section of asked) others.delete(section)
    if (sizeOf([...others]) <= room) return [...others]
    const isTelling = (block: Block): boolean => changed.has(block) || block.kind === 'heading'
    const rankings = asked.map(({ blocks }) => rank()(textOf(blocks.filter(isTelling))))
    // The changed sections take turns, so that each gets its own best matches.
    const turns = project.flatMap((_, turn) => rankings.flatMap((ranking) => project[ranking[turn] ?? -1] ?? []))
    const byLikeness = [...new Set([...turns, ...project])]
    const paths = new Set(asked.map(pathOf))
    const chosen: TextSection[] = []
    let used = 0
    const fill = (candidates: readonly TextSection[], limit: number): void => {
      for (const section of candidates) {
        if (used + sizeOf([section]) > limit || !others.delete(section)) continue
        chosen.push(section)
        used += sizeOf([section])
      }
    }
    // One very long file must not crowd the others out.
    const inSameFiles = byLikeness.filter((section) => paths.has(pathOf(section)))
    fill(inSameFiles, room / 2)
    fill(byLikeness, room)
    return chosen
  }
}

function pathOf({ blocks: [first] }: TextSection): string {
  return first.place.path
}

/** Each file's lines in order, with their numbers and their headings. A changed line has `+` after its number. */
export function filesOf(
  sections: readonly TextSection[],
  isMarked: (block: Block) => boolean,
): { path: string; text: string }[] {
  const shown = new Set(sections.flatMap(({ blocks }) => [...blocks[0].headings, ...blocks]))
  const numbered = (block: Block): string[] =>
    block.lines.flatMap((text, at) =>
      text.trim() === '' ? [] : `${block.place.line + at}${isMarked(block) ? '+' : ':'} ${text}`,
    )
  return [...groupBy(shown, ({ place }) => place.path)].map(([path, blocks]) => {
    const lines = blocks.sort((a, b) => a.place.line - b.place.line).flatMap(numbered)
    return { path, text: lines.join('\n') }
  })
}
