/** The plain specs that a change leaves alone. Its plain rules are held against them, and they never fail it themselves. */
import { OutOfTime, startDeadline, type Limits } from '../analysis/deadline.js'
import { readSpec } from '../binding/read.js'
import { membersOf, type Warning } from '../checks/items.js'
import { plainRulesIn, type Analysis } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import type { Scope } from './scope.js'

export interface Neighbours {
  readonly read: readonly Spec[]
  /** The other specs that could not be read, and so may be plain too. */
  readonly unread: readonly string[]
}

export function neighboursOf(scope: Scope, limits: Limits): Neighbours {
  const { affected, others } = scope
  const isPlain = (spec: Spec | undefined): spec is Spec => spec !== undefined && plainRulesIn(spec).length > 0
  if (others.length === 0 || !affected.some((path) => isPlain(specAt(path, scope, limits))))
    return { read: [], unread: [] }
  const specs = others.map((path) => specAt(path, scope, limits))
  return { read: specs.filter(isPlain), unread: others.filter((_, index) => !specs[index]) }
}

/** Of a neighbour's analysis, only what it says about a rule in one of these files. */
export function partAbout(paths: ReadonlySet<string>, { spec, warnings }: Analysis): Analysis {
  const isAbout = (warning: Warning): boolean => membersOf(warning).some(({ place }) => paths.has(place.path))
  return { spec, findings: [], warnings: warnings.filter(isAbout) }
}

export function specAt(
  path: string,
  { contents, change }: Pick<Scope, 'contents' | 'change'>,
  limits: Limits,
): Spec | undefined {
  const content = contents.get(change.judged, path)
  if (!(content instanceof Uint8Array)) return undefined
  try {
    const options = { readFile: contents.readerOf(change.judged), checkpoint: startDeadline(limits) }
    const reading = readSpec(path, content, options)
    return reading.ok ? reading.spec : undefined
  } catch (error) {
    if (error instanceof OutOfTime) return undefined
    throw error
  }
}
