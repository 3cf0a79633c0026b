import type { Evidence } from '../analysis/findings.js'
import { inReadingOrder } from '../analysis/study.js'
import { fold, quoted } from '../common/text.js'
import { labelOf } from '../model/clauses.js'
import type { EvidenceEntry } from '../model/reports.js'
import type { BlockingCheck } from './check.js'
import { located, withAdvice } from './entries.js'

export const evidence: BlockingCheck<Evidence, Evidence> = {
  heading: 'Evidence',
  meaning: 'A note that is missing, malformed or out of date.',
  failOn: 'evidence',
  findings: (study) => study.evidence.filter(({ severity }) => severity === 'blocker'),
  warnings: (study) => study.evidence.filter(({ severity }) => severity === 'warning'),
  describe: describeEvidence,
  advise: evidenceAdvice,
  members: ({ subject }) => (subject && 'sentence' in subject ? [subject] : []),
  details: (it) => [it.subject && 'name' in it.subject ? it.subject.name : '', it.status, fold(detailOf(it))],
  waivedUnder: ({ subject }) => (subject ? [subject] : []),
  json: ({ findings, warnings, spec }) => ({
    evidence: inReadingOrder(spec, [...findings, ...warnings]).map((item) => evidenceEntry(item, spec.path)),
  }),
  ownsWarnings: true,
}

function describeEvidence(evidence: Evidence): string {
  const label = evidence.subject ? labelOf(evidence.subject) : ''
  switch (evidence.status) {
    case 'required':
      return `${label} has no "${evidence.key}" note, which this file requires.`
    case 'stale':
      return `${label} has changed since ${evidence.who} confirmed it on ${evidence.date}.`
    case 'malformed':
      return label === '' ? evidence.fault : `A note under ${label} cannot be read. ${evidence.fault}`
    case 'missing':
      return `${label} is checked by ${quoted(evidence.command)}, but nothing says when that fails.`
    case 'empty':
      return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is blank.`
    case 'placeholder':
      return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" is the placeholder ${quoted(evidence.statement)}.`
    case 'vacuous':
      return `${label} is checked by ${quoted(evidence.command)}, but its "fails when" only restates failure: ${quoted(evidence.statement)}.`
    case 'orphan':
      return `${label} has a "fails when" that follows no "verify" command.`
    case 'unmatched':
      return describeUnmatched(label, evidence)
  }
}

/** It never offers words for a `fails when`, since a copied statement proves nothing. */
function evidenceAdvice(evidence: Evidence): string {
  switch (evidence.status) {
    case 'required':
      return evidence.key === 'confirmed'
        ? 'Once someone has agreed to it, record that with "ears-review confirm".'
        : `Add a bullet under it that starts with "${evidence.key}:".`
    case 'missing':
      return 'Add a "fails when" bullet that says what you would see.'
    case 'empty':
    case 'placeholder':
    case 'vacuous':
      return 'Say what you would see.'
    case 'stale':
      return 'Ask again, and record the answer with "ears-review confirm".'
    case 'malformed':
    case 'orphan':
    case 'unmatched':
      return 'Correct it or remove it.'
  }
}

function describeUnmatched(label: string, { waives, waivable }: Extract<Evidence, { status: 'unmatched' }>): string {
  const waiver = `The waiver under ${label}`
  if (waives === 'conflict' || waives === 'question')
    return `${waiver} does nothing, since a conflict cannot be waived unless it rests on an inferred name. For that, or for a question, write "waive: ${waives} with ID, REASON".`
  const [kind = '', other] = waives.split(' with ')
  if (!waivable.includes(kind)) return `${waiver} matches nothing: ${quoted(waives)} is none of ${waivable.join(', ')}.`
  return other === undefined
    ? `${waiver} matches nothing: it has no finding of the kind "${kind}".`
    : `${waiver} matches nothing: it has no ${kind} with ${quoted(other)} that can be waived.`
}

function evidenceEntry(item: Evidence, home: string): EvidenceEntry {
  const { subject, place, status, severity } = item
  const id = subject ? labelOf(subject) : ''
  return { id, ...located(place, home), status, severity, text: withAdvice(evidence, item) }
}

function detailOf(evidence: Evidence): string {
  if (evidence.status === 'required') return evidence.key
  if (evidence.status === 'stale') return evidence.who
  if (evidence.status === 'unmatched') return evidence.waives
  return 'command' in evidence ? evidence.command : ''
}
