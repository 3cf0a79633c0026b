import { blocks, bullets, text } from '../../explain/markdown.js'
import type { Spec } from '../../model/spec.js'
import { NO_TOKENS, totalOf, type Ask, type TokenUsage } from '../model.js'
import { faultIn } from '../reply-format.js'
import { compose, type Composition } from './compose.js'
import { quoteFinder, sentencesOfPlan, type Sentence } from './plan.js'
import { DRAFT_FORMAT, DRAFT_INSTRUCTIONS, PROPOSAL } from './prompt.js'

const MOST_ROUNDS = 3
/** The spec for a longer plan would not fit in one reply. */
const LONGEST_PLAN = 100_000

export interface Plan {
  readonly lines: readonly string[]
  readonly sentences: readonly Sentence[]
}

interface Drafted {
  readonly ok: true
  readonly text: string
  readonly spec: Spec
  readonly uncited: readonly Sentence[]
  readonly model: string
}

export type Draft = { readonly usage: TokenUsage; readonly rounds: number } & (
  Drafted | { readonly ok: false; readonly reason: string; readonly faults: readonly string[] }
)

/** The plan, or a sentence that says why no model need be asked. */
export function planOf(lines: readonly string[]): Plan | string {
  if (lines.join('\n').length > LONGEST_PLAN) return 'This plan is past the limit of 100,000 characters. Split it.'
  const sentences = sentencesOfPlan(lines)
  return sentences.length > 0 ? { lines, sentences } : 'This plan has no sentence in it.'
}

/** Only what could not be read goes back to the model. Nothing here analyses the spec, so no conflict can. */
export async function draftSpec(plan: Plan, path: string, ask: Ask, model: string): Promise<Draft> {
  const find = quoteFinder(plan.sentences)
  let usage = NO_TOKENS
  let feedback = {}
  for (let rounds = 1; ; rounds++) {
    const data = { plan: plan.lines.join('\n'), ...feedback }
    const answer = await ask({ model, instructions: DRAFT_INSTRUCTIONS, format: DRAFT_FORMAT, data })
    usage = totalOf(usage, answer.usage)
    const failure = (reason: string, faults: readonly string[] = []): Draft => {
      return { ok: false, reason, faults, usage, rounds }
    }
    if (answer.kind !== 'answered') return failure(answer.reason)

    const proposal = PROPOSAL.safeParse(answer.json)
    if (proposal.data?.requirements.length === 0) return failure('the model found no requirement in the plan.')
    const result: Composition = proposal.success
      ? compose(proposal.data, path, find)
      : { ok: false, faults: [`The reply is malformed (${faultIn(proposal.error)}).`] }
    if (result.ok) {
      const cited = new Set(result.cited.map((sentence) => sentence.text))
      const uncited = plan.sentences.filter((sentence) => !sentence.isHeading && !cited.has(sentence.text))
      return { ok: true, text: result.text, spec: result.spec, uncited, model: answer.model, usage, rounds }
    }
    if (rounds === MOST_ROUNDS)
      return failure(`the model's spec still had faults after ${rounds} rounds.`, result.faults)
    feedback = { previous: answer.json, faults: result.faults }
  }
}

/** The section that a draft adds to its report. */
export function uncitedSection(uncited: readonly Sentence[]): string {
  if (uncited.length === 0) return 'Every sentence of the plan is cited by a requirement.'
  return blocks(
    '## Sentences of the plan that no requirement cites',
    'Nothing in these was checked. If one is a rule, add it to the spec.',
    bullets(uncited.map((sentence) => `${text(sentence.text)} (line ${sentence.line})`)),
  )
}
