// Edits to what a plain requirement demands. Each has been read back, and it is for the caller to prove it.

import type { Range } from '../markdown/inline.js'
import type { Splice } from '../markdown/passage.js'
import type { Edit } from '../markdown/place.js'
import type { Origin, Requirement, Spec } from '../model/spec.js'
import { editWithin, rangesOf, typedLike, type WordChange } from './markup.js'
import { removalOfBullets } from './removal.js'
import { partsOf, rereadPlain, wordsAfter, wordsOfPart, type PlainRequirement } from './reread.js'

export interface Revised {
  readonly requirement: PlainRequirement
  readonly edit: Edit
}

/** The requirement with a value of `source` in place of its own, for each place where its response has that. */
export function* withValue(
  spec: Spec,
  requirement: PlainRequirement,
  { was = '', now }: WordChange,
  source: Requirement,
): Generator<Revised> {
  const { inference, layout } = requirement
  const sources = partsOf(source).map(({ passage }) => passage)
  const text = typedLike(now, sources)
  for (const part of partsOf(requirement).slice(inference.scenario ? inference.provenance.said.length : 0)) {
    const { passage, end } = part
    const from = part === requirement.origin ? layout.subject : part.from
    for (const found of rangesOf(was, passage.text.slice(from, end))) {
      const range = { start: from + found.start, end: from + found.end }
      const isCode = passage.codeSpans.some((code) => code.start <= range.start && range.end <= code.end)
      const splices = isCode ? [{ ...range, text: now }] : [differingPart(range, passage.text, text)]
      const revised = rereadPlain(spec, requirement, wordsAfter(requirement, part, splices))
      const edit = editWithin(passage, part, splices)
      if (revised && edit) yield { requirement: revised, edit }
    }
  }
}

/** Words that stay are not touched, so that any emphasis on them stays too. */
function differingPart({ start, end }: Range, source: string, text: string): Splice {
  const [ours, theirs] = [source.slice(start, end).split(/(?<=\s)/), text.split(/(?<=\s)/)]
  while (Math.min(ours.length, theirs.length) > 1 && ours[0] === theirs[0]) {
    start += ours.shift()?.length ?? 0
    theirs.shift()
  }
  return { start, end, text: theirs.join('') }
}

/** The bullets that complete its sentence. */
export function bulletsOf(requirement: PlainRequirement): readonly Origin[] {
  return requirement.inference.scenario ? [] : partsOf(requirement).slice(1)
}

export function keepingBullets(
  spec: Spec,
  requirement: PlainRequirement,
  kept: readonly Origin[],
): PlainRequirement | undefined {
  const parts = [requirement.origin, ...kept].map((part) => wordsOfPart(part))
  return rereadPlain(spec, requirement, parts)
}

/** Undefined unless some of its bullets go and some stay. */
export function withoutBullets(spec: Spec, rule: PlainRequirement, gone: readonly Origin[]): Revised | undefined {
  const kept = bulletsOf(rule).filter((bullet) => !gone.includes(bullet))
  const revised = kept.length > 0 && gone.length > 0 ? keepingBullets(spec, rule, kept) : undefined
  return revised && { requirement: revised, edit: removalOfBullets(bulletsOf(rule), gone) }
}
