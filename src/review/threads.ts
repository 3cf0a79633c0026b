import { groupBy } from '../common/collections.js'
import { digestOf } from '../common/digest.js'
import { blocks, details } from '../explain/markdown.js'
import type { Place } from '../markdown/place.js'
import { asAnswer, firstLineOf, markerOf, ON_FILE, withMarker, withoutFirstLine, type ThreadMarker } from './marker.js'
import { failsOnQuestions } from './policy.js'
import { WITHOUT_POSITIONS, type SourceLinks } from './render/links.js'
import { answerText, threadText } from './render/thread.js'
import type { Review } from './review.js'
import { findingKeyOf, isMistakeKey, notesOf, type ThreadNote } from './thread-notes.js'

/** The summary has the rest. */
const MOST_NOTES_ON_A_LINE = 12

const FIXED = '**This is fixed.**'
const OUTDATED = '**This comment is out of date.** The finding still stands: see the newer comment or the summary.'

/** A thread that the bot's own account started. */
export interface Thread {
  readonly id: string
  readonly commentId: number
  readonly path: string
  readonly line: number | undefined
  readonly body: string
  readonly state: 'open' | 'resolved-by-bot' | 'resolved-by-person'
  /** Apart from its `answers`. */
  readonly hasReplies: boolean
  /** The bot's own replies. */
  readonly answers?: readonly { readonly commentId: number; readonly body: string }[]
}

export interface NewThread {
  readonly path: string
  readonly lines: Place | undefined
  readonly body: string
  /** The same comment for the file as a whole, should GitHub refuse the lines. */
  readonly bodyOnFile: string
  /** The replies that it gets once it is there. */
  readonly answers?: readonly string[]
}

/** A thread and the body that it should have. A thread that is closed gets its body only if it cannot be resolved. */
export interface Rewrite {
  readonly thread: Thread
  readonly body: string
}

export interface ThreadPlan {
  readonly close: readonly Rewrite[]
  readonly edit: readonly Rewrite[]
  readonly create: readonly NewThread[]
  /** The threads whose answers are not the ones that they should have. */
  readonly answer?: readonly { readonly thread: Thread; readonly bodies: readonly string[] }[]
}

export interface ThreadOptions {
  readonly scope: string
  readonly maxComments: number
  readonly links: SourceLinks
}

type Notes = readonly [ThreadNote, ...ThreadNote[]]
export type MarkedThread = Thread & { readonly marker: ThreadMarker }

/** The notes of one line or one file, and the open thread that is already there. */
interface Wanted {
  readonly notes: Notes
  /** How many more the line has. */
  readonly leftOut: number
  readonly existing: MarkedThread | undefined
}

/** Compares the threads that should be there with those that are. Carrying the plan out makes the next one empty. */
export function planThreads(review: Review, threads: readonly Thread[], options: ThreadOptions): ThreadPlan {
  const { scope, maxComments } = options
  const marked = threadsIn(threads, scope)
  const open = marked.filter(({ state }) => state === 'open')
  const dismissed = new Set(marked.flatMap(({ state, marker }) => (state === 'resolved-by-person' ? marker.notes : [])))
  const isDismissed = ({ key }: ThreadNote): boolean => dismissed.has(key) || dismissed.has(findingKeyOf(key))

  const notes = notesOf(review).filter(({ spot }) => !review.unfetched.has(spot.path))
  const wanted = pairUp(notes, open, review)
  const reported = [...review.findings, ...review.warnings, ...notes]
  const standing = new Set([...reported.map(({ key }) => key), ...review.excused])
  const paired = new Set(wanted.map(({ existing }) => existing))
  const undecided = open.filter((thread) => !paired.has(thread) && mayStillStand(thread, standing, review))

  // A thread that a person resolved keeps its slot, or resolving one would call up the next.
  const isPosted = ({ existing, notes }: Wanted): boolean => existing !== undefined || notes.every(isDismissed)
  const chosen = wanted
    .toSorted((a, b) => urgencyOf(a) - urgencyOf(b) || Number(isPosted(b)) - Number(isPosted(a)))
    .slice(0, Math.max(0, maxComments - undecided.length))

  const edit: Rewrite[] = []
  const create: NewThread[] = []
  const answer: NonNullable<ThreadPlan['answer']>[number][] = []
  for (const { notes: all, leftOut, existing } of chosen) {
    const [first, ...rest] = all.filter((note) => existing !== undefined || !isDismissed(note))
    if (!first) continue
    const draft = draftOf([first, ...rest], leftOut, review, options)
    const body = existing?.marker.anchor === ON_FILE ? draft.bodyOnFile : draft.body
    if (!existing) create.push(draft)
    else if (firstLineOf(body) !== firstLineOf(existing.body)) edit.push({ thread: existing, body })
    const bodies = existing?.marker.anchor === ON_FILE ? [] : (draft.answers ?? [])
    const posted = existing?.answers?.map((it) => it.body) ?? []
    if (existing && posted.map(firstLineOf).join() !== bodies.map(firstLineOf).join())
      answer.push({ thread: existing, bodies })
  }

  const kept = new Set([...chosen.map(({ existing }) => existing), ...undecided])
  const stands = ({ marker }: MarkedThread): boolean => marker.notes.some((key) => standing.has(findingKeyOf(key)))
  const close = open.filter((it) => !kept.has(it)).map((it) => closing(it, scope, stands(it) ? OUTDATED : FIXED))
  return { close, edit, create, answer }
}

