/** Threads that hold what a language model said. Each topic has a scope of its own. */
import { digestOf } from '../common/digest.js'
import type { Place } from '../markdown/place.js'
import { scopeOf, withMarker } from './marker.js'
import type { Review } from './review.js'
import type { Suggestion } from './suggestion.js'
import {
  anchorOf,
  closing,
  threadsIn,
  type MarkedThread,
  type NewThread,
  type Thread,
  type ThreadPlan,
} from './threads.js'

const TOPICS = ['intent', 'opinion'] as const
const OUTDATED = '**This comment is out of date.** What it was about has changed, or is settled.'

export interface AdviceOptions {
  readonly checkName: string
  /** For these threads and all others together. Findings go first. */
  readonly maxComments: number
}

/** Something in a file that a model can remark on. Its key is stored in comments. */
export interface Subject {
  readonly path: string
  readonly key: string
}

export interface ModelRemark extends Subject {
  /** Where its comment may sit, the best first. */
  readonly places: readonly Place[]
  /** Called only for a comment that is about to be posted, since a suggestion takes a lint to make. */
  readonly suggest?: () => Suggestion | undefined
  readonly text: (suggestion?: Suggestion) => string
}

export interface Advisory {
  readonly topic: (typeof TOPICS)[number]
  /** All that there are now, remarked on or not. */
  readonly subjects: readonly Subject[]
  readonly remarks: readonly ModelRemark[]
}

/**
 * A thread lasts for as long as its subject stays the same. A model may answer differently on another run, and that must
 * neither rewrite a comment nor close it.
 */
export function planAdvisory(
  review: Review,
  { topic, subjects, remarks }: Advisory,
  threads: readonly Thread[],
  { checkName, maxComments }: AdviceOptions,
): ThreadPlan {
  const scope = digestOf(checkName, topic)
  const own = threadsIn(threads, scope)
  const current = new Set(subjects.map(({ path, key }) => `${path} ${key}`))
  const stands = ({ path, marker }: MarkedThread): boolean =>
    review.unsure.has(path) || marker.notes.some((key) => current.has(`${path} ${key}`))
  const close = own.filter((it) => it.state === 'open' && !stands(it)).map((it) => closing(it, scope, OUTDATED))

  // A thread that a person resolved keeps its slot, or resolving one would call up the next.
  const posted = own.filter((thread) => thread.state !== 'resolved-by-bot' && stands(thread))
  const said = new Set(posted.flatMap(({ marker }) => marker.notes))
  const others = [scopeOf(checkName), ...TOPICS.filter((it) => it !== topic).map((it) => digestOf(checkName, it))]
    .flatMap((other) => threadsIn(threads, other))
    .filter(({ state }) => state === 'open')
  const create = remarks
    .filter(({ key, path }) => !said.has(key) && !review.unfetched.has(path) && review.lines.isFileInDiff(path))
    .slice(0, Math.max(0, maxComments - posted.length - others.length))
    .map((remark) => threadFor(remark, review, scope))
  return { close, edit: [], create }
}

function threadFor({ path, key, places, suggest, text }: ModelRemark, review: Review, scope: string): NewThread {
  const suggestion = suggest?.()
  const lines = suggestion?.lines ?? places.map((it) => review.lines.anchorOf(it)).find((it) => it?.path === path)
  const bodyAt = (at: Place | undefined, words: string): string =>
    withMarker({ kind: 'thread', anchor: anchorOf(at, review), notes: [key], content: digestOf(words) }, scope, words)
  return { path, lines, body: bodyAt(lines, text(suggestion)), bodyOnFile: bodyAt(undefined, text()) }
}
