import { NoSituation } from '../analysis/assumptions.js'
import { OutOfTime, startDeadline, type Checkpoint, type Limits } from '../analysis/deadline.js'
import { BadWaivers } from '../analysis/evidence/waivers.js'
import type { Question } from '../analysis/findings.js'
import { questionsAcross } from '../analysis/plain/across.js'
import { projectsOf } from '../analysis/plain/projects.js'
import { inReadingOrder } from '../analysis/order.js'
import { studyOf, type Study } from '../analysis/study.js'
import { readSpec, type ReadFile, type ReadOptions } from '../binding/read.js'
import { checkOf, FINDING_KINDS, KINDS } from '../checks/items.js'
import { messageOf } from '../common/errors.js'
import { normalPath } from '../common/paths.js'
import type { Mistake } from '../markdown/place.js'
import type { Spec } from '../model/spec.js'
import { filesAnsweredFor, ownedPartOf, type IsChecked } from './ownership.js'
import type { Analysis, FileResult } from './result.js'
import { familiesOf, UnclearTimes, withSiblings } from './siblings.js'
import { withWaivers } from './waive.js'

export interface LintOptions extends Limits, Pick<ReadOptions, 'tolerates'> {
  /** Whether a file has a check of its own, besides those of this run. */
  readonly isSpec?: (path: string) => boolean
}

/** What belongs to the spec's own file. Throws `NoSituation` or `BadWaivers`. */
export function lintSpec(spec: Spec, limits: Limits = {}): Analysis {
  const isChecked = (): boolean => false
  return ownAnalysisOf(ownStudyOf(spec, isChecked, startDeadline(limits)), isChecked)
}

/** The same, with what belongs to the files that it includes. */
export function lintWhole(spec: Spec, checkpoint: Checkpoint): Analysis {
  const study = studyOf(spec, [...spec.files.values()], checkpoint)
  return withWaivers(analysisOf(study), study.files)
}

/** One result for each path, in order. The plain files of a project are compared, and so are files that set one included output. */
export function lintFiles(paths: readonly string[], readFile: ReadFile, options: LintOptions = {}): FileResult[] {
  const { tolerates, isSpec, ...limits } = options
  const named = new Set(paths.map(normalPath))
  const isChecked = (path: string): boolean => named.has(normalPath(path)) || isSpec?.(path) === true
  const results = new Map<string, FileResult>()
  const studies = new Map<string, Study>()
  for (const path of new Set(paths)) {
    const studied = studyFile(path, { readFile, tolerates, checkpoint: startDeadline(limits) }, isChecked)
    if ('spec' in studied) studies.set(path, studied)
    else results.set(path, studied)
  }
  for (const project of projectsOf([...studies.values()].map(({ spec }) => spec)))
    addQuestions(project, studies, startDeadline(limits))
  for (const [path, study] of studies) {
    try {
      results.set(path, { kind: 'analysed', path, analysis: ownAnalysisOf(study, isChecked, tolerates) })
    } catch (error) {
      results.set(path, unreadable(path, error))
    }
  }
  const analyses = [...results.values()].flatMap((result) => (result.kind === 'analysed' ? result.analysis : []))
  for (const family of familiesOf(analyses)) {
    try {
      for (const analysis of withSiblings(family, startDeadline(limits))) {
        results.set(analysis.spec.path, { kind: 'analysed', path: analysis.spec.path, analysis })
      }
    } catch (error) {
      for (const { spec } of family) results.set(spec.path, unreadable(spec.path, error))
    }
  }
  return paths.flatMap((path) => results.get(path) ?? [])
}

function studyFile(
  path: string,
  options: ReadOptions & { readonly readFile: ReadFile; readonly checkpoint: Checkpoint },
  isChecked: IsChecked,
): Study | FileResult {
  const { readFile, checkpoint } = options
  let content: ReturnType<ReadFile>
  try {
    content = readFile(path)
  } catch (error) {
    return refused(path, messageOf(error))
  }
  if (content === undefined) return refused(path, 'There is no such file.')
  try {
    const reading = readSpec(path, content, options)
    return reading.ok
      ? ownStudyOf(reading.spec, isChecked, checkpoint)
      : { kind: 'unreadable', path, mistakes: reading.mistakes }
  } catch (error) {
    return unreadable(path, error)
  }
}

/** A project that could not be compared in time leaves each of its files unfinished. */
function addQuestions(project: readonly Spec[], studies: Map<string, Study>, checkpoint: Checkpoint): void {
  let found: ReadonlyMap<string, readonly Question[]> | undefined
  try {
    found = questionsAcross(project, checkpoint)
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error
  }
  for (const study of project.flatMap(({ path }) => studies.get(path) ?? [])) {
    const { spec, questions, stopped } = study
    studies.set(spec.path, {
      ...study,
      questions: [...questions, ...(found?.get(spec.path) ?? [])],
      stopped: stopped ?? (found ? undefined : 'time-limit'),
    })
  }
}

function ownStudyOf(spec: Spec, isChecked: IsChecked, checkpoint: Checkpoint): Study {
  const own = [...spec.files.values()].filter(({ path }) => path === spec.path)
  const answersFor = filesAnsweredFor(spec, isChecked)
  return studyOf(spec, own, checkpoint, ({ place }) => answersFor.has(place.path))
}

function ownAnalysisOf(study: Study, isChecked: IsChecked, tolerates?: ReadOptions['tolerates']): Analysis {
  return withWaivers(ownedPartOf(analysisOf(study), isChecked), study.files, tolerates)
}

/** Runs every check. */
function analysisOf(study: Study): Analysis {
  const { spec, conflicts, guarantees, lifeCycles, stopped } = study
  const others = FINDING_KINDS.flatMap((kind) => (kind === 'conflict' ? [] : checkOf(kind).findings(study)))
  const warnings = KINDS.flatMap((kind) => checkOf(kind).warnings?.(study) ?? [])
  return {
    spec,
    findings: [...conflicts, ...inReadingOrder(spec, others)],
    warnings: inReadingOrder(spec, warnings),
    guarantees,
    lifeCycles,
    stopped,
  }
}

/** Any other error is a fault of ours, and must not pass for a fault of the file. */
function unreadable(path: string, error: unknown): FileResult {
  if (error instanceof NoSituation) return { kind: 'unreadable', path, mistakes: [error.mistake] }
  if (error instanceof BadWaivers || error instanceof UnclearTimes)
    return { kind: 'unreadable', path, mistakes: error.mistakes }
  if (error instanceof OutOfTime) return refused(path, `The file was not checked: ${error.message} while reading it.`)
  throw error
}

function refused(path: string, message: string): FileResult {
  const mistake: Mistake = { path, line: 1, column: 1, message }
  return { kind: 'unreadable', path, mistakes: [mistake] }
}
