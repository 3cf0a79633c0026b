import { lastAtMost } from '../../common/search.js'
import type { Place } from '../../markdown/place.js'
import type { SourceFile, Spec } from '../../model/spec.js'

interface Heading {
  readonly line: number
  readonly level: number
  readonly text: string
}

/** The spec's top heading, or else its file's name. */
export function titleOf({ files, path }: Spec): string {
  const title = headingsOf(files.get(path)).find(({ level }) => level === 1)
  return title?.text ?? path.replace(/.*\//, '')
}

/** Runs of statements that stand under one heading. A heading that names a single statement, by its id, is passed over. */
export function bySection<Item extends { readonly id: string; readonly place: Place }>(
  { files }: Spec,
  items: readonly Item[],
): { readonly title: string | undefined; readonly items: Item[] }[] {
  const ids = new Set(items.map(({ id }) => id))
  const isSection = ({ text }: Heading): boolean => !ids.has(text.replace(/^\[|[\]:.]*(?:\s.*)?$/g, ''))
  const headings = new Map([...files].map(([path, file]) => [path, headingsOf(file).filter(isSection)]))
  const sections: { heading: Heading | undefined; items: Item[] }[] = []
  for (const item of items) {
    const inFile = headings.get(item.place.path) ?? []
    const heading = inFile[lastAtMost(inFile.length, (index) => inFile[index]?.line ?? 0, item.place.line)]
    const current = sections.at(-1)
    if (current && current.heading === heading) current.items.push(item)
    else sections.push({ heading, items: [item] })
  }
  return sections.map(({ heading, items: run }) => ({ title: heading?.text, items: run }))
}

function headingsOf(file: SourceFile | undefined): Heading[] {
  const bodyStart = file?.frontMatter?.place.endLine ?? 0
  let isInFence = false
  return (file?.lines ?? []).flatMap((line, index) => {
    if (/^\s*(?:```|~~~)/.test(line)) isInFence = !isInFence
    const [, marks, words = ''] = isInFence || index < bodyStart ? [] : (/^ {0,3}(#{1,6})\s(.*)/.exec(line) ?? [])
    const text = words.replace(/[*`]/g, '').trim().replace(/ #+$/, '')
    return marks && text !== '' ? { line: index + 1, level: marks.length, text } : []
  })
}
