import { lazy } from '../common/lazy.js'
import type { Place } from '../markdown/place.js'
import { isInferred } from '../model/expression.js'
import type { SourceFile, Spec } from '../model/spec.js'
import { analyse, type ExactResults } from './analyse.js'
import { avoidedClashesIn } from './avoided.js'
import { inReportOrder } from './conflict/search.js'
import { inTime, type Checkpoint } from './deadline.js'
import { auditOf } from './evidence/audit.js'
import { Prover } from './evidence/guarantees.js'
import type { Conflict, Evidence, Judgement } from './findings.js'
import { lifeCyclesOf, type LifeCycle } from './life-cycle.js'
import { analyseInferred, isAllDeclared, type InferredResults } from './plain/analyse.js'
import { withFindingsInWords } from './plain/in-words.js'
import { isAboutStories, namesAMode, Stories } from './stories/stories.js'

/** All that was worked out about a spec. Each check takes its results from here. */
export interface Study extends ExactResults, InferredResults {
  readonly spec: Spec
  /** The files whose notes were judged. */
  readonly files: readonly SourceFile[]
  readonly evidence: readonly Evidence[]
  readonly guarantees: readonly Judgement[]
  readonly lifeCycles: readonly LifeCycle[]
}

/** Throws `NoSituation`. Running out of time loses nothing that was found until then. */
export function studyOf(
  spec: Spec,
  files: readonly SourceFile[],
  checkpoint: Checkpoint,
  isJudged = standsIn(files),
): Study {
  const results: ExactResults & InferredResults = spec.inferred
    ? analyseMixed(spec, checkpoint)
    : { ...analyse(spec, checkpoint), exceptions: [], questions: [] }
  let { conflicts, exceptions, stopped } = results
  let evidence: Evidence[] = []
  const guarantees: Judgement[] = []
  let lifeCycles: LifeCycle[] = []
  const finished = inTime(() => {
    evidence = files.flatMap((file) => auditOf(spec, file, checkpoint))
    // Without all the conflicts, a proof that rests on one could pass for sound.
    if (stopped) return
    const exact = declaredPartOf(spec)
    const certain = conflicts.filter(({ members }) => members.every(isAllDeclared))
    const prover = lazy(() => new Prover(exact, certain, checkpoint))
    const stories = lazy(() => new Stories(exact, certain, checkpoint))
    for (const guarantee of spec.guarantees.filter(isJudged)) {
      const inOneStep = guarantee.form ? undefined : prover().judge(guarantee)
      const judgement = isAboutStories(guarantee) ? stories().judge(guarantee, inOneStep) : inOneStep
      if (judgement) guarantees.push(judgement)
      else stopped = 'state-limit'
    }
    exceptions = [...exceptions, ...avoidedClashesIn(exact, certain, checkpoint)]
    lifeCycles = lifeCyclesOf(spec, conflicts, checkpoint)
    conflicts = conflicts.map((it) => (namesAMode(it.members) ? stories().withStory(it) : it))
  })
  if (finished === 'time-limit') stopped ??= finished
  return { ...results, spec, files, conflicts, exceptions, evidence, guarantees, lifeCycles, stopped }
}

/** Where names may be inferred, only clashes are looked for. The rest would drown the file. */
function analyseMixed(spec: Spec, checkpoint: Checkpoint): ExactResults & InferredResults {
  const exact = analyse(declaredPartOf(spec), checkpoint)
  const inferred = analyseInferred(spec, checkpoint)
  const conflicts = [...exact.conflicts.map(withoutSideEffects), ...inferred.conflicts]
  const stopped = exact.stopped ?? inferred.stopped
  const all = withFindingsInWords(spec, { ...inferred, conflicts, stopped }, checkpoint)
  const ordered = inReportOrder(all.conflicts, spec.requirements)
  return { ...all, conflicts: ordered, gaps: [], unused: [], needless: [], open: [] }
}

function withoutSideEffects(conflict: Conflict): Conflict {
  const repairs = conflict.repairs.map((repair) => ({
    ...repair,
    effects: { ...repair.effects, adds: repair.effects.adds.filter(({ kind }) => kind === 'conflict') },
  }))
  return { ...conflict, repairs }
}

/** The names that are declared, and the rules that have no others. */
export function declaredPartOf(spec: Spec): Spec {
  if (!spec.inferred) return spec
  const declarations = spec.declarations.filter((of) => !isInferred(of))
  return { ...spec, declarations, requirements: spec.requirements.filter(isAllDeclared) }
}

export function standsIn(files: readonly SourceFile[]): (item: { readonly place: Place }) => boolean {
  return ({ place }) => files.some(({ path }) => path === place.path)
}

/** By line, with the linted file first and then the files that it includes. Items of one line keep their order. */
export function inReadingOrder<Item extends { readonly place: Place }>(spec: Spec, items: readonly Item[]): Item[] {
  const ranks = new Map([...spec.files.keys()].map((path, i) => [path, path === spec.path ? -1 : i]))
  const rankOf = ({ path }: Place): number => ranks.get(path) ?? 0
  return items.toSorted(({ place: a }, { place: b }) => (a.path === b.path ? a.line - b.line : rankOf(a) - rankOf(b)))
}
