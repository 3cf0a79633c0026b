// The ways in which a change asks for less evidence than its base did.

import { signaturesOf } from '../analysis/evidence/audit.js'
import { requiredIn } from '../analysis/evidence/required.js'
import { waiversIn, type Waiver } from '../analysis/evidence/waivers.js'
import { append } from '../common/collections.js'
import { fold, listText } from '../common/text.js'
import type { Place } from '../markdown/place.js'
import { labelOf } from '../model/clauses.js'
import type { Spec, Statement } from '../model/spec.js'
import { AS_NOW, nameOf, type Naming } from './identity.js'
import { statementsIn, type Lineage } from './lineage.js'
import type { SpecRevision } from './revisions.js'

/** `at` is a place in the judged version, or only a file. */
export type EvidenceLoosening = { readonly at: Place | string } & (
  | { readonly kind: 'waiver'; readonly waiver: Waiver }
  | { readonly kind: 'guarantee-lost'; readonly guarantee: Statement; readonly isRemoved: boolean }
  | { readonly kind: 'confirmation-lost'; readonly id: string; readonly who: string; readonly isRemoved: boolean }
  | { readonly kind: 'not-required'; readonly keys: readonly string[] }
)

export function evidenceLoosenings({ before, after, paths }: SpecRevision, lineage: Lineage): EvidenceLoosening[] {
  const known = new Set(before && waiversIn(before).map((waiver) => identityOf(waiver, lineage)))
  const waivers = waiversIn(after)
    .filter((waiver) => !known.has(identityOf(waiver, AS_NOW)))
    .map((waiver) => ({ kind: 'waiver', at: waiver.note.place, waiver }) as const)
  if (!before) return waivers

  const own = new Set(statementsIn([before]).filter(({ place }) => paths.has(lineage.pathOf(place.path))))
  const guarantees = before.guarantees.filter((guarantee) => own.has(guarantee))
  return [
    ...waivers,
    ...guaranteesLost(guarantees, after, lineage),
    ...confirmationsLost([...own], after, lineage),
    ...keysNoLongerRequired(before, after, paths, lineage),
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

function identityOf({ subject, waives, reason }: Waiver, naming: Naming): string {
  return JSON.stringify(['sentence' in subject ? naming.nameOf(subject) : subject.name, waives, fold(reason)])
}

function guaranteesLost(earlier: readonly Statement[], after: Spec, naming: Naming): EvidenceLoosening[] {
  const sentences = new Set(after.guarantees.map(({ sentence }) => fold(sentence)))
  const current = new Map(after.guarantees.map((guarantee) => [nameOf(guarantee), guarantee]))
  return earlier
    .filter(({ sentence }) => !sentences.has(fold(sentence)))
    .map((guarantee) => {
      const now = current.get(naming.nameOf(guarantee))
      return { kind: 'guarantee-lost', at: now?.place ?? after.path, guarantee, isRemoved: !now }
    })
}

/** A confirmation that stays and goes stale is a warning. This is for one that is deleted instead. */
function confirmationsLost(earlier: readonly Statement[], after: Spec, naming: Naming): EvidenceLoosening[] {
  const signed = earlier.flatMap((statement) =>
    signaturesOf(statement).flatMap(({ who, fingerprint, isCurrent }) =>
      isCurrent ? { id: statement.id, name: naming.nameOf(statement), who, fingerprint } : [],
    ),
  )
  if (signed.length === 0) return []
  const statements = statementsIn([after])
  const current = new Map(statements.map((statement) => [nameOf(statement), statement]))
  // A confirmation is kept if its signer still signs a statement with the same name, or with the same fingerprint.
  const kept = new Set(
    statements.flatMap((statement) =>
      signaturesOf(statement).flatMap(({ who, fingerprint }) =>
        [nameOf(statement), fingerprint].map((mark) => `${mark} ${fold(who)}`),
      ),
    ),
  )
  return signed
    .filter(({ name, who, fingerprint }) => ![name, fingerprint].some((mark) => kept.has(`${mark} ${fold(who)}`)))
    .map(({ id, name, who }) => {
      const now = current.get(name)
      return { kind: 'confirmation-lost', at: now?.place ?? after.path, id, who, isRemoved: !now }
    })
}

/** A file asks for less than it did, or than the file from which its requirements came. */
function keysNoLongerRequired(
  before: Spec,
  after: Spec,
  paths: ReadonlySet<string>,
  lineage: Lineage,
): EvidenceLoosening[] {
  const asked = new Map([...before.files].map(([path, file]) => [lineage.pathOf(path), requiredIn(file)?.keys ?? []]))
  const homes = new Map(after.requirements.map((it) => [nameOf(it), it.place.path]))
  const sources = new Map<string | undefined, string[]>()
  for (const it of before.requirements) append(sources, homes.get(lineage.nameOf(it)), lineage.pathOf(it.place.path))

  return [...paths].flatMap((path) => {
    const file = after.files.get(path)
    if (!file) return []
    const now = requiredIn(file)
    const was = new Set([path, ...(sources.get(path) ?? [])].flatMap((source) => asked.get(source) ?? []))
    const keys = [...was].filter((key) => !now?.keys.includes(key))
    return keys.length > 0 ? { kind: 'not-required', at: now?.place ?? path, keys } : []
  })
}
