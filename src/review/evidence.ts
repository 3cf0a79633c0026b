// The ways in which a change asks for less evidence than its base did.

import { signaturesOf } from '../analysis/evidence/audit.js'
import { requiredIn } from '../analysis/evidence/required.js'
import { waiversIn, type Waiver } from '../analysis/evidence/waivers.js'
import { fold, listText } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { labelOf } from '../model/clauses.js'
import type { Spec, Statement } from '../model/spec.js'
import { nameOf, type CurrentPath } from './identity.js'

/** `at` is a place in the judged version, or only a file. */
export type EvidenceLoosening = { readonly at: Place | string } & (
  | { readonly kind: 'waiver'; readonly waiver: Waiver }
  | { readonly kind: 'guarantee-lost'; readonly guarantee: Statement; readonly isRemoved: boolean }
  | { readonly kind: 'confirmation-lost'; readonly id: string; readonly who: string; readonly isRemoved: boolean }
  | { readonly kind: 'not-required'; readonly keys: readonly string[] }
)

export function evidenceLoosenings(
  before: Spec | undefined,
  after: Spec,
  currentPath: CurrentPath,
): EvidenceLoosening[] {
  const known = new Set(before && waiversIn(before).map((waiver) => identityOf(waiver, currentPath)))
  const waivers = waiversIn(after)
    .filter((waiver) => !known.has(identityOf(waiver)))
    .map((waiver) => ({ kind: 'waiver', at: waiver.note.place, waiver }) as const)
  if (!before) return waivers
  return [
    ...waivers,
    ...guaranteesLost(before, after, currentPath),
    ...confirmationsLost(before, after),
    ...keysNoLongerRequired(before, after),
  ]
}

export function describeEvidenceLoosening(loosening: EvidenceLoosening): string {
  switch (loosening.kind) {
    case 'waiver': {
      const { subject, waives, reason } = loosening.waiver
      return `${labelOf(subject)} has a new waiver for "${waives}": ${reason}`
    }
    case 'guarantee-lost': {
      const { id, sentence } = loosening.guarantee
      return `The guarantee ${id} is ${loosening.isRemoved ? 'removed' : 'rewritten'}. It said: ${sentence}`
    }
    case 'confirmation-lost': {
      const { id, who, isRemoved } = loosening
      return isRemoved ? `${id}, which ${who} confirmed, is removed.` : `${id} loses its confirmation by ${who}.`
    }
    case 'not-required':
      return `Requirements no longer need ${listText(
        loosening.keys.map((key) => `"${key}"`),
        'or',
      )}.`
  }
}

function identityOf({ subject, waives, reason }: Waiver, currentPath?: CurrentPath): string {
  return JSON.stringify(['sentence' in subject ? nameOf(subject, currentPath) : subject.name, waives, fold(reason)])
}

function ownOf(statements: readonly Statement[], { path }: Spec): Statement[] {
  return statements.filter(({ place }) => place.path === path)
}

function guaranteesLost(before: Spec, after: Spec, currentPath: CurrentPath): EvidenceLoosening[] {
  const sentences = new Set(after.guarantees.map(({ sentence }) => fold(sentence)))
  const current = new Map(after.guarantees.map((guarantee) => [nameOf(guarantee), guarantee]))
  return ownOf(before.guarantees, before)
    .filter(({ sentence }) => !sentences.has(fold(sentence)))
    .map((guarantee) => {
      const now = current.get(nameOf(guarantee, currentPath))
      return { kind: 'guarantee-lost', at: now?.place ?? after.path, guarantee, isRemoved: !now }
    })
}

/** A confirmation that stays and goes stale is a warning. This is for one that is deleted instead. */
function confirmationsLost(before: Spec, after: Spec): EvidenceLoosening[] {
  const statementsOf = (spec: Spec): Statement[] =>
    ownOf([...spec.assumptions, ...spec.requirements, ...spec.guarantees], spec)
  const signed = statementsOf(before).flatMap((statement) =>
    signaturesOf(statement).flatMap(({ who, fingerprint, isCurrent }) =>
      isCurrent ? { id: statement.id, who, fingerprint } : [],
    ),
  )
  if (signed.length === 0) return []
  const current = new Map(statementsOf(after).map((statement) => [statement.id, statement]))
  // By id it may have been renewed, and by fingerprint it may have been renumbered.
  const kept = new Set(
    statementsOf(after).flatMap((statement) =>
      signaturesOf(statement).flatMap(({ who, fingerprint }) =>
        [statement.id, fingerprint].map((mark) => `${mark} ${fold(who)}`),
      ),
    ),
  )
  return signed
    .filter(({ id, who, fingerprint }) => ![id, fingerprint].some((mark) => kept.has(`${mark} ${fold(who)}`)))
    .map(({ id, who }) => {
      const now = current.get(id)
      return { kind: 'confirmation-lost', at: now?.place ?? after.path, id, who, isRemoved: !now }
    })
}

function keysNoLongerRequired(before: Spec, after: Spec): EvidenceLoosening[] {
  const [was, now] = [before, after].map(({ files, path }) => {
    const file = files.get(path)
    return file && requiredIn(file)
  })
  const keys = was?.keys.filter((key) => !now?.keys.includes(key)) ?? []
  return keys.length > 0 ? [{ kind: 'not-required', at: now?.place ?? after.path, keys }] : []
}
