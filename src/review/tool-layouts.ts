/** Where the tools that write plain specs keep them. */

export interface ToolLayout {
  readonly tool: string
  /** The folder by which a project shows that it uses the tool. */
  readonly marker: string
  /** Its specs, from the folder that holds the marker. */
  readonly specs: string
}

export const LAYOUTS: readonly ToolLayout[] = [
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
