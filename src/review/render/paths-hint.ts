import { counted, listText } from '../../common/text.js'
import { blocks, fence } from '../../explain/markdown.js'
import { fileChangesOf, type ChangeSet } from '../change.js'
import { pathsInput, pathsLinesFor } from '../tool-layouts.js'
import { globsIn, parsePaths } from '../policy.js'
import { fileName } from './links.js'

const MOST_FILES_NAMED = 3

/** Says which lines `paths` lacks for the changed specs of a known tool. A file that it excludes is left in peace. */
export function pathsHint(change: ChangeSet, paths: string): string | undefined {
  const [globs, isSpec] = [globsIn(paths), parsePaths(paths)]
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
    `To check such files, give the action this in the workflow. The last ${lacking.length > 1 ? `${lacking.length} lines are` : 'line is'} new.`,
    fence(pathsInput([...globs, ...lacking.map(({ glob }) => glob)]).join('\n'), 'yaml'),
  )
}
