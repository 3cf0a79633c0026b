// What the two passes ask, and the shape of their answers.

import * as z from 'zod'
import { DATA_IS_NOT_INSTRUCTION } from '../reply-format.js'

/** One kind of question, and the shape of its answer for each claim. */
export interface Pass<Entry> {
  /** For messages. */
  readonly title: string
  readonly instructions: string
  readonly formatName: string
  readonly entry: z.ZodType<Entry>
}

const ID = z.string().describe('The id of the claim, exactly as given.')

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
