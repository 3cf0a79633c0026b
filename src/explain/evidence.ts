// Sentences about guarantees, notes and waivers, as plain text with nothing escaped.

import type { Decision } from '../analysis/evidence/decisions.js'
import { WAIVABLE_KINDS } from '../analysis/evidence/waivers.js'
import type { Annotated, Evidence, Judgement, OpenGuarantee } from '../analysis/findings.js'
import { namesOf } from '../language/expression.js'
import { quoted } from '../language/words.js'
import { headlineOf } from './conflict.js'
import { bindingsText, idsText } from './words.js'

/** Up to this many names, a counterexample is told whole. */
const MOST_VALUES_TOLD = 8

export function labelOf(subject: Annotated): string {
  return 'id' in subject ? subject.id : subject.name
}

export function describeJudgement(judgement: Judgement): string {
  const { id } = judgement.guarantee
  switch (judgement.status) {
    case 'proven':
      if (judgement.by.length === 0) return `${id} holds whatever the requirements say.`
      return `${id} is proven by ${idsText(judgement.by)}.`
    case 'open':
      return `${id} is not guaranteed. The requirements allow this: ${counterexampleText(judgement)}.`
    case 'vacuous':
      if (!judgement.conflict) return `${id} holds only because its condition never arises.`
      return `${id} holds only because the requirements conflict there: ${headlineOf(judgement.conflict.members)}.`
  }
}

export function counterexampleText({ guarantee, counterexample }: OpenGuarantee): string {
  const own = new Set(namesOf([guarantee]))
  const telling = counterexample.filter(({ of }) => own.has(of))
  // In a large spec most names have nothing to do with it, and those keep their least value.
  const others = counterexample.filter(
    ({ of, value }) =>
      !own.has(of) &&
      (counterexample.length <= MOST_VALUES_TOLD || value !== (of.type.kind === 'int' ? of.type.min : 0)),
  )
  const setting = others.length > 0 ? ` (while ${bindingsText(others)})` : ''
  return (bindingsText(telling) || 'anything at all') + setting
}

export function describeEvidence(evidence: Evidence): string {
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
      return describeUnmatched(label, evidence.waives)
  }
}

/** It never offers words for a `fails when`, since a copied statement proves nothing. */
export function evidenceAdvice(evidence: Evidence): string {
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

/** It ranks a question, and gives no answer. */
export function describeDecision({ requirements, conflicts }: Decision, total: number): string {
  const own = new Set(requirements.map(({ id }) => id))
  const ids = new Set(conflicts.flatMap(({ members }) => members.map(({ id }) => id)))
  const others = [...ids].filter((id) => !own.has(id)).map((id) => ({ id }))
  const share =
    conflicts.length === total ? (total === 2 ? 'both' : `all ${total}`) : `${conflicts.length} of the ${total}`
  const [is, it] = requirements.length === 1 ? ['is', 'it'] : ['are', 'they']
  return `${idsText(requirements)} ${is} in ${share} conflicts, with ${idsText(others)}. Where should ${it} apply?`
}

function describeUnmatched(label: string, kind: string): string {
  if (kind === 'conflict') return `The waiver under ${label} does nothing, since a conflict cannot be waived.`
  if (WAIVABLE_KINDS.some((known) => known === kind))
    return `The waiver under ${label} matches nothing: it has no finding of the kind "${kind}".`
  return `The waiver under ${label} matches nothing: ${quoted(kind)} is none of ${WAIVABLE_KINDS.join(', ')}.`
}
