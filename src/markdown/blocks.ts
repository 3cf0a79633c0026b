import type { ListItem, Nodes, Root } from 'mdast'
import { gfmTableFromMarkdown } from 'mdast-util-gfm-table'
import { gfmTable } from 'micromark-extension-gfm-table'
import remarkParse from 'remark-parse'
import { unified } from 'unified'
import { remembered } from '../common/collections.js'
import { MAX_DEPTH, Refusal } from '../common/limits.js'
import { HEADING_SHAPE, skeletonOf, TOO_DEEP } from './skeleton.js'

/** What remark says that a line is. */
export interface LineRole {
  readonly kind: 'none' | 'text' | 'heading' | 'underline' | 'row' | 'html' | 'ears' | 'code'
  /** It is the first line of its block. */
  readonly opens: boolean
  /** It has the marker of a list item. */
  readonly item: boolean
  /** How many list items it is inside. */
  readonly depth: number
}

const NO_ROLE: LineRole = { kind: 'none', opens: false, item: false, depth: 0 }
const WINDOW_LINES = 200
/** A table needs two. */
const OPENING_LINES = 2

/** Windows end at headings, since the sections of a project's files mostly have the same few shapes. */
const SHORTEST_SECTION = 4
const MOST_OUTLINES = 2000
const LONGEST_KEPT = 8000
const outlines = new Map<string, ParsedWindow>()

/** Some of these take quadratic time, and `inline.ts` does their work. */
const INLINE_CONSTRUCTS = [
  ...['attention', 'autolink', 'characterEscape', 'characterReference', 'codeText', 'definition'],
  ...['hardBreakEscape', 'htmlText', 'labelEnd', 'labelStartImage', 'labelStartLink'],
]

/** The role of every line. */
export function rolesOf(lines: readonly string[], checkpoint: () => void, windowLines = WINDOW_LINES): LineRole[] {
  const { shapes, shapeOfLine } = skeletonOf(lines, checkpoint)
  const parse = parser(checkpoint)

  const roles: LineRole[] = []
  // remark is quadratic in the length of a list, so it gets a window at a time. Each starts again at the last block
  // of the one before, which may have been cut short, under a few lines that reopen the list items around that block.
  let context: readonly string[] = []
  const sizeAt = (start: number): number => {
    const heading = shapes.slice(start + SHORTEST_SECTION, start + windowLines).indexOf(HEADING_SHAPE)
    return heading < 0 ? windowLines : SHORTEST_SECTION + heading + 1
  }
  for (let size = sizeAt(0); roles.length < shapes.length;) {
    checkpoint()
    const start = roles.length
    const text = [...context, ...shapes.slice(start, start + size)].join('\n')
    if (outlines.size === MOST_OUTLINES) outlines.clear()
    const outline =
      text.length > LONGEST_KEPT
        ? outlineOf(parse(text), text)
        : remembered(outlines, text, () => outlineOf(parse(text), text))
    if (outline.tooDeepAt !== undefined) {
      throw new Refusal(TOO_DEEP, shapeOfLine.indexOf(start + outline.tooDeepAt - context.length) + 1)
    }
    const own = outline.roles.slice(context.length)
    const isLast = start + size >= shapes.length
    const isOneBlock = !isLast && outline.lastBlock <= context.length
    let settled = isLast ? shapes.length - start : outline.lastBlock - context.length
    if (isOneBlock) settled = own.findLastIndex((role) => role && role.kind !== 'underline') - 1
    if (isOneBlock && settled < OPENING_LINES) {
      size *= 4
      continue
    }
    for (let line = 0; line < settled; line++) roles.push(own[line] ?? NO_ROLE)
    // A block that fills the window is taken up again near its end, under its own opening lines.
    if (!isOneBlock) context = outline.context
    else if (outline.lastBlock === context.length) context = [...context, ...shapes.slice(start, start + OPENING_LINES)]
    size = sizeAt(roles.length)
  }
  return Array.from(shapeOfLine, (shape) => roles[shape] ?? NO_ROLE)
}

