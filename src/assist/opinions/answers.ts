// What is kept of a model's reply. It names blocks by their words and not by their lines, so it outlasts a push.

import * as z from 'zod'
import { oneLine } from '../../common/text.js'
import { CONFIDENCES, KINDS, type Contradiction } from './prompt.js'
import { wordsOf, type Block, type TextSection } from './sections.js'

const KEPT_OPINION = z.object({
  sides: z.array(z.object({ path: z.string(), block: z.string(), quote: z.string() })),
  situation: z.string(),
  kind: z.enum(KINDS),
  confidence: z.enum(CONFIDENCES),
  /** Of the first side. */
  rewrite: z.object({ replace: z.string(), with: z.string() }).optional(),
})

/** One request's worth. A pull request stores these, so a field may be added only if it is optional. */
export const KEPT_ANSWER = z.object({
  /** The keys of the changed sections that it answers. None, if the reply was of no use. */
  sections: z.array(z.string()),
  /** How many other sections those were held against. */
  context: z.number(),
  opinions: z.array(KEPT_OPINION),
  /** How many more the reply had, which did not show their grounds. */
  dropped: z.number(),
  model: z.string(),
  usage: z.object({ input: z.number(), output: z.number() }),
})

type Quotation = Contradiction['passages'][number]
export type KeptOpinion = z.infer<typeof KEPT_OPINION>
export type KeptAnswer = z.infer<typeof KEPT_ANSWER>

const MOST_OPINIONS = 30
const LONGEST_TEXT = 600
/** Fewer words than this state no situation. */
const LEAST_WORDS = 3

/** Those whose quotations are at their places in the sections that were `sent`. The sure ones come first. */
export function groundedAmong(contradictions: readonly Contradiction[], sent: readonly TextSection[]): KeptOpinion[] {
  const blocks = sent.flatMap((section) => section.blocks)
  const grounded = contradictions.flatMap(({ passages, situation, kind, confidence, rewrite }): KeptOpinion | [] => {
    if (passages.length < 2 || passages.length > 3 || oneLine(situation).split(' ').length < LEAST_WORDS) return []
    const sides = passages.flatMap((passage) => {
      const block = blockQuoted(passage, blocks)
      const quote = oneLine(passage.quote).slice(0, LONGEST_TEXT)
      return block ? { path: block.place.path, block: block.key, quote } : []
    })
    if (new Set(sides.map((side) => JSON.stringify(side))).size < passages.length) return []
    const isRewritten =
      rewrite.replace.trim() !== '' && rewrite.replace.length + rewrite.with.length <= 2 * LONGEST_TEXT
    const told = oneLine(situation).slice(0, LONGEST_TEXT)
    return { sides, situation: told, kind, confidence, ...(isRewritten && { rewrite }) }
  })
  return grounded
    .sort((a, b) => CONFIDENCES.indexOf(a.confidence) - CONFIDENCES.indexOf(b.confidence))
    .slice(0, MOST_OPINIONS)
}

/** The block at that line, if the quotation stands in it, whatever its wrapping and dress. */
function blockQuoted({ file, line, quote }: Quotation, sent: readonly Block[]): Block | undefined {
  const block = sent.find(({ place }) => place.path === file && place.line <= line && line <= place.endLine)
  const words = wordsOf(quote)
  if (!block || block.kind === 'note' || !/[\p{L}\p{N}]/u.test(words)) return undefined
  return block.words.includes(words) || wordsOf(block.lines.join(' ')).includes(words) ? block : undefined
}
