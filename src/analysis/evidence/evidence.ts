import type { SourceFile } from '../../language/spec.js'
import { OutOfTime, type Checkpoint } from '../deadline.js'
import type { Analysis, Conflict, Evidence, Finding, Judgement, Waiver, Warning } from '../findings.js'
import { inReadingOrder } from '../order.js'
import { auditOf } from './audit.js'
import { Prover } from './guarantees.js'
import { coverOf, isWaivable, requireReasons, waiversIn } from './waivers.js'

export interface Scope {
  /** The files whose notes and guarantees are judged. A waiver counts wherever it stands. */
  readonly files: readonly SourceFile[]
  /** Every conflict of the spec, including those that are left to an included file to report. */
  readonly conflicts: readonly Conflict[]
}

/** Adds what the notes and guarantees show, and applies the waivers. Throws `BadWaivers`. */
export function withEvidence(analysis: Analysis, scope: Scope, checkpoint: Checkpoint): Analysis {
  const waivers = waiversIn(analysis.spec)
  requireReasons(waivers)
  const judged = withJudgements(analysis, scope, checkpoint)
  return waivers.length > 0 ? withWaivers(judged, waivers, scope) : judged
}

function withJudgements(analysis: Analysis, { files, conflicts }: Scope, checkpoint: Checkpoint): Analysis {
  const { spec } = analysis
  let { stopped } = analysis
  let evidence: Evidence[] = []
  const guarantees: Judgement[] = []
  try {
    evidence = files.flatMap((file) => auditOf(spec, file, checkpoint))
    // Without all the conflicts, a proof that rests on one could pass for sound.
    let prover: Prover | undefined
    for (const guarantee of stopped ? [] : spec.guarantees.filter(standsIn(files)))
      guarantees.push((prover ??= new Prover(spec, conflicts, checkpoint)).judge(guarantee))
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error
    stopped ??= 'time-limit'
  }
  if (evidence.length + guarantees.length === 0) return { ...analysis, stopped }
  const findings = [
    ...analysis.findings,
    ...guarantees.filter((judgement) => judgement.status === 'open'),
    ...evidence.filter(({ severity }) => severity === 'blocker'),
  ]
  const warnings = [
    ...analysis.warnings,
    ...guarantees.filter((judgement) => judgement.status === 'vacuous'),
    ...evidence.filter(({ severity }) => severity === 'warning'),
  ]
  return inOrder({ spec, findings, warnings, guarantees, stopped })
}

function withWaivers(analysis: Analysis, waivers: readonly Waiver[], { files }: Scope): Analysis {
  const { spec, stopped } = analysis
  const covering = coverOf(waivers)
  const idle = new Set(waivers.filter(({ note }) => standsIn(files)(note)))
  const waived: Warning[] = []
  const stands = (item: Finding | Warning): boolean => {
    if (!isWaivable(item)) return true
    const cover = covering(item)
    for (const waiver of cover) idle.delete(waiver)
    if (cover[0]) waived.push({ kind: 'waived', place: item.place, item, waiver: cover[0] })
    return cover.length === 0
  }
  const [findings, warnings] = [analysis.findings.filter(stands), analysis.warnings.filter(stands)]

  // A file that only declares has no findings. Its waivers are there for the files that include it.
  const onlyDeclares = !spec.requirements.some(standsIn(files))
  const unmatched = [...idle]
    .filter(({ subject }) => !stopped && ('sentence' in subject || !onlyDeclares))
    .map(({ subject, note, waives }): Evidence => {
      return { kind: 'evidence', place: note.place, subject, severity: 'warning', status: 'unmatched', waives }
    })
  return inOrder({ ...analysis, findings, warnings: [...warnings, ...waived, ...unmatched] })
}

function standsIn(files: readonly SourceFile[]): (item: Pick<Finding, 'place'>) => boolean {
  return ({ place }) => files.some(({ path }) => path === place.path)
}

function inOrder(analysis: Analysis): Analysis {
  const { spec, findings, warnings } = analysis
  const conflicts = findings.filter(({ kind }) => kind === 'conflict')
  const others = findings.filter(({ kind }) => kind !== 'conflict')
  return {
    ...analysis,
    findings: [...conflicts, ...inReadingOrder(spec, others)],
    warnings: inReadingOrder(spec, warnings),
  }
}
