// A comment applies one suggestion, so each other answer to a thread is a reply of the bot's own.

import type { Conflict, Question } from '../analysis/findings.js'
import { isAllDeclared } from '../analysis/plain/analyse.js'
import { describeEffects } from '../checks/conflict/words.js'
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

/** Those that can stand under the author's own rule. That it gives way is the thread's own suggestion. */
export function answersTo(
  clash: Conflict | Question,
  own: Requirement,
  kind: 'conflict' | 'exception' | 'question',
): ThreadAnswer[] {
  const [other, ...more] = clash.members.filter((member) => !isSame(member, own))
  const reference = other && more.length === 0 ? referenceTo(other, own) : undefined
  if (!other || reference === undefined) return []
  const answer = (title: string, detail: string, edit: Edit | undefined): ThreadAnswer[] =>
    edit ? [{ title, detail, edit }] : []
  const isPlain = clash.kind === 'question' || !clash.members.every(isAllDeclared)
  const proved =
    clash.kind === 'conflict' ? clash.repairs.find((it) => it.kind === 'override' && isSame(it.member, own)) : undefined
  const name = isNameless(other) ? 'The other rule' : reference
  return [
    ...answer(
      'This rule wins.',
      [`${name} gives way wherever this rule applies.`, ...(proved ? describeEffects(proved) : [])].join(' '),
      clash.kind === 'conflict' ? proved?.edit : noteUnder(own, `overrides: ${reference}`),
    ),
    ...answer(
      'These are about different things.',
      'Both rules stand as they are, and the file records why.',
      isPlain ? noteUnder(own, `waive: ${kind} with ${reference}, ${DIFFERENT_THINGS}`) : undefined,
    ),
  ]
}

export function answerOf(mend: Mend): ThreadAnswer {
  return { title: 'These words are new.', detail: describeMend(mend), edit: mend.edit }
}
