import * as z from 'zod'
import { NO_TOKENS, totalOf, type Ask, type TokenUsage } from './model.js'
import { faultIn, formatOf } from './reply-format.js'

/** At a few hundred tokens a claim, the reply to a full batch stays well inside the limit of one call. */
const MOST_CLAIMS = 40
const MOST_CHARACTERS = 100_000

/** One kind of question, and the shape of its answer for each claim. */
export interface Pass<Entry> {
  /** For messages. */
  readonly title: string
  readonly instructions: string
  readonly formatName: string
  readonly entry: z.ZodType<Entry>
}

export type BatchReply<Entry> = { readonly entry: Entry } | { readonly error: string }

export interface Replies<Entry> {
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
export async function runPass<Entry>(
  pass: Pass<Entry>,
  items: readonly Item[],
  ask: Ask,
  model: string,
): Promise<Replies<Entry>> {
  const { title, instructions, formatName, entry } = pass
  const format = formatOf(formatName, z.object({ results: z.array(entry) }))
  const replies = new Map<string, BatchReply<Entry>>()
  let usage = NO_TOKENS
  let outage: string | undefined
  for (const claims of batchesOf(items)) {
    const answer =
      outage === undefined
        ? await ask({ model, instructions, format, data: { claims } })
        : ({ kind: 'outage', reason: outage, usage: NO_TOKENS } as const)
    usage = totalOf(usage, answer.usage)
    if (answer.kind === 'outage') outage = answer.reason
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
