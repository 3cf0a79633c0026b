import { messageOf } from '../language/errors.js'
import { readSpec, type ReadFile } from '../language/read.js'
import type { Mistake, Spec } from '../language/spec.js'
import { analyse } from './analyse.js'
import { NoSituation } from './assumptions.js'
import { OutOfTime, startDeadline, type Checkpoint, type Limits } from './deadline.js'
import { withEvidence } from './evidence/evidence.js'
import { BadWaivers } from './evidence/waivers.js'
import type { Analysis, Conflict, FileResult } from './findings.js'
import { ownedPartOf } from './includes/ownership.js'
import { familiesOf, withSiblingConflicts } from './includes/siblings.js'
import { analyseInferred } from './inferred/analyse.js'

/** What belongs to the spec's own file. Throws `NoSituation` or `BadWaivers`. */
export function lintSpec(spec: Spec, limits: Limits = {}): Analysis {
  return lint(spec, startDeadline(limits))
}

/** The same, with what belongs to the files that it includes. */
export function lintWhole(spec: Spec, checkpoint: Checkpoint): Analysis {
  const whole = analyseWhole(spec, checkpoint)
  return withEvidence(whole, { files: [...spec.files.values()], conflicts: conflictsOf(whole) }, checkpoint)
}

/** One result for each path, in order. Files that set the same included output are also analysed together. */
export function lintFiles(paths: readonly string[], readFile: ReadFile, limits: Limits = {}): FileResult[] {
  const results = new Map([...new Set(paths)].map((path) => [path, lintFile(path, readFile, startDeadline(limits))]))
  const analyses = [...results.values()].flatMap((result) => (result.kind === 'analysed' ? result.analysis : []))
  for (const family of familiesOf(analyses)) {
    try {
      for (const analysis of withSiblingConflicts(family, startDeadline(limits))) {
        results.set(analysis.spec.path, { kind: 'analysed', path: analysis.spec.path, analysis })
      }
    } catch (error) {
      for (const { spec } of family) results.set(spec.path, unreadable(spec.path, error))
    }
  }
  return paths.flatMap((path) => results.get(path) ?? [])
}

function lint(spec: Spec, checkpoint: Checkpoint): Analysis {
  const whole = analyseWhole(spec, checkpoint)
  const files = [...spec.files.values()].filter(({ path }) => path === spec.path)
  return withEvidence(spec.inferred ? whole : ownedPartOf(whole), { files, conflicts: conflictsOf(whole) }, checkpoint)
}

function analyseWhole(spec: Spec, checkpoint: Checkpoint): Analysis {
  return spec.inferred ? analyseInferred(spec, checkpoint) : analyse(spec, checkpoint)
}

function conflictsOf({ findings }: Analysis): Conflict[] {
  return findings.filter((finding) => finding.kind === 'conflict')
}

function lintFile(path: string, readFile: ReadFile, checkpoint: Checkpoint): FileResult {
  let content: ReturnType<ReadFile>
  try {
    content = readFile(path)
  } catch (error) {
    return refused(path, messageOf(error))
  }
  if (content === undefined) return refused(path, 'There is no such file.')
  try {
    const reading = readSpec(path, content, { readFile, checkpoint })
    if (!reading.ok) return { kind: 'unreadable', path, mistakes: reading.mistakes }
    return { kind: 'analysed', path, analysis: lint(reading.spec, checkpoint) }
  } catch (error) {
    return unreadable(path, error)
  }
}

/** Any other error is a fault of ours, and must not pass for a fault of the file. */
function unreadable(path: string, error: unknown): FileResult {
  if (error instanceof NoSituation) return { kind: 'unreadable', path, mistakes: [error.mistake] }
  if (error instanceof BadWaivers) return { kind: 'unreadable', path, mistakes: error.mistakes }
  if (error instanceof OutOfTime) return refused(path, `The file was not checked: ${error.message} while reading it.`)
  throw error
}

function refused(path: string, message: string): FileResult {
  const mistake: Mistake = { path, line: 1, column: 1, message }
  return { kind: 'unreadable', path, mistakes: [mistake] }
}
