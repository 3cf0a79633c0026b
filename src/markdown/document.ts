import { Refusal } from '../common/limits.js'
import { CLAUSE_START, MODAL } from '../common/modals.js'
import { rolesOf, type LineRole } from './blocks.js'
import { hiddenLinesOf, type HiddenLine } from './hidden.js'
import { undress, type Range } from './inline.js'
import type { Passage } from './passage.js'
import type { FrontMatter } from './place.js'
import { endOfMarks } from './skeleton.js'

export interface Document {
  readonly path: string
  readonly lines: readonly string[]
  readonly passages: readonly Passage[]
  readonly frontMatter: FrontMatter | undefined
  readonly hidden: readonly HiddenLine[]
}

interface File extends Pick<Document, 'path' | 'lines'> {
  /** The lines as they are read: the same length, without the front matter, and with ordinary spaces after markers. */
  readonly body: readonly string[]
  readonly checkpoint: () => void
}

const ONE_LINE = [0]
const TASK_BOX = /^\[[ xX]\][ \t]+/
const QUOTE_MARKS = /^[ \t>]*/
const OPERATOR_AND_NUMBER = /^[ \t]*(>|[+-](?= ))=? ?-?\d+(?:,\d{3})*(?:\.?$|, |\)| (?:and|or|is|[<>=!+-]=?) )/
const ITEM_MARKER = /(?:[-+*]|\d+[.)])(?=[ \t>]*$)/

