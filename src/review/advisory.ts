/** Threads that hold what a language model said. Each topic has a scope of its own. */
import { digestOf } from '../common/digest.js'
import type { Place } from '../markdown/place.js'
import { ON_FILE, scopeOf, withMarker, withoutFirstLine } from './marker.js'
import { outdatedAdviceText } from './render/advice.js'
import type { Review } from './review.js'
import type { Suggestion } from './suggestion.js'
import { threadsIn, type MarkedThread, type NewThread, type Thread, type ThreadPlan } from './threads.js'

const TOPICS = ['intent', 'opinion'] as const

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

export interface Advisory {
  readonly topic: (typeof TOPICS)[number]
  /** All that there are now, remarked on or not. */
  readonly subjects: readonly Subject[]
  readonly remarks: readonly (Subject & {
    /** Where its comment may sit, the best first. */
    readonly places: readonly Place[]
    /** Called only for a comment that is about to be posted, since a suggestion takes a lint to make. */
    readonly suggest?: () => Suggestion | undefined
    readonly text: (suggestion?: Suggestion) => string
  })[]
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
  const close = own
    .filter((thread) => thread.state === 'open' && !stands(thread))
    .map((thread) => ({
      thread,
      body: withMarker({ kind: 'closed' }, scope, outdatedAdviceText(withoutFirstLine(thread.body))),
    }))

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

function threadFor(
  { path, key, places, suggest, text }: Advisory['remarks'][number],
  review: Review,
  scope: string,
): NewThread {
  const suggestion = suggest?.()
  const lines =
    suggestion?.lines ?? places.map((place) => review.lines.anchorOf(place)).find((anchor) => anchor?.path === path)
  const bodyAt = (anchor: string, words: string): string =>
    withMarker({ kind: 'thread', anchor, notes: [key], content: digestOf(words) }, scope, words)
  const bodyOnFile = bodyAt(ON_FILE, text())
  return {
    path,
    lines,
    body: lines ? bodyAt(digestOf(review.lines.headTextOf(lines)), text(suggestion)) : bodyOnFile,
    bodyOnFile,
  }
}
