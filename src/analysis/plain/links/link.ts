import type { Bound, Term } from '../../../model/reading.js'
import type { Claim } from '../claims.js'

/** Why two responses are thought to be at odds. */
export type Ground = 'opposed' | 'values' | 'amounts' | 'only' | 'copy'

/** What English says of two claims of different rules. Whether the rules can hold together is for the solver. */
export interface Link {
  readonly claims: readonly [Claim, Claim]
  readonly ground: Ground
  /** Nobody would dispute this reading. */
  readonly isSure: boolean
  /** The link itself has shown that both speak of one case. */
  readonly isPlaced?: boolean
  /** What each claim says of one quantity. With none, the claims exclude each other outright. */
  readonly bounds?: readonly [Limit, Limit]
  /** The two pieces of text that differ. */
  readonly differs: readonly [string, string]
  /** The terms that say what is asked, and so do not limit where the claims apply. */
  readonly contested: readonly Term[]
}

export interface Limit {
  readonly bounds: readonly Bound[]
  /** The quantity lies within the bounds, and not outside them. */
  readonly isWithin: boolean
}

export function reversed(link: Link): Link {
  const { claims, bounds, differs } = link
  return {
    ...link,
    claims: [claims[1], claims[0]],
    differs: [differs[1], differs[0]],
    ...(bounds && { bounds: [bounds[1], bounds[0]] }),
  }
}

/** All of the response that a claim comes from, in the author's words. */
export function saying({ fact: { text, denial, subject, frame }, holds }: Claim): string {
  if (subject === '') return holds ? text : (denial ?? `not ${text}`)
  // `be retained` says nothing without its subject.
  const lead =
    /^(?:be|remain|stay)\b/i.test(text) || frame.terms.every(({ role }) => role === 'actor') ? `${subject} shall ` : ''
  return `${lead}${holds ? '' : 'not '}${text}`
}
