// Which plain files are held against each other, and which of their rules.

import { append, remembered } from '../../common/collections.js'
import { normalPath } from '../../common/paths.js'
import { fold } from '../../common/text.js'
import type { Spec } from '../../model/spec.js'

const TOOL_FOLDER = /(?:^|\/)(?:\.kiro|openspec|\.specify)\//
const ARCHIVE = /(?:^|\/)openspec\/changes\/archive\//
const CAPABILITY = /(?:^|\/)openspec\/(?:changes\/([^/]+)\/)?specs\/(.+)\/[^/]+$/
const PROJECT_ENTRY = /^["']?project["']?[ \t]*:[ \t]*["']?([^"'#\n]*[^"'#\s])/im

/** The specs of each project that has several. */
export function projectsOf(specs: readonly Spec[]): Spec[][] {
  return allProjectsOf(specs).filter(({ length }) => length > 1)
}

/** An archived change is history, and belongs to none. */
export function allProjectsOf(specs: readonly Spec[]): Spec[][] {
  const current = specs.filter(({ inferred, path }) => inferred && !ARCHIVE.test(normalPath(path)))
  const rootOf = ({ path }: Spec): string | undefined => {
    const match = TOOL_FOLDER.exec(normalPath(path))
    return match ? normalPath(path).slice(0, match.index) : undefined
  }
  const roots = [...new Set(current.flatMap((spec) => rootOf(spec) ?? []))].sort((a, b) => b.length - a.length)
  const projects = new Map<string, Spec[]>()
  for (const spec of current) {
    const name = PROJECT_ENTRY.exec(spec.files.get(spec.path)?.frontMatter?.text ?? '')?.[1]
    const root = rootOf(spec) ?? roots.find((folder) => normalPath(spec.path).startsWith(`${folder}/`)) ?? ''
    append(projects, name === undefined ? `folder ${root}` : `name ${name.toLowerCase()}`, spec)
  }
  return [...projects.values()]
}

/** Tells whether an open OpenSpec change among the specs replaces what stands under some headings of a spec. */
export function replacementsIn(specs: readonly Spec[]): (spec: Spec, headings: readonly string[], by: Spec) => boolean {
  const placeOf = ({ path }: Spec): { change: string | undefined; capability: string | undefined } => {
    const [, change, capability] = CAPABILITY.exec(normalPath(path)) ?? []
    return { change, capability }
  }
  const places = new Map(specs.map((spec) => [spec, placeOf(spec)]))
  const replaced = new Map<string, Set<string>>()
  for (const [spec, { change, capability }] of places) {
    if (change === undefined) continue
    const headings = remembered(replaced, change, () => new Set<string>())
    for (const heading of replacedHeadings(spec)) headings.add(`${capability ?? ''}\n${heading}`)
  }
  return (spec, headings, by) => {
    const [own, change] = [places.get(spec), places.get(by)?.change]
    if (change === undefined || own?.change !== undefined) return false
    return headings.some((heading) => replaced.get(change)?.has(`${own?.capability ?? ''}\n${nameIn(heading)}`))
  }
}

/** The requirements that its MODIFIED, REMOVED and RENAMED sections name. */
function replacedHeadings({ files, path }: Spec): string[] {
  let section: string | undefined
  return (files.get(path)?.lines ?? []).flatMap((line) => {
    if (/^##\s/.test(line)) section = /^##\s+(modified|removed|renamed)\b/i.exec(line)?.[1]?.toLowerCase()
    // What is removed may be a heading or a bullet, with `Requirement:` or without.
    const names = section === 'removed' || (section !== undefined && /^(?:###\s+|\W*FROM:\W*)requirement:/i.test(line))
    const name = names ? /^(?:[\s*+`#>-]|\d+[.)]\s|FROM:)*(.+)/i.exec(line)?.[1] : undefined
    return name === undefined ? [] : nameIn(name)
  })
}

function nameIn(heading: string): string {
  return fold(heading.replace(/[`*]/g, '').replace(/^requirement:/i, ''))
}
