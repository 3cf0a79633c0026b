import { inTime, OutOfTime, startDeadline, type Checkpoint, type Limits } from '../analysis/deadline.js'
import { questionsInWordsAcross } from '../analysis/plain/in-words.js'
import { projectsOf } from '../analysis/plain/projects.js'
import { inReadingOrder, studyOf, type Study } from '../analysis/study.js'
import { readSpec, type ReadFile, type ReadOptions } from '../binding/read.js'
import { checkOf, FINDING_KINDS, KINDS } from '../checks/items.js'
import { normalPath } from '../common/paths.js'
import { messageOf } from '../common/text.js'
import { withMends } from '../editing/names/mends.js'
import { mistakeAbout, type Mistake } from '../markdown/place.js'
import type { Spec } from '../model/spec.js'
import { faultsAcross, withPairsSettled } from './overriding.js'
import { filesAnsweredFor, ownedPartOf, type IsChecked } from './ownership.js'
import { mistakesIn, type Analysis, type FileResult } from './result.js'
import { familiesOf, withSiblings } from './siblings.js'
import { withWaivers, type Tolerates } from './waive.js'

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
  const studies = new Map<string, Study>()
  const mistakes = new Map<string, readonly Mistake[]>()
  for (const path of new Set(paths)) {
    const studied = studyFile(path, { readFile, tolerates, checkpoint: startDeadline(limits) }, isChecked)
    if (studied.study) studies.set(path, studied.study)
    mistakes.set(path, studied.mistakes)
  }
  const faultsOf = faultsAcross([...studies.values()].map(({ spec }) => spec))
  for (const [path, study] of studies) {
    const { remarks, mistakes: cycles } = faultsOf(study.spec)
    if (remarks.length > 0)
      studies.set(path, { ...study, spec: { ...study.spec, remarks: [...study.spec.remarks, ...remarks] } })
    if (!mistakes.get(path)?.length) mistakes.set(path, cycles)
  }
  for (const project of projectsOf([...studies.values()].map(({ spec }) => spec)))
    addQuestions(project, studies, startDeadline(limits))
  const analyses = new Map<string, Analysis>()
  const attempt = (affected: readonly string[], work: () => readonly Analysis[]): void => {
    try {
      for (const analysis of work()) analyses.set(analysis.spec.path, analysis)
    } catch (error) {
      for (const path of affected) {
        analyses.delete(path)
        if (!mistakes.get(path)?.length) mistakes.set(path, blamedOn(path, error))
      }
    }
  }
  for (const [path, study] of studies) attempt([path], () => [ownAnalysisOf(study, isChecked, tolerates)])
  for (const family of familiesOf([...analyses.values()])) {
    const members = family.map(({ spec }) => spec.path)
    attempt(members, () => withSiblings(family, startDeadline(limits)))
  }
  return paths.map((path) => resultOf(path, analyses.get(path), mistakes.get(path) ?? []))
}

function resultOf(path: string, analysis: Analysis | undefined, mistakes: readonly Mistake[]): FileResult {
  if (analysis && mistakes.length === 0) return { kind: 'analysed', path, analysis }
  const findings = analysis?.findings.filter(({ kind }) => kind === 'conflict') ?? []
  const partial = analysis && findings.length > 0 && { partial: { spec: analysis.spec, findings, warnings: [] } }
  return { kind: 'unreadable', path, mistakes, ...partial }
}

/** A file with mistakes still has a study, of the rules that could be read. */
function studyFile(
  path: string,
  options: ReadOptions & { readonly readFile: ReadFile; readonly checkpoint: Checkpoint },
  isChecked: IsChecked,
): { readonly study?: Study | undefined; readonly mistakes: readonly Mistake[] } {
  const { readFile, checkpoint } = options
  let content: ReturnType<ReadFile>
  try {
    content = readFile(path)
  } catch (error) {
    return { mistakes: [mistakeAbout(path, messageOf(error))] }
  }
  if (content === undefined) return { mistakes: [mistakeAbout(path, 'There is no such file.')] }
  let mistakes: readonly Mistake[] = []
  try {
    const reading = readSpec(path, content, options)
    if (!reading.ok) mistakes = withMends(reading, options)
    const spec = reading.ok ? reading.spec : reading.partial
    return { study: spec && ownStudyOf(spec, isChecked, checkpoint), mistakes }
  } catch (error) {
    const found = blamedOn(path, error)
    return { mistakes: mistakes.length > 0 ? mistakes : found }
  }
}

/** A project that could not be compared in time leaves each of its files unfinished. */
function addQuestions(project: readonly Spec[], studies: Map<string, Study>, checkpoint: Checkpoint): void {
  const found = inTime(() => questionsInWordsAcross(project, checkpoint))
  for (const study of project.flatMap(({ path }) => studies.get(path) ?? [])) {
    const { spec, questions, stopped } = study
    if (found === 'time-limit') studies.set(spec.path, { ...study, stopped: stopped ?? found })
    else studies.set(spec.path, { ...study, questions: [...questions, ...(found.get(spec.path) ?? [])] })
  }
}

function ownStudyOf(spec: Spec, isChecked: IsChecked, checkpoint: Checkpoint): Study {
  const own = [...spec.files.values()].filter(({ path }) => path === spec.path)
  const answersFor = filesAnsweredFor(spec, isChecked)
  return studyOf(spec, own, checkpoint, ({ place }) => answersFor.has(place.path))
}

function ownAnalysisOf(study: Study, isChecked: IsChecked, tolerates?: Tolerates): Analysis {
  return withWaivers(ownedPartOf(analysisOf(withPairsSettled(study)), isChecked), study.files, tolerates)
}

/** Runs every check. */
function analysisOf(study: Study): Analysis {
  const { spec, conflicts, guarantees, lifeCycles, stopped } = study
  const others = FINDING_KINDS.flatMap((kind) => (kind === 'conflict' ? [] : checkOf(kind).findings(study)))
  const findings = [...conflicts, ...inReadingOrder(spec, others)]
  const warnings = KINDS.flatMap((kind) => checkOf(kind).warnings?.(study) ?? [])
  return { spec, findings, warnings: inReadingOrder(spec, warnings), guarantees, lifeCycles, stopped }
}

/** Any other error is a fault of ours, and must not pass for a fault of the file. */
function blamedOn(path: string, error: unknown): readonly Mistake[] {
  const mistakes = mistakesIn(error)
  if (mistakes) return mistakes
  if (error instanceof OutOfTime)
    return [mistakeAbout(path, `The file was not checked: ${error.message} while reading it.`)]
  throw error
}
