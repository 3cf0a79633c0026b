import { NO_LIMIT } from '../../common/limits.js'
import { documentOf } from '../../markdown/document.js'
import { positionOf, typedBetween, type Position } from '../../markdown/passage.js'
import type { Requirement, Spec } from '../../model/spec.js'
import { entriesOf } from '../../syntax/declared/outline.js'

interface Replacement {
  readonly from: Position
  readonly to: Position
  readonly text: string
}

/** The spec's file with each requirement replaced by its statement, and some paragraphs added under the title. */
export function rewritten(
  spec: Spec,
  paragraphs: readonly (readonly string[])[],
  statements: ReadonlyMap<Requirement, string>,
): string {
  const { lines = [], frontMatter } = spec.files.get(spec.path) ?? {}
  const afterFrontMatter = frontMatter ? frontMatter.place.endLine + 1 : 0
  const first = lines.findIndex((line, index) => index >= afterFrontMatter && line.trim() !== '')
  const isTitle = lines[first]?.startsWith('# ') && spec.requirements[0]?.place.line !== first + 1
  const headLength = isTitle ? first + 1 : afterFrontMatter

  const replacements = [...statements].map(([requirement, statement]) => replacementOf(requirement, statement))
  const body = withProseDisarmed(spec.path, replaced(lines, replacements), new Set(statements.values())).slice(
    headLength,
  )
  const blocks = [lines.slice(0, headLength), ...paragraphs, body.slice(body.findIndex((line) => line.trim() !== ''))]
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`
}

function replacementOf(
  { origin: { passage, start, end }, place, inference }: Requirement,
  statement: string,
): Replacement {
  const from = positionOf(passage, start, 'before')
  const endOf = (line: number): Position => ({ line, column: (passage.lines[line - 1]?.length ?? 0) + 1 })
  if (passage.kind === 'heading') {
    return { from: endOf(from.line), to: endOf(from.line), text: `\n\n${statement}\n` }
  }
  const to = inference?.scenario ? endOf(place.endLine) : positionOf(passage, end)
  const margin = passage.margins[from.line - passage.line] ?? 0
  if (passage.kind === 'cell' || from.column === margin + 1) return { from, to, text: statement }
  const indent =
    passage.lines[from.line - 1]
      ?.slice(0, margin)
      .replace(/\[.\]\s*$/, '')
      .replace(/[^>\s]/g, ' ') ?? ''
  return { from, to, text: `\n${indent}${statement}` }
}

function replaced(lines: readonly string[], replacements: readonly Replacement[]): string[] {
  let text = ''
  let position: Position = { line: 1, column: 1 }
  for (const { from, to, text: replacement } of replacements) {
    const kept = typedBetween(lines, position, from)
    text += (replacement.startsWith('\n') ? kept.trimEnd() : kept) + replacement
    position = to
  }
  return (text + typedBetween(lines, position, { line: lines.length, column: Infinity })).split('\n')
}

/** Prose that starts like a statement is a mistake in a declared file, so it gets a dash in front. */
function withProseDisarmed(path: string, lines: readonly string[], statements: ReadonlySet<string>): string[] {
  const ids = new Set([...statements].map((statement) => statement.split(/:? /, 1)[0]))
  const sentences = new Set([...statements].map((statement) => statement.split(/\.(?: |$)/, 1)[0]))
  const dashes = entriesOf(documentOf(path, lines, NO_LIMIT), NO_LIMIT).flatMap((entry): Replacement[] => {
    const { kind, passage, start, end } = entry
    const isOurs =
      'id' in entry && ids.has(entry.id) && sentences.has(passage.text.slice(start, end).split(/\.(?:\s|$)/, 1)[0])
    const at = positionOf(passage, start, 'before')
    return kind === 'prose' || isOurs ? [] : [{ from: at, to: at, text: '— ' }]
  })
  return replaced(lines, dashes)
}