export function documentOf(path: string, lines: readonly string[], checkpoint: () => void): Document {
  const frontMatter = frontMatterOf(path, lines)
  const skipped = frontMatter ? frontMatter.place.endLine + 1 : 0
  const body = lines.map((line, index) => (index < skipped ? '' : withOrdinarySpaces(line)))
  const file = { path, lines, body, checkpoint }
  const roles = rolesOf(
    body.map((line, index) => (wrapsAtOperator(body, index) ? line.replace(/[>+-]/, 'x') : line)),
    checkpoint,
  )
  refuseMergeMarks(lines, roles)
  const passages: Passage[] = []
  for (let first = 0, end = 1; first < lines.length; first = end++) {
    const role = roles[first]
    if (!role || role.kind === 'none' || role.kind === 'code' || role.kind === 'underline') continue
    checkpoint()
    while (roles[end]?.kind === role.kind && !roles[end]?.opens) end++
    if (role.kind === 'row') for (const cell of cellsOf(file, first, role)) passages.push(cell)
    else if (role.kind === 'heading') passages.push(headingOf(file, first, role))
    else {
      const passage = paragraphOf(file, { start: first, end }, role)
      // A statement with a rule under it is a heading to Markdown, and was not meant as one.
      const isTitle =
        roles[end]?.kind === 'underline' && end === first + 1 && !/\b(?:shall|must)\b|["{]|\.$/i.test(passage.text)
      passages.push(isTitle ? { ...passage, kind: 'heading', level: lines[end]?.includes('=') ? 1 : 2 } : passage)
    }
  }
  return { path, lines, passages, frontMatter, hidden: hiddenLinesOf(lines, roles, passages, skipped) }
}

/** Both sides of a failed merge would be read as one text. In a fence, the marks are an example. */
function refuseMergeMarks(lines: readonly string[], roles: readonly LineRole[]): void {
  const isMark = (text: string): boolean =>
    /^(?:<{7}|>{7})(?: \S|$)/.test(text) && (text.startsWith('<') || lines.includes('======='))
  const line = lines.findIndex((text, index) => isMark(text) && roles[index]?.kind !== 'code')
  const message =
    'This is the mark of a merge that was not finished. Keep one version of the lines, and delete the marks.'
  if (line >= 0) throw new Refusal(message, line + 1)
}

/** A comparison or a sum goes on here, though Markdown would start a quote or a list at `> 5,` or `+ 1.`. */
function wrapsAtOperator(lines: readonly string[], index: number): boolean {
  const operator = OPERATOR_AND_NUMBER.exec(lines[index] ?? '')?.[1]
  const previous = operator === undefined ? '' : (lines[index - 1] ?? '').trim()
  return /\w/.test(previous.slice(-1)) && !previous.startsWith(operator ?? '') && !/^[#|`~]/.test(previous)
}

/** A line that is indented with non-breaking spaces is text, and must not become code. */
function withOrdinarySpaces(line: string): string {
  if (!line.includes('\u00A0')) return line
  const indent = /^\s*(?:[-+*]|\d+[.)])\s/.test(line) ? 0 : line.search(/\S|$/)
  return line.slice(0, indent) + line.slice(indent).replaceAll('\u00A0', ' ')
}

/** Its place is that of the text between the fences. A file that merely starts with a rule has none. */
function frontMatterOf(path: string, lines: readonly string[]): FrontMatter | undefined {
  if (lines[0]?.trimEnd() !== '---') return undefined
  const close = lines.findIndex((line, index) => index > 0 && line.trimEnd() === '---')
  const inside = lines.slice(1, Math.max(close, 1))
  const firstEntry = inside.find((line) => !/^\s*(?:#|$)/.test(line))
  if (close < 0 || (firstEntry && !/^\s*(?:\{|["']?[\w$.-]+(?: \w+)?["']?\s*:)/.test(firstEntry))) return undefined
  return { text: inside.join('\n'), place: { path, line: Math.min(2, close), endLine: close } }
}

function paragraphOf(file: File, { start, end }: Range, role: LineRole): Passage {
  const margins: number[] = []
  const starts: number[] = []
  let marker: string | undefined
  let length = 0
  const typed = file.body.slice(start, end).map((line, row) => {
    if (row % 1024 === 1023) file.checkpoint()
    let margin = wrapsAtOperator(file.body, start + row) ? line.search(/\S/) : (QUOTE_MARKS.exec(line)?.[0].length ?? 0)
    if (row === 0 && role.item) {
      margin = endOfMarks(line, start + 1)
      const box = TASK_BOX.exec(line.slice(margin))?.[0] ?? ''
      marker = `${ITEM_MARKER.exec(line.slice(0, margin))?.[0] ?? '-'} ${box}`.trim()
      margin += box.length
    }
    const text = role.kind === 'ears' && /^(?:```|~~~)/.test(line.slice(margin)) ? '' : line.slice(margin)
    margins.push(margin)
    starts.push(length)
    length += text.length + 1
    return text
  })
  const { path, lines, checkpoint } = file
  const { text, seams, codeSpans } = undress(typed.join('\n'), { verbatim: role.kind === 'ears', checkpoint })
  const { depth } = role
  return { kind: 'text', path, lines, line: start + 1, starts, margins, depth, marker, text, seams, codeSpans }
}

function headingOf(file: File, index: number, role: LineRole): Passage {
  const line = file.body[index] ?? ''
  const hashes = /(#+)[ \t]*/.exec(line)
  const start = (hashes?.index ?? 0) + (hashes?.[0].length ?? 0)
  const typed = line.slice(start).replace(/ #+ *$/, '')
  return { ...partOfLine(file, index, start, typed, role), kind: 'heading', level: hashes?.[1]?.length ?? 1 }
}

function cellsOf(file: File, index: number, role: LineRole): Passage[] {
  const line = file.body[index] ?? ''
  const margin = endOfMarks(line, index + 1)
  const cells: Passage[] = []
  let firstCell: string | undefined
  let clauseStart: number | undefined
  const withoutEscapes = line.slice(margin).replaceAll('\\|', '\\/')
  for (const match of withoutEscapes.matchAll(/[^|\s][^|]*/g)) {
    const [start, end] = [margin + match.index, margin + match.index + match[0].trimEnd().length]
    file.checkpoint()
    let cell = partOfLine(file, index, start, line.slice(start, end), role, firstCell)
    // A sentence may be spread over a column for the condition and one for the response.
    if (!MODAL.test(cell.text)) clauseStart ??= CLAUSE_START.test(cell.text) ? start : undefined
    else if (clauseStart !== undefined && !CLAUSE_START.test(cell.text)) {
      const joined = line.slice(clauseStart, end).replace(/(?<!\\)\|/g, ' ')
      cell = partOfLine(file, index, clauseStart, joined, role, firstCell)
      while ((cells.at(-1)?.margins[0] ?? -1) >= clauseStart) cells.pop()
      clauseStart = undefined
    }
    cells.push(cell)
    firstCell ??= cell.text
  }
  return cells
}

function partOfLine(
  file: File,
  index: number,
  margin: number,
  typed: string,
  { depth }: LineRole,
  firstCell?: string,
): Passage {
  const { path, lines } = file
  const where = { path, lines, line: index + 1, starts: ONE_LINE, margins: [margin] }
  return { kind: 'cell', ...where, depth, firstCell, ...undress(typed, file) }
}
