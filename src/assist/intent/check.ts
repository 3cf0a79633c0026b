/** Does each claim say what was meant? One model reads the logic blind, and another holds that against the intent. */
import { isInferred, namesOf } from '../../model/expression.js'
import { totalOf, type Ask, type TokenUsage } from '../model.js'
import { labelled, type StatedIntent } from './claims.js'
import { formalOf } from './formal.js'
import { BACK_TRANSLATION, COMPARISON, runPass, type Informalization, type IntentComparison } from './passes.js'

export interface Models {
  readonly informalize: string
  readonly compare: string
}

export interface JudgedClaim {
  readonly status: 'confirmed' | 'disputed'
  readonly claim: StatedIntent
  readonly informalization: Informalization
  readonly comparison: IntentComparison
}

export interface FailedClaim {
  readonly status: 'error'
  readonly claim: StatedIntent
  readonly informalization?: Informalization
  readonly error: string
}

export type ClaimResult = JudgedClaim | FailedClaim

export interface IntentCheck {
  /** One for each claim, in order. */
  readonly results: readonly ClaimResult[]
  readonly models: Models
  readonly usage: TokenUsage
}

const NO_REPLY = { error: 'The model was not asked.' }

export async function checkIntent(claims: readonly StatedIntent[], ask: Ask, models: Models): Promise<IntentCheck> {
  const named = labelled(claims)
  const blind = named.map(({ label, statement }) => ({ id: label, ...formalOf(statement) }))
  const first = await runPass(BACK_TRANSLATION, blind, ask, models.informalize)

  const briefs = named.flatMap((claim) => {
    const reply = first.replies.get(claim.label) ?? NO_REPLY
    return 'entry' in reply ? { id: claim.label, ...briefOf(claim, reply.entry) } : []
  })
  const second = await runPass(COMPARISON, briefs, ask, models.compare)

  const results = named.map(({ label, ...claim }): ClaimResult => {
    const [reading, verdict] = [first.replies.get(label) ?? NO_REPLY, second.replies.get(label) ?? NO_REPLY]
    if ('error' in reading) return { status: 'error', claim, error: reading.error }
    const informalization = reading.entry
    if ('error' in verdict) return { status: 'error', claim, informalization, error: verdict.error }
    return { status: verdict.entry.match ? 'confirmed' : 'disputed', claim, informalization, comparison: verdict.entry }
  })
  const usage = totalOf(first.usage, second.usage)
  return { results, models: { informalize: first.model, compare: second.model }, usage }
}

function briefOf({ statement, intent, companions }: StatedIntent, informalization: Informalization): object {
  const declared = namesOf([statement, ...companions]).filter((of) => !isInferred(of))
  return {
    intent,
    ...formalOf(statement),
    phrases: Object.fromEntries(declared.map(({ name, phrase, action }) => [name, phrase ?? action])),
    companions: companions.map(formalOf).map(({ condition, response }) => ({ condition, response })),
    backTranslation: withoutId(informalization),
  }
}

/** An entry's id is only how it found its claim. JSON leaves out what is undefined. */
export function withoutId(entry: Informalization | IntentComparison): object {
  return { ...entry, id: undefined }
}
