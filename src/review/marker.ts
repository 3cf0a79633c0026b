/**
 * The hidden first line of each of the bot's comments. It is a stored format: pull requests keep their markers while
 * the action is updated, so every released version stays readable. docs/pull-requests.md describes it.
 */
import { digestOf } from '../common/digest.js'

export interface ThreadMarker {
  readonly kind: 'thread'
  /** A digest of the text of the lines that the thread sits on, or `ON_FILE`. */
  readonly anchor: string
  /** One key for each thing that the comment says. */
  readonly notes: readonly string[]
  /** A digest of what it says, apart from line numbers and links. */
  readonly content: string
}

/** `memory` is what a language model has answered on this pull request. */
export type Marker = ThreadMarker | { readonly kind: 'summary' | 'closed'; readonly memory?: string | undefined }

/** The part of the summary comment that is kept free for `memory`, where a model is asked. */
export const MEMORY_BYTES = 30_000

export const ON_FILE = 'file'

const MARKER = /^<!-- ears-review v1 (summary|thread|closed)((?: [a-z]+=[\w.,:]+)+) -->/

/** Workflows with different check names keep separate comments. */
export function scopeOf(checkName: string): string {
  return digestOf(checkName)
}

export function withMarker(marker: Marker, scope: string, body: string): string {
  const memory = marker.kind !== 'thread' && marker.memory ? ` memory=${marker.memory}` : ''
  const fields =
    marker.kind === 'thread'
      ? ` anchor=${marker.anchor} notes=${marker.notes.join()} content=${marker.content}`
      : memory
  return `<!-- ears-review v1 ${marker.kind} scope=${scope}${fields} -->\n${body}`
}

/** Only the very start of a comment counts, where no quoted text can stand. Unknown fields are ignored. */
export function markerOf(body: string, scope: string): Marker | undefined {
  const [, kind, pairs = ''] = MARKER.exec(body) ?? []
  const fields = new URLSearchParams(pairs.replaceAll(' ', '&'))
  if (fields.get('scope') !== scope) return undefined
  if (kind === 'summary' || kind === 'closed') return { kind, memory: fields.get('memory') ?? undefined }
  const [anchor, notes, content] = ['anchor', 'notes', 'content'].map((name) => fields.get(name))
  return anchor && notes && content ? { kind: 'thread', anchor, notes: notes.split(','), content } : undefined
}

export function firstLineOf(body: string): string {
  return body.replace(/\r?\n[^]*/, '')
}

export function withoutFirstLine(body: string): string {
  return body.slice(firstLineOf(body).length).trimStart()
}

const ANSWER = '<!-- ears-review v1 answer'

/** A reply that offers another answer. It belongs to its thread, so it needs no scope. */
export function asAnswer(body: string): string {
  return `${ANSWER} content=${digestOf(body)} -->\n${body}`
}

export function isAnswer(body: string): boolean {
  return body.startsWith(ANSWER)
}
