import type { Repair } from '../../analysis/findings.js'
import { code, link, text } from '../../explain/markdown.js'
import type { Place } from '../../markdown/place.js'
import type { Requirement } from '../../model/spec.js'
import { SIDE_NAMES, type LineMap } from '../line-map.js'

const LONGEST_QUOTE = 600

/** Turns places in the judged version into Markdown that a reader can follow. */
export interface SourceLinks {
  /** `line 14`, with the file's name unless that is `from`. */
  readonly to: (place: Place, from?: string) => string
}

/** What is the same for all that is written about one pull request. */
export interface Audience {
  readonly links: SourceLinks
  readonly questionsBlock: boolean
}

/** Where the explanation is read. */
export interface Viewpoint extends Audience {
  readonly path: string
  /** The requirement on the comment's own line. */
  readonly member?: Requirement | undefined
  /** The repair that follows as a suggestion. */
  readonly suggested?: Repair | undefined
}

/** For comparing what two comments say, whatever lines and commits they point to. */
export const WITHOUT_POSITIONS: SourceLinks = { to: ({ path }) => path }

export function linksInto(repositoryUrl: string, lines: LineMap): SourceLinks {
  return {
    to(place, from) {
      const { path, line, endLine, side, commit } = lines.locate(place)
      const label = path === from ? `line ${line}` : `${text(path)}, line ${line}`
      const file = path.split('/').map(encodeURIComponent).join('/')
      // GitHub renders a Markdown file, and has no line anchors, unless it is asked for the plain text.
      const url = `${repositoryUrl}/blob/${commit}/${file}?plain=1#L${line}${endLine > line ? `-L${endLine}` : ''}`
      return link(label, url) + SIDE_NAMES[side]
    },
  }
}

export function clip(words: string, longest = LONGEST_QUOTE): string {
  return words.length > longest ? `${words.slice(0, longest).replace(/\p{Cs}$/u, '')}…` : words
}

/** A sentence that holds users' words, as Markdown of a bounded size. */
export function prose(words: string): string {
  return text(clip(words))
}

export function fileName(path: string): string {
  return code(clip(path))
}

/** The note under `own` that waives its clash with what is called `name` at `other`. */
export function waiverHint(kind: 'conflict' | 'question', own: Place, other: Place, name: string): string {
  const file = other.path === own.path ? '' : `${other.path}#`
  return code(`- waive: ${kind} with ${file}${name}, REASON`)
}
