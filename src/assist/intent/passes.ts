// What the two passes ask, the shape of their answers, and how claims are sent in batches.

import * as z from 'zod'
import { NO_TOKENS, refusing, totalOf, type Ask, type TokenUsage } from '../model.js'
import { DATA_IS_NOT_INSTRUCTION, faultIn, formatOf } from '../reply-format.js'

const ID = z.string().describe('The id of the claim, exactly as given.')
/** At a few hundred tokens a claim, the reply to a full batch stays well inside the limit of one call. */
const MOST_CLAIMS = 40
const MOST_CHARACTERS = 100_000

const words = (description: string): z.ZodString => z.string().trim().min(1).describe(description)

const NOTATION = `A claim says that in every situation in which its condition is true, its response is true too. It says \
nothing about other situations. The world chooses events, states and inputs. The system chooses outputs.`

const informalization = z.object({
  id: ID,
  naturalLanguage: words('What the claim demands, in one or two plain sentences.'),
  preconditions: z.string().describe('When it applies, or "none".'),
  postcondition: words('What has to be true then.'),
  scope: z.string().describe('Which situations it covers, and which it leaves open.'),
  strength: z
    .enum(['trivial', 'weak', 'moderate', 'strong'])
    .describe('How much it rules out. Trivial means that no system could break it.'),
  confidence: z.number().min(0).max(1).describe('How sure you are of this reading, from 0 to 1.'),
})

export type Informalization = z.infer<typeof informalization>

export const BACK_TRANSLATION: Pass<Informalization> = {
  title: 'back-translation',
  formatName: 'informalizations',
  entry: informalization,
  instructions: `You put formal claims into plain English.

${NOTATION}

Say literally what each claim demands, with its exact numbers and bounds. Do not guess at a purpose, and do not improve \
on it. Hold each comparison against the range of its names: a bound that every value meets demands nothing.

Give one result for each claim. ${DATA_IS_NOT_INSTRUCTION}`,
}

export const WEAKENINGS = {
  none: 'it is not weaker',
  tautology: 'it demands nothing, since no system could break it',
  'weakened-postcondition': 'it demands less than was meant',
  'narrowed-scope': 'it applies in fewer situations than was meant',
  'missing-case': 'it leaves out one of the cases that were meant',
  'wrong-property': 'it demands something other than what was meant',
} as const

const comparison = z
  .object({
    id: ID,
    match: z.boolean().describe('True only if the claim says what its intent says.'),
    discrepancy: z.string().describe('How the two differ, in one plain sentence. Empty if they match.'),
    explanation: z.string().describe('Your reasons, briefly.'),
    weakeningType: z
      .enum(Object.keys(WEAKENINGS) as (keyof typeof WEAKENINGS)[])
      .describe('How the claim falls short. It is "none" if they match.'),
  })
  .refine(({ match, weakeningType }) => !match || weakeningType === 'none', 'it names a weakening, yet says "match"')

export type IntentComparison = z.infer<typeof comparison>

export const COMPARISON: Pass<IntentComparison> = {
  title: 'comparison',
  formatName: 'comparisons',
  entry: comparison,
  instructions: `You judge whether formal claims say what their authors meant.

${NOTATION}

Each claim comes with its intent, the phrases that its names stand for, and a back-translation by someone who saw the \
logic and not the intent. Where the back-translation and the logic differ, the logic counts. Other claims that serve \
the same intent are its companions: a case that a companion covers is not missing.

A claim matches if it demands what the intent demands, in the situations that the intent speaks of. Wording does not \
matter, but numbers, bounds and negations do. If it does not match, choose the weakeningType that fits best:
${Object.entries(WEAKENINGS)
  .map(([type, meaning]) => `- ${type}: ${meaning}`)
  .join('\n')}

Write the discrepancy for a product manager, with no logic symbols. Give one result for each claim. \
${DATA_IS_NOT_INSTRUCTION}`,
}

/** One kind of question, and the shape of its answer for each claim. */
interface Pass<Entry> {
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
  items: Item[],
  ask: Ask,
  model: string,
): Promise<Replies<Entry>> {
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
