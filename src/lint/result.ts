import { BadWaivers } from '../analysis/evidence/waivers.js'
import type { Judgement, Stop } from '../analysis/findings.js'
import type { LifeCycle } from '../analysis/life-cycle.js'
import { isAllDeclared } from '../analysis/plain/analyse.js'
import { NoSituation } from '../analysis/problem.js'
import type { Finding, Warning } from '../checks/items.js'
import { mistakeAbout, type Mistake } from '../markdown/place.js'
import { isInferred } from '../model/expression.js'
import type { Declaration, Remark, Requirement, Spec } from '../model/spec.js'

export interface Analysis {
  readonly spec: Spec
  /** Conflicts first, by size and then by line. The other kinds follow, each in reading order. */
  readonly findings: readonly Finding[]
  readonly warnings: readonly Warning[]
  /** Every guarantee that was judged. The open ones are also findings, and the vacuous ones warnings. */
  readonly guarantees?: readonly Judgement[]
  readonly lifeCycles?: readonly LifeCycle[]
  /** Why the search ended early, if it did. Such an analysis is never clean. */
  readonly stopped?: Stop
}

export type FileResult =
  | { readonly kind: 'analysed'; readonly path: string; readonly analysis: Analysis }
  | {
      readonly kind: 'unreadable'
      readonly path: string
      readonly mistakes: readonly Mistake[]
      /** The conflicts among the rules that could be read. Any other finding might be the doing of a rule that could not. */
      readonly partial?: Analysis
    }

/** 0 is clean, 1 is a finding, and 2 is "could not look". */
export type ExitCode = 0 | 1 | 2

export function exitCodeOf(result: FileResult): ExitCode {
  if (result.kind === 'unreadable') return 2
  const { findings, stopped } = result.analysis
  if (stopped) return findings.some(({ kind }) => kind === 'conflict') ? 1 : 2
  return findings.length > 0 ? 1 : 0
}

/** Whether finding no conflict proves that there is none, which takes names that are all declared. */
export function isExactSpec({ declarations, requirements }: Spec): boolean {
  return declarations.length > 0 && !declarations.some(isInferred) && !requirements.some((it) => it.inference?.proviso)
}

/** Those that its author declared, without the parts that come with them. */
export function declaredNamesOf({ declarations }: Spec): Declaration[] {
  return declarations.filter((of) => !isInferred(of) && !of.partOf)
}

export function analysesIn(results: readonly FileResult[]): Analysis[] {
  return results.flatMap((result) => (result.kind === 'analysed' ? result.analysis : []))
}

export function specsOf(analyses: readonly Analysis[]): Spec[] {
  return analyses.map(({ spec }) => spec)
}

/** Those that stand in its own file. */
export function ownRulesOf({ requirements, path }: Spec): Requirement[] {
  return requirements.filter(({ place }) => place.path === path)
}

/** The sentences that read like requirements, and were not checked. */
export function unreadIn({ remarks }: Spec): Extract<Remark, { kind: 'unread' }>[] {
  return remarks.filter((remark) => remark.kind === 'unread')
}

/** Its own rules that rest on a name which nobody declared. */
export function plainRulesIn(spec: Spec): Requirement[] {
  return ownRulesOf(spec).filter((rule) => !isAllDeclared(rule))
}

/** A file is missing or wrong. */
export class BadInput extends Error {
  readonly mistakes: readonly Mistake[]

  constructor(mistakes: readonly Mistake[]) {
    const [first] = mistakes
    super(first && `${first.path}:${first.line}: ${first.message}`)
    this.mistakes = mistakes
  }

  /** About a file as a whole. */
  static about(path: string, message: string): BadInput {
    return new BadInput([mistakeAbout(path, message)])
  }
}

/** The mistakes over which some work was given up. Undefined if the error is no fault of a file. */
export function mistakesIn(error: unknown): readonly Mistake[] | undefined {
  if (error instanceof NoSituation) return [error.mistake]
  return error instanceof BadInput || error instanceof BadWaivers ? error.mistakes : undefined
}
