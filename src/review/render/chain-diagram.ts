import { diagramLabel, fence } from '../../explain/markdown.js'
import { statedOf } from '../../model/chains.js'
import { isOutput, namesIn } from '../../model/expression.js'
import { nameText } from '../../model/phrasing.js'
import type { Declaration, Expression, Requirement } from '../../model/spec.js'

const MOST_OUTPUTS = 12

/** Draws which requirement sets which output, and which one reads it. Members that are not `shown` share one box. */
export function chainDiagram(members: readonly Requirement[], shown: readonly Requirement[]): string {
  const mentioned = shown.map(statedOf).flatMap(({ condition, response }) => [condition, response].flatMap(outputsIn))
  const outputs = [...new Set(mentioned)].slice(0, MOST_OUTPUTS)
  const boxOf = (member: Requirement): string => (shown.includes(member) ? `r${shown.indexOf(member)}` : 'more')
  const ovalsOf = (expression: Expression): string[] =>
    outputsIn(expression).flatMap((output) => (outputs.includes(output) ? [`o${outputs.indexOf(output)}`] : []))

  const hidden = members.length - shown.length
  const statements = new Set([
    ...shown.map((member) => `${boxOf(member)}["${diagramLabel(member.id)}"]`),
    ...(hidden > 0 ? [`more["${hidden} more"]`] : []),
    ...outputs.map((output, index) => `o${index}(["${diagramLabel(nameText(output))}"])`),
    ...members.flatMap((member) => [
      ...ovalsOf(statedOf(member).condition).map((oval) => `${oval} --> ${boxOf(member)}`),
      ...ovalsOf(statedOf(member).response).map((oval) => `${boxOf(member)} --> ${oval}`),
    ]),
  ])
  return fence(['flowchart LR', ...statements].join('\n  '), 'mermaid')
}

function outputsIn(expression: Expression): Declaration[] {
  return [...namesIn(expression)].filter(isOutput)
}