/** The earlier words stay, for the replies to make sense. Their suggestion can no longer be applied. */
export function closing(thread: Thread, scope: string, notice: string): Rewrite {
  const earlier = withoutFirstLine(thread.body).replace(/^(`{3,})suggestion/m, '$1text')
  return {
    thread,
    body: withMarker({ kind: 'closed' }, scope, blocks(notice, details('The earlier comment', earlier))),
  }
}

export function threadsIn(threads: readonly Thread[], scope: string): MarkedThread[] {
  return threads.flatMap((thread) => {
    const marker = markerOf(thread.body, scope)
    return marker?.kind === 'thread' ? { ...thread, marker } : []
  })
}

/** A thread is known by the text under it and not by its line number, so it survives a move and not a rewrite. */
function pairUp(all: readonly ThreadNote[], open: readonly MarkedThread[], review: Review): Wanted[] {
  const free = new Set(open)
  const bySpot = groupBy(all, ({ spot }) => `${spot.lines?.line ?? ON_FILE} ${spot.path}`)
  return [...bySpot.values()].flatMap(([first, ...others]) => {
    if (!first) return []
    const notes: Notes = [first, ...others.slice(0, MOST_NOTES_ON_A_LINE - 1)]
    const lines = linesOf(notes)
    const anchor = anchorOf(lines, review)
    const inFile = [...free].filter(({ path }) => path === first.spot.path)
    const onSameText = inFile.filter(({ marker }) => marker.anchor === anchor)
    const existing =
      onSameText.find(({ line }) => line === lines?.endLine) ??
      onSameText[0] ??
      inFile.find(({ marker }) => marker.anchor === ON_FILE && marker.notes.includes(first.key))
    if (existing) free.delete(existing)
    return { notes, leftOut: others.length + 1 - notes.length, existing }
  })
}

/** A finding that this run did not report may still stand, if its file could not be checked or could not be merged. */
function mayStillStand({ path, marker }: MarkedThread, standing: ReadonlySet<string>, review: Review): boolean {
  if (review.unfetched.has(path)) return true
  const keys = marker.notes.map(findingKeyOf)
  if (review.unseen.length > 0) return !keys.every((key) => standing.has(key))
  return review.unsure.has(path) && !keys.every(isMistakeKey) && !keys.some((key) => standing.has(key))
}

function urgencyOf({ notes: [first] }: Wanted): number {
  if (first.kind === 'mistake' || first.kind === 'broken') return 1
  if (first.kind === 'finding' || first.kind === 'unread') return 3
  if (first.kind === 'question' || first.disagreement.kind === 'exception') return 4
  return first.kind === 'explanation' ? 0 : 2
}

/** A suggestion replaces exactly the lines that its comment covers. */
function linesOf([{ spot }]: Notes): Place | undefined {
  return (spot.suggestion ?? spot.answers?.[0])?.lines ?? spot.lines
}

export function anchorOf(lines: Place | undefined, review: Review): string {
  return lines ? digestOf(review.lines.headTextOf(lines)) : ON_FILE
}

function draftOf(notes: Notes, leftOut: number, review: Review, { scope, links }: ThreadOptions): NewThread {
  const { path, answers = [] } = notes[0].spot
  const bodyAt = (lines: Place | undefined): string => {
    const setting = { links, leftOut, isOnLines: !!lines, questionsBlock: failsOnQuestions(review.policy) }
    const content = digestOf(threadText(notes, { ...setting, links: WITHOUT_POSITIONS }))
    const [anchor, keys] = [anchorOf(lines, review), notes.map(({ key }) => key)]
    return withMarker({ kind: 'thread', anchor, notes: keys, content }, scope, threadText(notes, setting))
  }
  const [lines, replies] = [linesOf(notes), answers.map(answerText).map(asAnswer)]
  return { path, lines, body: bodyAt(lines), bodyOnFile: bodyAt(undefined), answers: replies }
}
