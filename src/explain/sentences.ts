import { MOST_CONFLICTS } from '../analysis/conflict/search.js'
import type { BehaviourChange } from '../analysis/diff/diff.js'
import { MOST_STATES } from '../analysis/stories/states.js'
import { counted, listText, quoted } from '../common/text.js'
import { unreadIn, type Analysis } from '../lint/result.js'
import type { Mend } from '../markdown/place.js'
import { bindingsText, idsText } from '../model/clauses.js'
import { isInferred, namesOf } from '../model/expression.js'
import { withCommas } from '../values/quantity.js'

export const describeAllowed = (change: BehaviourChange): string => describeChange(change, 'no longer', 'now')
export const describeForbidden = (change: BehaviourChange): string => describeChange(change, 'now', 'no longer')

function describeChange({ by, scenario, isByDefault }: BehaviourChange, rules: string, allows: string): string {
  const names = new Set('sentence' in by ? namesOf([by]).map(({ name }) => name) : [by.name])
  const shown = bindingsText(scenario.filter(({ of }) => names.has(of.name))) || 'anything at all'
  if ('sentence' in by) return `${by.id} ${rules} rules this out: ${shown}.`
  if (isByDefault) return `The default of ${by.name} ${rules} rules this out where no requirement speaks: ${shown}.`
  return `The declaration of ${by.name} ${allows} allows this: ${shown}.`
}

/** Joins the sentences that are there. */
export function paragraph(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ')
}

export function describeReading({ spec }: Analysis): string {
  const unread = unreadIn(spec).length
  const read = `Read ${counted(spec.requirements.length, 'requirement')}`
  const skipped = unread > 0 ? `; ${counted(unread, 'sentence')} could not be read` : ''
  const retired = spec.remarks.flatMap((it) => (it.kind === 'retired' ? `line ${it.place.line} ${it.reason}` : []))
  const leftOut = retired.length > 0 ? ` Left out as retired: ${listText(retired, 'and')}.` : ''
  const inferred =
    spec.inferred && (spec.declarations.length === 0 || spec.declarations.some(isInferred))
      ? ' Plain sentences are compared two at a time, by their words. A clash that takes knowledge of the subject, or three rules, is not caught.'
      : ''
  return `${read}${skipped}.${leftOut}${inferred}`
}

export function describeStop({ spec, guarantees = [], stopped }: Analysis): string | undefined {
  if (stopped === 'time-limit') return 'The check stopped at the time limit, so there may be more than it found.'
  if (stopped === 'state-limit') {
    const judged = new Set(guarantees.map(({ guarantee }) => guarantee))
    const left = idsText(spec.guarantees.filter((it) => !judged.has(it) && it.place.path === spec.path))
    return `Not checked: ${left || 'a guarantee'}. The modes that it depends on have over ${withCommas(String(MOST_STATES))} states.`
  }
  return stopped && `The check stopped after ${MOST_CONFLICTS} conflicts, and there are more.`
}

export function describeMend({ rewordings, declarations }: Mend): string {
  const same = rewordings.map(({ words, phrase }) => `${quoted(words)} is the same as ${quoted(phrase)}.`)
  const declare = `Declare ${same.length > 0 ? 'the rest' : declarations.length > 1 ? 'them' : 'it'} as new.`
  return [...same, ...(declarations.length > 0 ? [declare] : [])].join(' ')
}
