/** How a finding is recognised in another version of its file. Keys are stored in comments, so they must not change. */
import { createHash } from 'node:crypto'
import type { Evidence, Finding, Warning } from '../analysis/findings.js'
import type { Declaration, Requirement, Statement } from '../language/spec.js'

export type Item = Finding | Warning

/** Gives the name that a file has now. */
export type CurrentPath = (path: string) => string

export function digestOf(...parts: readonly string[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12)
}

export function fold(sentence: string): string {
  return sentence.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '').trim()
}

/** The same whichever file includes the statement, and wherever it stands in its own. */
export function nameOf(
  { id, positional, sentence, place }: Statement,
  currentPath: CurrentPath = (path) => path,
): string {
  return `${currentPath(place.path)}#${positional ? fold(sentence) : id.slice(id.lastIndexOf('#') + 1)}`
}

/** Within one version. An id alone is not enough, since a file with no declarations may repeat one. */
export function isSame(a: Statement, b: Statement): boolean {
  return a.id === b.id && a.place.line === b.place.line
}

/** The statements that take part. */
export function membersOf(item: Item): readonly Statement[] {
  if (item.kind === 'waived') return membersOf(item.item)
  if (item.kind === 'guarantee') return [item.guarantee]
  if (item.kind === 'evidence') return item.subject && 'sentence' in item.subject ? [item.subject] : []
  if (item.kind === 'conflict') return item.members
  if (item.kind === 'exception') return item.conflict.members
  if (item.kind === 'duplicate') return [item.requirement, item.sameAs]
  if (item.kind === 'wording') return isRequirement(item.subject) ? [item.subject] : []
  return 'requirement' in item ? [item.requirement] : []
}

function isRequirement(subject: Requirement | Declaration): subject is Requirement {
  return 'sentence' in subject
}

/** `path` is the linted file. An item about requirements leaves it out, since two files can report the same one. */
export function keyOf(item: Item, path: string, currentPath: CurrentPath = (same) => same): string {
  const members = membersOf(item).map((member) => nameOf(member, currentPath))
  return digestOf(item.kind, ...(members.length > 0 ? members.sort() : [currentPath(path)]), ...detailsOf(item))
}

function detailsOf(item: Item): readonly string[] {
  switch (item.kind) {
    case 'conflict':
    case 'exception':
    case 'misuse':
    case 'vacuous':
    case 'duplicate':
    case 'redundant':
    case 'empty':
      return []
    case 'gap':
    case 'open':
      return [item.of.name]
    case 'unused':
      return 'of' in item ? [item.of.name] : [item.enumeration.name, item.variant]
    case 'wording':
      return [isRequirement(item.subject) ? '' : item.subject.name, item.fault, fold(item.word)]
    case 'testability':
      return [item.fault, fold(item.words)]
    case 'unread':
      return [fold(item.sentence)]
    case 'repeated-id':
      return [item.id]
    case 'guarantee':
      return [item.status]
    case 'evidence':
      return [item.subject && 'name' in item.subject ? item.subject.name : '', item.status, fold(detailOf(item))]
    case 'waived':
      return [item.item.kind, ...detailsOf(item.item)]
  }
}

function detailOf(evidence: Evidence): string {
  switch (evidence.status) {
    case 'required':
      return evidence.key
    case 'stale':
      return evidence.who
    case 'unmatched':
      return evidence.waives
    case 'missing':
    case 'empty':
    case 'placeholder':
    case 'vacuous':
      return evidence.command
    case 'malformed':
    case 'orphan':
      return ''
  }
}
