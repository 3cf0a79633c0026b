import { remembered } from '../../common/collections.js'
import { fileName } from '../../common/paths.js'
import { lastAtMost } from '../../common/search.js'
import { oneLine } from '../../common/text.js'
import { documentOf } from '../../markdown/document.js'
import type { Passage } from '../../markdown/passage.js'
import type { Requirement, SourceFile, Spec } from '../../model/spec.js'

interface Heading {
  readonly line: number
  readonly level: number
  readonly text: string
  readonly parent: Heading | undefined
}

/** A run of requirements that stand under one heading. */
export interface Section {
  /** The headings that say what it is about, outermost first. The same objects for the same headings. */
  readonly trail: readonly { readonly text: string }[]
  /** The last of those. */
  readonly title: string | undefined
  readonly items: Requirement[]
}

/** Headings that say nothing of the subject, since templates put them over every list of requirements. */
const SAYS_NOTHING = /^(?:[\d.]+\s+)?(?:acceptance criteria|requirements|scenarios|rules)\s*(?:\(EARS[^)]*\))?:?$/i

const PASSAGES = new WeakMap<SourceFile, readonly Passage[]>()
const HEADINGS = new WeakMap<SourceFile, readonly Heading[]>()

/** The spec's top heading, or else its file's name. */
export function titleOf({ files, path }: Spec): string {
  const file = files.get(path)
  return (file && headingsOf(file).find(({ level }) => level === 1)?.text) ?? fileName(path)
}

/** A heading that names a single statement, by its id, is passed over. */
export function bySection({ files, requirements }: Spec): Section[] {
  const ids = new Set(requirements.map(({ id }) => id))
  const isTelling = ({ text }: Heading): boolean =>
    !SAYS_NOTHING.test(text) && !ids.has(text.replace(/^\[|[\]:.]*(?:\s.*)?$/g, ''))
  const sections: Section[] = []
  for (const item of requirements) {
    const file = files.get(item.place.path)
    const headings = file ? headingsOf(file) : []
    const nearest = headings[lastAtMost(headings.length, (index) => headings[index]?.line ?? 0, item.place.line)]
    const trail = trailTo(nearest).filter(isTelling)
    const current = sections.at(-1)
    if (current && current.trail.at(-1) === trail.at(-1)) current.items.push(item)
    else sections.push({ trail, title: trail.at(-1)?.text, items: [item] })
  }
  return sections
}

function trailTo(heading: Heading | undefined): Heading[] {
  return heading ? [...trailTo(heading.parent), heading] : []
}

export function passagesOf(file: SourceFile): readonly Passage[] {
  return remembered(PASSAGES, file, () => documentOf(file.path, file.lines, () => undefined).passages)
}

function headingsOf(file: SourceFile): readonly Heading[] {
  return remembered(HEADINGS, file, () => {
    const headings: Heading[] = []
    for (const { kind, line, level = 1, text } of passagesOf(file)) {
      if (kind !== 'heading' || text.trim() === '') continue
      const parent = trailTo(headings.at(-1)).findLast((outer) => outer.level < level)
      headings.push({ line, level, text: oneLine(text), parent })
    }
    return headings
  })
}
