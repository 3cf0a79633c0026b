/** A language model's comments on the claims that a change touches. They have their own threads, and no verdict sees them. */
import type { IntentCheck, JudgedClaim } from '../assist/intent/check.js'
import { claimsOf, type Claim } from '../assist/intent/claims.js'
import { formalOf } from '../assist/intent/formal.js'
import { fold } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { namesOf } from '../model/expression.js'
import { digestOf } from './identity.js'
import { ON_FILE, scopeOf, withMarker, withoutFirstLine } from './marker.js'
import { adviceText, outdatedAdviceText } from './render/advice.js'
import type { Links } from './render/links.js'
import type { Review } from './review.js'
import { threadsIn, type Marked, type NewThread, type Thread, type ThreadPlan } from './threads.js'

export interface AdviceOptions {
  readonly checkName: string
  /** For these threads and those of findings together. Findings go first. */
  readonly maxComments: number
  readonly links: Links
}

/** The claims whose logic or intent is new. One that only moved, or got another id, is not among them. */
export function changedClaims(review: Review): Claim[] {
  const known = new Set(review.earlier.flatMap(claimsOf).map(keyOf))
  const hasNoBase = new Set(
    review.revisions.flatMap(({ after, diff }) => (diff === 'no-earlier-version' ? after.path : [])),
  )
  const isChanged = (claim: Claim): boolean =>
    !hasNoBase.has(claim.spec.path) || placesOf(claim).some((place) => review.lines.isChanged(place))
  const changed = currentClaims(review).filter((claim) => !known.has(keyOf(claim)) && isChanged(claim))
  // Every file that includes a claim lists it.
  return [...new Map(changed.map((claim) => [addressOf(claim), claim])).values()]
}

/**
 * A thread lasts for as long as its claim stays the same. A model may answer differently on another run, and that must
 * neither rewrite a comment nor close it.
 */
export function planAdvice(
  review: Review,
  check: IntentCheck,
  threads: readonly Thread[],
  { checkName, maxComments, links }: AdviceOptions,
): ThreadPlan {
  const scope = digestOf(checkName, 'intent')
  const own = threadsIn(threads, scope)
  const current = new Set(currentClaims(review).map((claim) => addressOf(claim)))
  const stands = ({ path, marker }: Marked): boolean =>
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
  const ofFindings = threadsIn(threads, scopeOf(checkName)).filter(({ state }) => state === 'open')
  const create = check.results
    .flatMap((result) => (result.status === 'disputed' && !said.has(keyOf(result.claim)) ? result : []))
    .flatMap((dispute) => threadFor(dispute, review, scope, links) ?? [])
    .slice(0, Math.max(0, maxComments - posted.length - ofFindings.length))
  return { close, edit: [], create }
}

function currentClaims({ results }: Review): Claim[] {
  return results.flatMap((result) => (result.kind === 'analysed' ? claimsOf(result.analysis.spec) : []))
}

/** It is stored in comments. Were it to change, their threads would be closed and posted again. */
function keyOf({ statement, intent }: Claim): string {
  return digestOf(JSON.stringify(formalOf(statement)), fold(intent))
}

function addressOf(claim: Claim): string {
  return `${claim.statement.place.path} ${keyOf(claim)}`
}

/** The lines that make a claim what it is, the best place for a comment first. */
function placesOf({ statement, notes }: Claim): Place[] {
  return [statement, ...notes, ...namesOf([statement])].map(({ place }) => place)
}

function threadFor(dispute: JudgedClaim, review: Review, scope: string, links: Links): NewThread | undefined {
  const { claim } = dispute
  const { path } = claim.statement.place
  const lines = placesOf(claim)
    .map((place) => review.lines.anchorOf(place))
    .find((anchor) => anchor?.path === path)
  if (review.unfetched.has(path) || !review.lines.isFileInDiff(path)) return undefined
  const text = adviceText(dispute, links)
  const bodyAt = (anchor: string): string =>
    withMarker({ kind: 'thread', anchor, notes: [keyOf(claim)], content: digestOf(text) }, scope, text)
  const bodyOnFile = bodyAt(ON_FILE)
  return { path, lines, body: lines ? bodyAt(digestOf(review.lines.headTextOf(lines))) : bodyOnFile, bodyOnFile }
}
