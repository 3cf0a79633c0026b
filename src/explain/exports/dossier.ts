import { signaturesOf, type Signature } from '../../analysis/evidence/audit.js'
import { checksOf, undressed, withKey } from '../../analysis/evidence/notes.js'
import type { Annotated } from '../../analysis/findings.js'
import { isDisagreement, membersOf, subjectsOf, type Finding, type Warning } from '../../checks/items.js'
import { indexBy } from '../../common/collections.js'
import type { Analysis } from '../../lint/result.js'
import type { Requirement, Statement } from '../../model/spec.js'
import { readable } from './note-text.js'

/** All that is known about one requirement. */
export interface Dossier {
  readonly requirement: Requirement
  readonly pattern: (typeof PATTERNS)[keyof typeof PATTERNS] | 'ubiquitous' | 'complex'
  /** `unfinished` stands in for `clean` when the analysis stopped early. */
  readonly status: 'conflict' | 'finding' | 'warning' | 'unfinished' | 'clean'
  readonly reasons: readonly string[]
  readonly sources: readonly string[]
  readonly signatures: readonly Signature[]
  readonly checks: readonly { readonly command: string; readonly failsWhen: string | undefined }[]
  readonly findings: readonly Finding[]
  readonly warnings: readonly Warning[]
  readonly proves: readonly Statement[]
}

const PATTERNS = {
  while: 'state-driven',
  when: 'event-driven',
  if: 'unwanted behaviour',
  where: 'optional feature',
} as const

export function dossiersOf({ spec, findings, warnings, guarantees = [], stopped }: Analysis): Dossier[] {
  const [findingsOn, warningsOn] = [indexBy(findings, concernedBy), indexBy(warnings, concernedBy)]
  const proofsWith = indexBy(guarantees, (judgement) => (judgement.status === 'proven' ? judgement.by : []))
  return spec.requirements.map((requirement) => {
    const { notes } = requirement
    const known = { findings: findingsOn.get(requirement) ?? [], warnings: warningsOn.get(requirement) ?? [] }
    return {
      requirement,
      pattern: patternOf(requirement),
      status: statusOf(known.findings, known.warnings, stopped !== undefined),
      reasons: withKey(notes, 'why').map(({ text }) => readable(text)),
      sources: withKey(notes, 'source').map(({ text }) => readable(text)),
      signatures: signaturesOf(requirement),
      checks: checksOf(notes).checks.map(({ verify, failsWhen }) => ({
        command: undressed(verify.text),
        failsWhen: failsWhen?.text,
      })),
      ...known,
      proves: proofsWith.get(requirement)?.map(({ guarantee }) => guarantee) ?? [],
    }
  })
}

/** The statements and declarations that an item is about. */
export function concernedBy(item: Finding | Warning): readonly Annotated[] {
  if (item.kind === 'waived') return concernedBy(item.item)
  return isDisagreement(item) ? membersOf(item) : subjectsOf(item)
}

function patternOf({ clauses }: Requirement): Dossier['pattern'] {
  const [keyword, another] = new Set(clauses.map((clause) => clause.keyword))
  return another ? 'complex' : keyword ? PATTERNS[keyword] : 'ubiquitous'
}

function statusOf(findings: readonly Finding[], warnings: readonly Warning[], isStopped: boolean): Dossier['status'] {
  if (findings.some(({ kind }) => kind === 'conflict')) return 'conflict'
  if (findings.length > 0) return 'finding'
  if (isStopped) return 'unfinished'
  return warnings.length > 0 ? 'warning' : 'clean'
}
