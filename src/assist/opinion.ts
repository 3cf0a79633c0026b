/** A language model's opinion on rules that are about the same thing. An answer that does not show its grounds is dropped. */
import * as z from 'zod'
import { fold, oneLine } from '../common/text.js'
import type { Relation } from '../lint/relations.js'
import { inContext } from '../model/context.js'
import type { Requirement } from '../model/spec.js'
import { runPass, type Pass } from './batches.js'
import type { Ask, TokenUsage } from './model.js'
import { DATA_IS_NOT_INSTRUCTION } from './schema.js'

/** Fewer words than this state no situation. */
const LEAST_WORDS = 3

export interface Opinion {
  /** As in a question: the related rule, and then the one that was asked about. */
  readonly members: readonly [Requirement, Requirement]
  /** The words of each that the model points to, in the same order. */
  readonly quotes: readonly [string, string]
  readonly situation: string
}

export interface Opinions {
  readonly opinions: readonly Opinion[]
  /** How many pairs the model answered for. */
  readonly judged: number
  /** Why it did not answer for the others. */
  readonly errors: readonly string[]
  readonly model: string
  readonly usage: TokenUsage
}

const clash = z.object({
  related: z.string().describe('The id of the related rule, exactly as given.'),
  quote: z.string().describe('The words of the claim that clash, copied exactly from its text.'),
  relatedQuote: z.string().describe('The words of the related rule that clash, copied exactly from its text.'),
  situation: z.string().describe('One concrete situation in which both apply and only one can be kept, in a sentence.'),
})

const entry = z.object({
  id: z.string().describe('The id of the claim, exactly as given.'),
  clashes: z.array(clash).describe('Empty if the claim and each of its related rules can both be kept.'),
})

const REVIEW: Pass<z.infer<typeof entry>> = {
  title: 'opinion',
  toolName: 'record_opinions',
  entry,
  instructions: `You look for contradictions between the requirements of one product.

Each claim is a requirement. It comes with its file, its headings and up to three related requirements. Report a related \
requirement only if there is a situation in which both apply and no product could keep both.

Most pairs do not clash. These are no clash: a tighter bound, more detail, steps that follow each other, different \
triggers, different actors, plans or features, and an exception that one of them states. When in doubt, report nothing.

Write the situation for a product manager. Give one result for each claim. ${DATA_IS_NOT_INSTRUCTION}`,
}

export async function askOpinions(relations: readonly Relation[], ask: Ask, model: string): Promise<Opinions> {
  const items = relations.map(({ rule, related }, index) => ({
    ...briefOf(rule, `c${index}`),
    related: related.map((other, at) => briefOf(other, `r${at}`)),
  }))
  const { replies, ...cost } = await runPass(REVIEW, items, ask, model)

  const opinions: Opinion[] = []
  const errors = new Set<string>()
  let judged = 0
  for (const [index, { rule, related }] of relations.entries()) {
    const reply = replies.get(`c${index}`) ?? { error: 'The model was not asked.' }
    if ('error' in reply) {
      errors.add(reply.error)
      continue
    }
    judged += related.length
    for (const [at, other] of related.entries()) {
      const told = reply.entry.clashes.find((it) => it.related === `r${at}` && isGrounded(it, rule, other))
      if (told)
        opinions.push({
          members: [other, rule],
          quotes: [told.relatedQuote, told.quote],
          situation: oneLine(told.situation),
        })
    }
  }
  return { opinions, judged, errors: [...errors], ...cost }
}

function briefOf(
  rule: Requirement,
  id: string,
): { id: string; file: string; headings: readonly string[]; text: string } {
  return { id, file: rule.place.path, headings: rule.inference?.headings ?? [], text: inContext(rule) }
}

function isGrounded(
  { quote, relatedQuote, situation }: z.infer<typeof clash>,
  rule: Requirement,
  other: Requirement,
): boolean {
  const isIn = (words: string, source: Requirement): boolean =>
    /[\p{L}\p{N}]/u.test(words) && fold(inContext(source)).includes(fold(words))
  return isIn(quote, rule) && isIn(relatedQuote, other) && oneLine(situation).split(' ').length >= LEAST_WORDS
}
