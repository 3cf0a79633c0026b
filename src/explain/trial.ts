// What the try-it panel says about a situation, as plain text.

import { MOST_CLASHES, type Claim, type Leeway, type Trial } from '../analysis/try-out.js'
import { headlineOf } from '../checks/conflict/words.js'
import { capitalised, counted } from '../common/text.js'
import { factText, idsText, questionText } from '../model/clauses.js'
import { allOf, anyOf, compareTo, hasValue, rangeOf } from '../model/expression.js'

export interface TrialWords {
  readonly tone: 'bad' | 'warn' | 'good'
  readonly verdict: string
  readonly lists: readonly { readonly heading: string; readonly lines: readonly Line[] }[]
}

export interface Line {
  readonly id?: string
  readonly text: string
  readonly remark?: string
}

export function explainTrial({ ruledOutBy, clashes, applying, outputs }: Trial): TrialWords {
  if (ruledOutBy.length > 0) {
    const lines = ruledOutBy.map(({ id, sentence }) => ({ id, text: sentence }))
    const verdict = `This situation is taken to be impossible, by ${idsText(ruledOutBy)}.`
    return { tone: 'warn', verdict, lists: [{ heading: 'What is assumed', lines }] }
  }
  const clashing = new Set(clashes.flat())
  const others = applying.filter(({ requirement }) => !clashing.has(requirement))
  const lists = [
    ...clashes.map((members) => ({
      heading: clashes.length > 1 ? headlineOf(members) : 'What clashes',
      lines: members.map((member) => lineOf(member)),
    })),
    { heading: 'What the system must do', lines: outputs.filter(isBound).map(demandOf) },
    {
      heading: clashes.length > 0 ? 'Other requirements that apply' : 'Requirements that apply',
      lines: others.map(({ requirement, isCertain }) => lineOf(requirement, isCertain)),
    },
    {
      heading: 'What is left open',
      lines: outputs
        .filter((leeway) => !isBound(leeway))
        .map(({ of }) => ({ text: `${capitalised(questionText(of))}.` })),
    },
  ].filter(({ lines }) => lines.length > 0)
  if (clashes.length > 0) return { tone: 'bad', verdict: clashVerdict(clashes), lists }
  if (applying.length === 0) return { tone: 'warn', verdict: 'No requirement applies here.', lists }
  return { tone: 'good', verdict: 'Every requirement can be kept here.', lists }
}

function clashVerdict(clashes: Trial['clashes']): string {
  const [first = []] = clashes
  if (clashes.length === 1) return `A clash: ${headlineOf(first)} here.`
  return `The requirements clash here, in ${clashes.length === MOST_CLASHES ? 'at least ' : ''}${counted(clashes.length, 'way')}.`
}

function lineOf({ id, sentence, response }: Claim, isCertain?: boolean): Line {
  if (isCertain === false) return { id, text: sentence, remark: 'Whether it applies depends on what the system does.' }
  return { id, text: sentence, remark: `It demands that ${factText(response)}.` }
}

function isBound({ of, min, max, variants }: Leeway): boolean {
  const range = rangeOf(of)
  return variants ? variants.length <= range.max : min > range.min || max < range.max
}

function demandOf({ of, min, max, variants }: Leeway): Line {
  const values = variants ?? (min === max ? [min] : undefined)
  const fact = values
    ? anyOf(values.map((value) => hasValue(of, value)))
    : allOf([compareTo(of, '>=', min), compareTo(of, '<=', max)])
  return { text: `${capitalised(factText(fact))}.` }
}
