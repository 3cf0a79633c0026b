// The plain text of a run: its sections by project, and which of their blocks are changed.

import { isAllDeclared } from '../../analysis/plain/analyse.js'
import { allProjectsOf, replacementsIn } from '../../analysis/plain/projects.js'
import { groupBy, indexBy } from '../../common/collections.js'
import { digestOf } from '../../common/digest.js'
import type { Spec } from '../../model/spec.js'
import { sectionsOf, titleOf, type Block, type TextSection } from './sections.js'

export interface Corpus {
  /** Text is held only against that of its own project. History, and what an open change replaces, is in none. */
  readonly projects: readonly (readonly TextSection[])[]
  readonly changed: ReadonlySet<Block>
  /** Whether an open OpenSpec change replaces one of the two by the other. */
  readonly areVersions: (one: TextSection, other: TextSection) => boolean
}

/** `edited` are the specs that a change affects, as they are and as the base has them. With none, all text is changed. */
export function corpusOf(specs: readonly Spec[], edited?: Record<'now' | 'before', readonly Spec[]>): Corpus {
  const groups = allProjectsOf(specs).map((project) => ({ project, sections: sectionsIn(project) }))
  const isEdited = new Set(edited?.now ?? specs)
  const blocks = groups.flatMap(({ sections }) => sections.flatMap((it) => (isEdited.has(it.spec) ? it.blocks : [])))
  const earlier = sectionsIn(allProjectsOf(edited?.before ?? []).flat()).flatMap((it) => it.blocks)
  const changed = newAmong(blocks, earlier)

  const replaces = replacementsIn(specs)
  const replacerTestOf = ({ spec, blocks: [first] }: TextSection): ((by: Spec) => boolean) => {
    const headings = [...first.headings, first].map(titleOf)
    return (by) => replaces(spec, headings, by)
  }
  const projects = groups.map(({ project, sections }) =>
    sections.filter((section) => {
      const replacers = project.filter(replacerTestOf(section))
      // Someone may still edit a requirement that another's open change is to replace.
      const isLive = section.blocks.some((block) => changed.has(block)) && !replacers.some((it) => isEdited.has(it))
      return replacers.length === 0 || isLive
    }),
  )
  const isReplacedBy = (one: TextSection, other: TextSection): boolean => replacerTestOf(one)(other.spec)
  return { projects, changed, areVersions: (one, other) => isReplacedBy(one, other) || isReplacedBy(other, one) }
}

/** An included file with plain rules is read once, and as its own spec if it is one. */
function sectionsIn(specs: readonly Spec[]): TextSection[] {
  const included = specs.flatMap((spec) => plainPathsOf(spec).map((path) => [path, spec] as const))
  const owners = new Map([...included, ...specs.map((spec) => [spec.path, spec] as const)])
  return [...owners].flatMap(([path, spec]) => sectionsOf(spec, path))
}

function plainPathsOf({ requirements, files }: Spec): string[] {
  return files.size > 1 ? requirements.flatMap((rule) => (isAllDeclared(rule) ? [] : rule.place.path)) : []
}

/** Words that only moved, or were wrapped or numbered anew, are not changed. Words that stand once more than before are. */
function newAmong(blocks: readonly Block[], earlier: readonly Block[]): Set<Block> {
  const now = indexBy(blocks, ({ kind, words }) => (kind === 'note' ? [] : [words]))
  const before = groupBy(earlier, ({ words }) => words)
  const added = [...now].flatMap(([words, copies]) => {
    const known = before.get(words) ?? []
    if (copies.length <= known.length) return []
    const fresh = copies.filter(({ key, place }) => !known.some((it) => it.key === key && it.place.path === place.path))
    return fresh.length > 0 ? fresh : copies
  })
  return new Set(added)
}

/** The same for as long as a section has the same words and the same changed blocks. It is stored in comments. */
export function keyOfSection({ blocks }: TextSection, { changed }: Corpus): string {
  const parts = blocks.flatMap((block) => (block.kind === 'note' ? [] : `${changed.has(block) ? '+' : ''}${block.key}`))
  return digestOf(blocks[0].place.path, ...parts)
}
