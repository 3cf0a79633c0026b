// Has a model read the changed text that it has not answered for yet.

import type { Item } from '../../checks/items.js'
import type { Place } from '../../markdown/place.js'
import { NO_TOKENS, totalOf, type Ask, type TokenUsage } from '../model.js'
import { faultIn } from '../reply-format.js'
import { groundedAmong, type KeptAnswer } from './answers.js'
import { keyOfSection, type Corpus } from './corpus.js'
import { standingAmong, type Standing } from './opinion.js'
import { INSTRUCTIONS, REPLY, REPLY_FORMAT } from './prompt.js'
import { batchesOf, filesOf, type Batch } from './requests.js'
import type { TextSection } from './sections.js'

export interface ModelReader {
  readonly ask: Ask
  readonly model: string
  /** The most input tokens for one run. */
  readonly budget: number
  readonly onProgress?: (request: number, requests: number) => void
}

export interface ModelReading extends Standing {
  /** Those that were given, and those of this run. */
  readonly answers: readonly KeptAnswer[]
  /** How many changed sections have an answer. */
  readonly read: number
  /** The most other sections that one of them was held against. */
  readonly context: number
  /** The changed sections that have none, each with the reason. */
  readonly unread: readonly { readonly place: Place; readonly reason: string }[]
  readonly model: string
  /** Of all the answers. */
  readonly usage: TokenUsage
}

/** `reported` are the findings that need no second telling. */
export async function readWithModel(
  corpus: Corpus,
  reported: readonly Item[],
  reader: ModelReader,
  earlier: readonly KeptAnswer[] = [],
): Promise<ModelReading> {
  const changed = corpus.projects.flat().filter(({ blocks }) => blocks.some((block) => corpus.changed.has(block)))
  const answered = new Set(earlier.flatMap(({ sections }) => sections))
  const wanted = new Set(changed.filter((section) => !answered.has(keyOfSection(section, corpus))))
  const reasons = new Map([...wanted].map((it) => [it, `it did not fit in the budget of ${reader.budget} tokens.`]))
  const batches = batchesOf(wanted, corpus, reader.budget)
  const answers = [...earlier]
  let outage: string | undefined
  for (const [index, batch] of batches.entries()) {
    if (outage === undefined) reader.onProgress?.(index + 1, batches.length)
    const { answer, fault, isOutage }: Attempt =
      outage === undefined ? await answerTo(batch, corpus, reader) : { fault: outage }
    if (answer) answers.push(answer)
    if (isOutage) outage = fault
    for (const section of batch.asked) {
      if (fault === undefined) reasons.delete(section)
      else reasons.set(section, fault)
    }
  }

  const keys = new Set(changed.map((section) => keyOfSection(section, corpus)))
  const current = answers.filter(({ sections }) => sections.some((key) => keys.has(key)))
  const kept = answers.flatMap(({ opinions }) => opinions)
  const standing = standingAmong(kept, corpus, reported)
  return {
    ...standing,
    dropped: current.reduce((sum, { dropped }) => sum + dropped, standing.dropped),
    answers,
    read: changed.length - reasons.size,
    context: Math.max(0, ...current.map(({ context }) => context)),
    unread: [...reasons].map(([section, reason]) => ({ place: placeOfChange(section, corpus), reason })),
    model: answers.at(-1)?.model ?? reader.model,
    usage: answers.map(({ usage }) => usage).reduce(totalOf, NO_TOKENS),
  }
}

interface Attempt {
  /** Even a reply that is of no use was paid for. */
  readonly answer?: KeptAnswer
  readonly fault?: string
  readonly isOutage?: boolean
}

async function answerTo({ asked, context }: Batch, corpus: Corpus, { ask, model }: ModelReader): Promise<Attempt> {
  const others = context()
  const sent = [...asked, ...others]
  const marked = new Set(asked.flatMap(({ blocks }) => blocks.filter((block) => corpus.changed.has(block))))
  const data = { files: filesOf(sent, (block) => marked.has(block)) }
  const reply = await ask({ model, instructions: INSTRUCTIONS, format: REPLY_FORMAT, data })
  if (reply.kind === 'outage') return { fault: reply.reason, isOutage: true }
  const useless = { sections: [], context: others.length, opinions: [], dropped: 0, model, usage: reply.usage }
  if (reply.kind !== 'answered') return { answer: useless, fault: reply.reason }
  const parsed = REPLY.safeParse(reply.json)
  if (!parsed.success) return { answer: useless, fault: `the reply is malformed (${faultIn(parsed.error)}).` }
  const { contradictions } = parsed.data
  const opinions = groundedAmong(contradictions, sent)
  const sections = asked.map((section) => keyOfSection(section, corpus))
  const dropped = contradictions.length - opinions.length
  return { answer: { ...useless, sections, opinions, dropped, model: reply.model } }
}

function placeOfChange({ blocks }: TextSection, { changed }: Corpus): Place {
  return (blocks.find((block) => changed.has(block) && block.kind !== 'heading') ?? blocks[0]).place
}
