// Where the tools that write plain specs keep them, and the lines that `paths` needs for those.

import { counted, listText } from '../common/text.js'
import { blocks, fence } from '../explain/markdown.js'
import { fileChangesOf, type ChangeSet } from './change.js'
import { parsePaths } from './policy.js'
import { fileName } from './render/links.js'

const MOST_FILES_NAMED = 3

/** `marker` is the folder by which a project shows that it uses the tool, and `specs` starts from the one that holds it. */
export const LAYOUTS = [
  { tool: 'Kiro', marker: '.kiro', specs: '.kiro/specs/**/{requirements,bugfix}.md' },
  { tool: 'OpenSpec', marker: 'openspec', specs: 'openspec/{specs,changes}/**/spec.md' },
  { tool: 'Spec Kit', marker: '.specify', specs: 'specs/**/spec.md' },
]

/** A line for `paths`. */
export interface PathsLine {
  readonly tool: string
  readonly glob: string
}

/** A line for each project that shows in these paths of files or folders. */
export function pathsLinesFor(paths: Iterable<string>): PathsLine[] {
  const lines = new Map<string, PathsLine>()
  for (const path of paths) {
    for (const { tool, marker, specs } of LAYOUTS) {
      const at = `/${path}`.indexOf(`/${marker}/`)
      if (at < 0) continue
      // A folder's name may mean something to a glob, or to YAML.
      const glob = path.slice(0, at).replace(/[^\w./-]/gu, '?') + specs
      lines.set(glob, { tool, glob })
    }
  }
  return [...lines.values()].sort((a, b) => (a.glob < b.glob ? -1 : 1))
}

/** The `paths` setting, in a form that suits both a workflow and the settings file. */
export function pathsInput(globs: readonly string[]): string[] {
  return ['paths: |', ...globs.map((glob) => `  ${glob}`)]
}

/** Says which lines to add to `paths`, in `home`, for the changed specs of a known tool. An excluded file gets no hint. */
export function pathsHint(change: ChangeSet, globs: readonly string[], home: string): string | undefined {
  const isSpec = parsePaths(globs.join('\n'))
  const { entries } = change.judged
  const changed = [...fileChangesOf(change).paths]
  const outside = changed.filter((path) => entries.has(path) && /\.md$/i.test(path) && !isSpec(path))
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
