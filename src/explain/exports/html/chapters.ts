// The spec's headings, as the page has them: chapters for the contents list, and parts within those.

import type { Spec } from '../../../model/spec.js'
import type { Dossier } from '../dossier.js'
import { bySection, titleOf } from '../headings.js'

export interface Chapter extends Part {
  readonly anchor: string
  readonly parts: readonly Part[]
}

interface Part {
  /** Undefined if the spec has no headings to tell its requirements apart. */
  readonly title: string | undefined
  readonly dossiers: readonly Dossier[]
}

export function chaptersOf(spec: Spec, dossiers: readonly Dossier[]): Chapter[] {
  const dossierOf = new Map(dossiers.map((dossier) => [dossier.requirement, dossier]))
  const title = titleOf(spec)
  const sections = bySection(spec).map(({ trail, items }) => ({
    trail: trail[0]?.text === title ? trail.slice(1) : trail,
    dossiers: items.flatMap((requirement) => dossierOf.get(requirement) ?? []),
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
