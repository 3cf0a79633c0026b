// How an analysis travels to the page's script. Only names, statements and findings go, and none of the file's other text.

import type { Dispute, Rulebook } from '../../../analysis/try-out.js'
import type { Bindings, Declaration } from '../../../model/spec.js'

const NOWHERE = { path: '', line: 0, endLine: 0 }

/** What a "Try it" button asks for. */
export interface Setup {
  /** Outputs among them are an outcome to try. */
  readonly given: Bindings
  /** The positions, in `Rulebook.requirements`, of rules whose conditions are to hold. */
  readonly triggers: readonly number[]
}

type PackedRulebook = Omit<Rulebook, 'declarations' | 'disputes'> & {
  readonly disputes: readonly (Omit<Dispute, 'members'> & { readonly members: readonly number[] })[]
}

/** JSON that can stand inside a script element. A name is its index. */
export function pack(data: unknown): string {
  return JSON.stringify(data, (key, value: unknown) => {
    if (key === 'of') return (value as Declaration).index
    return key === 'place' ? NOWHERE : key === 'notes' ? [] : value
  }).replaceAll('<', '\\u003c')
}

export function unpack(json: string, declarations: readonly Declaration[]): unknown {
  return JSON.parse(json, (key, value: unknown) => (key === 'of' ? declarations[value as number] : value))
}

export function packRulebook(rulebook: Rulebook): string {
  const positions = new Map(rulebook.requirements.map((claim, position) => [claim, position]))
  const disputes = rulebook.disputes.map((it) => ({ ...it, members: it.members.map((claim) => positions.get(claim)) }))
  return pack({ ...rulebook, disputes })
}

export function unpackRulebook(json: string): Rulebook {
  const { declarations } = JSON.parse(json) as Pick<Rulebook, 'declarations'>
  const packed = unpack(json, declarations) as PackedRulebook
  const disputes = packed.disputes.map((dispute) => ({
    ...dispute,
    members: dispute.members.flatMap((position) => packed.requirements[position] ?? []),
  }))
  return { ...packed, declarations, disputes }
}
