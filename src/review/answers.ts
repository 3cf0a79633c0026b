// A comment applies one suggestion, so each other answer to a thread is a reply of the bot's own.

import { isAllDeclared } from '../analysis/plain/analyse.js'
import { describeEffects } from '../checks/conflict/words.js'
import type { Disagreement } from '../checks/items.js'
import { noteUnder } from '../editing/notes.js'
import { describeMend } from '../explain/sentences.js'
import type { Edit, Mend } from '../markdown/place.js'
import { referenceTo } from '../model/references.js'
import type { Requirement } from '../model/spec.js'
import { isNameless, isSame } from './identity.js'

export interface ThreadAnswer {
  readonly title: string
  readonly detail: string
  readonly edit: Edit
}

const DIFFERENT_THINGS = 'these are about different things'
const BOTH_STAND = 'Both rules stand as they are, and the file records why.'

/** Those that can stand under the author's own rule. That it gives way is the thread's own suggestion. */
export function answersTo(disagreement: Disagreement, own: Requirement): ThreadAnswer[] {
  const clash = disagreement.kind === 'exception' ? disagreement.conflict : disagreement
  const [other, ...more] = clash.members.filter((member) => !isSame(member, own))
  const reference = other && more.length === 0 ? referenceTo(other, own) : undefined
  if (!other || reference === undefined) return []
  const isPlain = clash.kind === 'question' || !clash.members.every(isAllDeclared)
  const proved =
    clash.kind === 'conflict' ? clash.repairs.find((it) => it.kind === 'override' && isSame(it.member, own)) : undefined
  const givesWay = `${isNameless(other) ? 'The other rule' : reference} gives way wherever this rule applies.`
  const override = clash.kind === 'conflict' ? proved?.edit : noteUnder(own, `overrides: ${reference}`)
  const waiver = isPlain
    ? noteUnder(own, `waive: ${disagreement.kind} with ${reference}, ${DIFFERENT_THINGS}`)
    : undefined
  const detail = [givesWay, ...(proved ? describeEffects(proved) : [])].join(' ')
  return [
    override && { title: 'This rule wins.', detail, edit: override },
    waiver && { title: 'These are about different things.', detail: BOTH_STAND, edit: waiver },
  ].filter((answer) => answer !== undefined)
}

export function answerOf(mend: Mend): ThreadAnswer {
  return { title: 'These words are new.', detail: describeMend(mend), edit: mend.edit }
}
