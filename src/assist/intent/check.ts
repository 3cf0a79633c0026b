/** Does each claim say what was meant? One model reads the logic blind, and another holds that against the intent. */
import * as z from 'zod'
import { isInferred, namesOf } from '../../model/expression.js'
import { NO_TOKENS, refusing, totalOf, type Ask, type TokenUsage } from '../model.js'
import { faultIn, formatOf } from '../reply-format.js'
import { labelled, type StatedIntent } from './claims.js'
import { formalOf } from './formal.js'
import { BACK_TRANSLATION, COMPARISON, type Informalization, type IntentComparison, type Pass } from './passes.js'

/** At a few hundred tokens a claim, the reply to a full batch stays well inside the limit of one call. */
const MOST_CLAIMS = 40
const MOST_CHARACTERS = 100_000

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

type BatchReply<Entry> = { readonly entry: Entry } | { readonly error: string }

interface Replies<Entry> {
  /** By id. Every item that was asked about has one. */
  readonly replies: ReadonlyMap<string, BatchReply<Entry>>
  readonly usage: TokenUsage
  readonly model: string
}

interface Item {
  readonly id: string
}

const LIST = z.object({ results: z.array(z.unknown()) })
const WITH_ID = z.object({ id: z.string() })

/** Asks about the items in as few calls as they fit in. After an outage it asks no more. */
async function runPass<Entry>(pass: Pass<Entry>, items: Item[], ask: Ask, model: string): Promise<Replies<Entry>> {
  const { title, instructions, formatName, entry } = pass
  const format = formatOf(formatName, z.object({ results: z.array(entry) }))
  const replies = new Map<string, BatchReply<Entry>>()
  let usage = NO_TOKENS
  for (const claims of batchesOf(items)) {
    const answer = await ask({ model, instructions, format, data: { claims } })
    usage = totalOf(usage, answer.usage)
    if (answer.kind === 'outage') ask = refusing(answer.reason)
    if (answer.kind === 'answered') model = answer.model
    for (const { id } of claims) {
      const reply = answer.kind === 'answered' ? replyTo(id, answer.json, entry) : { error: answer.reason }
      replies.set(id, 'error' in reply ? { error: `The ${title} failed: ${reply.error}` } : reply)
    }
  }
  return { replies, usage, model }
}

function batchesOf(items: readonly Item[]): Item[][] {
  const batches: Item[][] = []
  let room = 0
  for (const item of items) {
    const { length } = JSON.stringify(item)
    const last = batches.at(-1)
    if (last && last.length < MOST_CLAIMS && length <= room) last.push(item)
    else {
      batches.push([item])
      room = MOST_CHARACTERS
    }
    room -= length
  }
  return batches
}

/** Each entry is validated alone, so that one bad entry costs one claim. */
function replyTo<Entry>(id: string, input: unknown, schema: z.ZodType<Entry>): BatchReply<Entry> {
  const list = LIST.safeParse(input)
  if (!list.success) return { error: `the reply is malformed (${faultIn(list.error)}).` }
  const entries = list.data.results.filter((entry) => WITH_ID.safeParse(entry).data?.id === id)
  if (entries.length === 0) return { error: 'this claim is missing from the reply.' }
  if (entries.length > 1) return { error: 'this claim is repeated in the reply.' }
  const parsed = schema.safeParse(entries[0])
  return parsed.success ? { entry: parsed.data } : { error: `the reply is malformed (${faultIn(parsed.error)}).` }
}
