import { fence } from '../../explain/markdown.js'
import { isOutput, namesIn } from '../../model/expression.js'
import { nameText } from '../../model/phrasing.js'
import type { Declaration, Expression, Requirement } from '../../model/spec.js'
import { clip } from './links.js'

const LONGEST_LABEL = 48
const MOST_OUTPUTS = 12

/** Draws which requirement sets which output, and which one reads it. Members that are not `shown` share one box. */
export function chainDiagram(members: readonly Requirement[], shown: readonly Requirement[]): string {
  const mentioned = new Set(shown.flatMap(({ condition, response }) => [condition, response].flatMap(outputsIn)))
  const outputs = [...mentioned].slice(0, MOST_OUTPUTS)
  const boxOf = (member: Requirement): string => (shown.includes(member) ? `r${shown.indexOf(member)}` : 'more')
  const ovalsOf = (expression: Expression): string[] =>
    outputsIn(expression).flatMap((output) => (outputs.includes(output) ? [`o${outputs.indexOf(output)}`] : []))

  const hidden = members.length - shown.length
  const statements = new Set([
    ...shown.map((member) => `${boxOf(member)}["${label(member.id)}"]`),
    ...(hidden > 0 ? [`more["${hidden} more"]`] : []),
    ...outputs.map((output, index) => `o${index}(["${label(nameText(output))}"])`),
    ...members.flatMap((member) => [
      ...ovalsOf(member.condition).map((oval) => `${oval} --> ${boxOf(member)}`),
      ...ovalsOf(member.response).map((oval) => `${boxOf(member)} --> ${oval}`),
    ]),
  ])
  return fence(['flowchart LR', ...statements].join('\n  '), 'mermaid')
}

function outputsIn(expression: Expression): Declaration[] {
  return [...namesIn(expression)].filter(isOutput)
}

/** Mermaid reads directives, HTML and Markdown inside a label, so only words and harmless marks are let through. */
function label(words: string): string {
  return clip(words.replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, ' ').trim(), LONGEST_LABEL) || '?'
}