function parser(checkpoint: () => void): (text: string) => Root {
  // micromark tries this at the start of every line. It matches nothing, and lets a time limit end a long parse.
  const watch = {
    tokenize: <State>(_effects: unknown, _ok: State, nok: State): State => {
      checkpoint()
      return nok
    },
  }
  const processor = unified()
    .use(remarkParse)
    .data('micromarkExtensions', [gfmTable(), { disable: { null: INLINE_CONSTRUCTS }, document: { null: [watch] } }])
    .data('fromMarkdownExtensions', [gfmTableFromMarkdown()])
  return (text) => processor.parse(text)
}

/** Lines count from 0 here. */
interface ParsedWindow {
  readonly roles: readonly (LineRole | undefined)[]
  readonly lastBlock: number
  /** Lines that open the list items around the last block. */
  readonly context: readonly string[]
  readonly tooDeepAt: number | undefined
}

function outlineOf(root: Root, text: string): ParsedWindow {
  const roles: (LineRole | undefined)[] = []
  let last = { line: 0, items: [] as readonly ListItem[] }
  let tooDeepAt: number | undefined

  const visit = (node: Nodes, items: readonly ListItem[], nesting: number): void => {
    const first = firstLineOf(node)
    const end = (node.position?.end.line ?? 1) - 1
    const assign = (kind: LineRole['kind'], from: number, to: number): void => {
      for (let line = from; line <= to; line++) {
        roles[line] = { kind, opens: line === from, item: roles[line]?.item ?? false, depth: items.length }
      }
    }
    if (first > last.line) last = { line: first, items }
    if (nesting > MAX_DEPTH) {
      tooDeepAt ??= first
      return
    }
    switch (node.type) {
      case 'root':
      case 'list':
      case 'blockquote':
        for (const child of node.children) visit(child, items, nesting + (node.type === 'blockquote' ? 1 : 0))
        break
      case 'listItem':
        roles[first] = { ...NO_ROLE, item: true, depth: items.length + 1 }
        for (const child of node.children) visit(child, [...items, node], nesting + 1)
        break
      case 'paragraph':
        assign('text', first, end)
        break
      case 'heading':
        if (first === end) assign('heading', first, end)
        else {
          assign('text', first, end - 1)
          assign('underline', end, end)
        }
        break
      case 'table':
        for (const row of node.children) assign('row', firstLineOf(row), firstLineOf(row))
        break
      case 'html':
        assign(/^\s*<(?:pre|script|style|textarea)\b/i.test(node.value) ? 'code' : 'html', first, end)
        break
      case 'code': {
        const offset = node.position?.start.offset ?? 0
        const isFenced = text.startsWith('```', offset) || text.startsWith('~~~', offset)
        if (node.lang?.toLowerCase() === 'ears') assign('ears', first + 1, end)
        // Inside a list, too much indentation is a slip of the hand far more often than it is code.
        else assign(!isFenced && items.length > 0 ? 'text' : 'code', first, end)
        break
      }
      default:
    }
  }
  visit(root, [], 0)

  const openers = new Map(last.items.map((item) => [firstLineOf(item), openerOf(item, text)]))
  return { roles, lastBlock: last.line, context: [...openers.values()], tooDeepAt }
}

function firstLineOf(node: Nodes): number {
  return (node.position?.start.line ?? 1) - 1
}

/** The item's first line with an empty heading for its text, since no later line can continue a heading. */
function openerOf(item: ListItem, text: string): string {
  const offset = item.position?.start.offset ?? 0
  const marker = /^[ \t]*\S+(?:[ \t]+(?=\S))?/.exec(text.slice(offset))?.[0] ?? ''
  const marks = text.slice(text.lastIndexOf('\n', offset) + 1, offset) + marker
  return /\s$/.test(marks) ? `${marks}#` : `${marks} #`
}
