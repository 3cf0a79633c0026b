import {
  exitCodeOf,
  type Analysis,
  type Duplicate,
  type Evidence,
  type FileResult,
  type Finding,
  type Judgement,
  type Redundant,
  type Unused,
  type Vacuous,
  type Wording,
} from '../analysis/findings.js'
import { inReadingOrder } from '../analysis/order.js'
import { conflictEntry } from './conflict-json.js'
import { errorReport, located, namedValues, requirementEntry } from './entries.js'
import { describeJudgement, labelOf } from './evidence.js'
import type { ErrorReport, EvidenceEntry, GuaranteeEntry, LintReport, NeedlessEntry } from './reports.js'
import { adviceFor, countUnread, describe } from './sentences.js'

export function fileJson(result: FileResult): LintReport | ErrorReport {
  return result.kind === 'analysed'
    ? lintReport(result.analysis)
    : { ...errorReport(result.mistakes), spec: result.path }
}

export function filesJson(results: readonly FileResult[]): { ok: boolean; files: (LintReport | ErrorReport)[] } {
  return { ok: results.every((result) => exitCodeOf(result) === 0), files: results.map(fileJson) }
}

export function lintReport({ spec, findings, warnings, guarantees = [], stopped }: Analysis): LintReport {
  const home = spec.path
  const all = <Kind extends Finding['kind']>(kind: Kind): Extract<Finding, { kind: Kind }>[] =>
    findings.filter((finding): finding is Extract<Finding, { kind: Kind }> => finding.kind === kind)
  const needless = (finding: Vacuous | Duplicate | Redundant): NeedlessEntry => ({
    ...requirementEntry(finding.requirement, home),
    text: describe(finding),
    fix: adviceFor(finding),
  })
  const evidence = [...all('evidence'), ...warnings.filter((warning) => warning.kind === 'evidence')]
  const otherWarnings = warnings.filter(({ kind }) => kind !== 'evidence' && kind !== 'guarantee')
  return {
    ok: findings.length === 0 && !stopped,
    spec: home,
    conflicts: all('conflict').map((conflict) => conflictEntry(conflict, home)),
    gaps: all('gap').map((gap) => ({
      output: gap.of.name,
      ...located(gap.place, home),
      situation: namedValues(gap.situation),
      text: withAdvice(gap),
    })),
    misuse: all('misuse').map((misuse) => ({
      ...requirementEntry(misuse.requirement, home),
      symbols: misuse.events.map(({ name }) => name),
      text: withAdvice(misuse),
    })),
    wording: all('wording').map((wording) => ({
      ...located(wording.place, home),
      word: wording.word,
      kind: wordingKind(wording),
      text: withAdvice(wording),
      context: 'sentence' in wording.subject ? wording.subject.sentence : wording.subject.description,
    })),
    redundant: all('redundant').map(needless),
    duplicate: all('duplicate').map((duplicate) => ({ ...needless(duplicate), sameAs: duplicate.sameAs.id })),
    vacuous: all('vacuous').map(needless),
    unused: variantsLast(all('unused')).map((unused) => ({
      name: 'of' in unused ? unused.of.name : `${unused.enumeration.name}.${unused.variant}`,
      kind: 'of' in unused ? unused.of.role : 'variant',
      ...located(unused.place, home),
      text: describe(unused),
      fix: adviceFor(unused),
    })),
    evidence: inReadingOrder(spec, evidence).map((item) => evidenceEntry(item, home)),
    guarantees: guarantees.map((judgement) => guaranteeEntry(judgement, home)),
    warnings: otherWarnings.map((warning) => ({
      kind: warning.kind,
      ...located(warning.place, home),
      text: describe(warning),
    })),
    complete: !stopped,
    read: {
      requirements: spec.requirements.length,
      unread: countUnread(spec),
      inferred: spec.inferred,
    },
  }
}

function evidenceEntry(evidence: Evidence, home: string): EvidenceEntry {
  const { subject, place, status, severity } = evidence
  return { id: subject ? labelOf(subject) : '', ...located(place, home), status, severity, text: withAdvice(evidence) }
}

function guaranteeEntry(judgement: Judgement, home: string): GuaranteeEntry {
  return {
    ...requirementEntry(judgement.guarantee, home),
    status: judgement.status,
    by: judgement.status === 'proven' ? judgement.by.map(({ id }) => id) : [],
    counterexample: judgement.status === 'open' ? namedValues(judgement.counterexample) : [],
    text: describeJudgement(judgement),
  }
}

function variantsLast(unused: readonly Unused[]): Unused[] {
  return unused.toSorted((a, b) => Number('variant' in a) - Number('variant' in b))
}

function withAdvice(finding: Finding): string {
  return `${describe(finding)} ${adviceFor(finding)}`
}

function wordingKind({ fault }: Wording): LintReport['wording'][number]['kind'] {
  if (fault === 'vague' || fault === 'solution') return fault
  return fault === 'negated-trigger' ? 'negation' : 'form'
}
