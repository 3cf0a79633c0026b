import type { Place } from '../markdown/place.js'
import type { SourceFile, Spec } from '../model/spec.js'
import { analyse, type ExactResults } from './analyse.js'
import { OutOfTime, type Checkpoint } from './deadline.js'
import { auditOf } from './evidence/audit.js'
import { Prover } from './evidence/guarantees.js'
import type { Evidence, Exception, Judgement } from './findings.js'
import { analyseInferred } from './inferred/analyse.js'

/** All that was worked out about a spec. Each check takes its results from here. */
export interface Study extends ExactResults {
  readonly spec: Spec
  /** The files whose notes and guarantees were judged. */
  readonly files: readonly SourceFile[]
  readonly exceptions: readonly Exception[]
  readonly evidence: readonly Evidence[]
  readonly guarantees: readonly Judgement[]
}

const NOTHING = { gaps: [], unused: [], needless: [], open: [], exceptions: [] }

/** Throws `NoSituation`. Running out of time loses nothing that was found until then. */
export function studyOf(spec: Spec, files: readonly SourceFile[], checkpoint: Checkpoint): Study {
  const results = { ...NOTHING, ...(spec.inferred ? analyseInferred : analyse)(spec, checkpoint) }
  let { stopped } = results
  let evidence: Evidence[] = []
  const guarantees: Judgement[] = []
  try {
    evidence = files.flatMap((file) => auditOf(spec, file, checkpoint))
    // Without all the conflicts, a proof that rests on one could pass for sound.
    let prover: Prover | undefined
    for (const guarantee of stopped ? [] : spec.guarantees.filter(standsIn(files)))
      guarantees.push((prover ??= new Prover(spec, results.conflicts, checkpoint)).judge(guarantee))
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error
    stopped ??= 'time-limit'
  }
  return { ...results, spec, files, evidence, guarantees, stopped }
}

export function standsIn(files: readonly SourceFile[]): (item: { readonly place: Place }) => boolean {
  return ({ place }) => files.some(({ path }) => path === place.path)
}
