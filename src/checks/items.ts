// What the list of checks gives to the rest of the product, which need not know one kind from another.

import type { Waiver } from '../analysis/evidence/waivers.js'
import type { Annotated } from '../analysis/findings.js'
import type { Study } from '../analysis/study.js'
import type { Place } from '../markdown/place.js'
import type { Statement } from '../model/spec.js'
import type { BlockingCheck, Check } from './check.js'
import { CHECKS } from './list.js'

type AnyCheck = (typeof CHECKS)[keyof typeof CHECKS]
type FindingOf<C> = C extends { readonly findings: (study: Study) => readonly (infer Found)[] } ? Found : never
type WarningOf<C> = C extends { readonly warnings?: (study: Study) => readonly (infer Found)[] } ? Found : never

export type Finding = FindingOf<AnyCheck>
export type Waivable = Finding | WarningOf<AnyCheck>

/** A result that someone has accepted. */
export interface Waived {
  readonly kind: 'waived'
  readonly place: Place
  readonly item: Waivable
  readonly waiver: Waiver
}

export type Warning = WarningOf<AnyCheck> | Waived
export type Item = Finding | Warning

const waived: Check<Waived> = {
  heading: 'Waived',
  meaning: 'A finding that someone has accepted, for a stated reason.',
  describe: ({ item, waiver }) => `${describe(item)} This is waived: ${waiver.reason}`,
  members: ({ item }) => membersOf(item),
  details: ({ item }) => [item.kind, ...detailsOf(item)],
}

/** A kind that is listed under another's name does not compile. */
const BY_KIND: { readonly [Kind in Item['kind']]: Check<Extract<Item, { kind: Kind }>> } = { ...CHECKS, waived }

export const KINDS = Object.keys(BY_KIND) as readonly Item['kind'][]
export const FINDING_KINDS = KINDS.filter((kind): kind is Finding['kind'] => 'findings' in BY_KIND[kind])

/** Give it only items of that kind. The compiler cannot tie the two together. */
export function checkOf(kind: Finding['kind']): BlockingCheck<Finding, Warning>
export function checkOf(kind: Item['kind']): Check<Item> & Partial<BlockingCheck<Finding, Warning>>
export function checkOf(kind: Item['kind']): unknown {
  return BY_KIND[kind]
}

/** What is wrong, as plain text with nothing escaped. */
export function describe(item: Item): string {
  return checkOf(item.kind).describe(item)
}

export function adviceFor(finding: Finding): string {
  return checkOf(finding.kind).advise(finding)
}

/** The statements that take part. */
export function membersOf(item: Item): readonly Statement[] {
  return checkOf(item.kind).members?.(item) ?? []
}

/** What tells it from another of its kind with the same members. */
export function detailsOf(item: Item): readonly string[] {
  return checkOf(item.kind).details?.(item) ?? []
}

/** What an item is about, which is where a waiver of it can stand. */
export function subjectsOf(item: Item): readonly Annotated[] {
  return checkOf(item.kind).waivedUnder?.(item) ?? []
}

/** Requirements that are at odds, for certain or not. */
export type Disagreement = Extract<Item, { kind: 'conflict' | 'exception' | 'question' }>

export function isDisagreement(item: Item): item is Disagreement {
  return ['conflict', 'exception', 'question'].includes(item.kind)
}
