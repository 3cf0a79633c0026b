import { counted, listText } from '../../common/text.js'
import { blocks, fence } from '../../explain/markdown.js'
import { fileChangesOf, type ChangeSet } from '../change.js'
import { pathsInput, pathsLinesFor } from '../tool-layouts.js'
import { parsePaths } from '../policy.js'
import { fileName } from './links.js'

const MOST_FILES_NAMED = 3

/** Says which lines to add to `paths`, in `home`, for the changed specs of a known tool. An excluded file gets no hint. */
export function pathsHint(change: ChangeSet, globs: readonly string[], home: string): string | undefined {
  const isSpec = parsePaths(globs.join('\n'))
  const { entries } = change.judged
  const outside = [...fileChangesOf(change).paths].filter(
    (path) => entries.has(path) && /\.md$/i.test(path) && !isSpec(path),
  )
  if (outside.length === 0) return undefined
  const lacking = pathsLinesFor(entries.keys())
    .map((line) => ({ ...line, files: outside.filter(parsePaths([...globs, line.glob].join('\n'))) }))
    .filter(({ files }) => files.length > 0)
  if (lacking.length === 0) return undefined

  const files = [...new Set(lacking.flatMap((line) => line.files))]
  const tools = listText([...new Set(lacking.map(({ tool }) => tool))], 'and')
  const named =
    files.slice(0, MOST_FILES_NAMED).map(fileName).join(', ') + (files.length > MOST_FILES_NAMED ? ', …' : '')
  return blocks(
    `**Not checked: ${counted(files.length, `changed ${tools} spec`)} outside \`paths\`** (${named}).`,
    `To check such files, put this in ${home}. The last ${lacking.length > 1 ? `${lacking.length} lines are` : 'line is'} new.`,
    fence(pathsInput([...globs, ...lacking.map(({ glob }) => glob)]).join('\n'), 'yaml'),
  )
}
