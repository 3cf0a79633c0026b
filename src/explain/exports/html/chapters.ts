// The spec's headings, as the page has them: chapters for the contents list, and parts within those.

import type { Spec } from '../../../model/spec.js'
import type { Dossier } from '../dossier.js'
import { bySection, titleOf } from '../headings.js'

export interface Chapter {
  readonly anchor: string
  /** Undefined if the spec has no headings to tell its requirements apart. */
  readonly title: string | undefined
  readonly parts: readonly Part[]
  readonly dossiers: readonly Dossier[]
}

interface Part {
  readonly title: string | undefined
  readonly dossiers: readonly Dossier[]
}

export function chaptersOf(spec: Spec, dossiers: readonly Dossier[]): Chapter[] {
  const placed = dossiers.map((dossier) => ({ id: dossier.requirement.id, place: dossier.requirement.place, dossier }))
  const title = titleOf(spec)
  const sections = bySection(spec, placed).map(({ trail, items }) => ({
    trail: trail[0]?.text === title ? trail.slice(1) : trail,
    dossiers: items.map(({ dossier }) => dossier),
  }))
  // A heading over all of them would make one chapter of the lot, so it is left out.
  const [first] = sections
  const isShared = (depth: number): boolean =>
    sections.every(({ trail }) => trail.length > depth + 1 && trail[depth] === first?.trail[depth])
  let depth = 0
  while (first && isShared(depth)) depth++

  const runs: { head: { readonly text: string } | undefined; parts: Part[] }[] = []
  for (const { trail, dossiers: own } of sections) {
    const [head, ...inner] = trail.slice(depth)
    const part = { title: inner.map(({ text }) => text).join(' › ') || undefined, dossiers: own }
    const current = runs.at(-1)
    if (current && current.head === head) current.parts.push(part)
    else runs.push({ head, parts: [part] })
  }
  return runs.map(({ head, parts }, index) => ({
    anchor: `chapter_${index + 1}`,
    title: head?.text ?? (runs.length > 1 ? title : undefined),
    parts,
    dossiers: parts.flatMap((part) => part.dossiers),
  }))
}
