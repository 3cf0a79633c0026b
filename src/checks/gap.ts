import type { Gap } from '../analysis/findings.js'
import { bindingsText, questionText, situationText } from '../model/clauses.js'
import { isOutput } from '../model/expression.js'
import type { BlockingCheck } from './check.js'
import { located, namedValues, withAdvice } from './entries.js'

export const gap: BlockingCheck<Gap> = {
  heading: 'Gaps',
  meaning: 'A situation or an event about which the requirements say nothing.',
  failOn: 'gaps',
  findings: ({ gaps }) => gaps,
  describe: describeGap,
  advise: ({ mentioned, of }) =>
    mentioned
      ? 'Decide what should happen there, and add a requirement that says so.'
      : `Add a requirement that mentions it, or remove the declaration of ${of.name}.`,
  details: ({ of }) => [of.name],
  waivedUnder: ({ of }) => [of],
  json: ({ findings, spec }) => ({
    gaps: findings.map((item) => ({
      output: item.of.name,
      ...located(item.place, spec.path),
      situation: namedValues(item.situation),
      text: withAdvice(gap, item),
    })),
  }),
}

function describeGap({ of, mentioned, situation }: Gap): string {
  // A number in the situation is only the least of many.
  const lead = situation.some((binding) => binding.of.type.kind === 'int') ? ', for example when' : ' when'
  if (mentioned) return `Nothing says ${questionText(of)}${situationText(situation, lead)}.`
  return isOutput(of)
    ? `No requirement says ${questionText(of)}.`
    : `No requirement says what happens when ${bindingsText([{ of, value: 1 }])}.`
}
