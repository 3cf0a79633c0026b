/** Puts other people's text into Markdown so that it stays text, on GitHub as well as in CommonMark. */
import type { Nodes, Text } from 'mdast'
import { toMarkdown, type Options } from 'mdast-util-to-markdown'
import type { StoryWords } from '../checks/story.js'

const ZERO_WIDTH_SPACE = '\u200b'

/** Line breaks, other control characters, and the marks that reorder what a reader sees. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]+/gu

/**
 * GitHub finds mentions, issue numbers, bare addresses and emoji in the rendered text, where a backslash is already
 * gone. Each match is a position at which an invisible character breaks one of them.
 */
const INSIDE_REFERENCE = /(?<=@)(?=\w)|(?<=#|\bgh-)(?=\d)|(?<=:)(?=\/\/|[\w+-]{1,40}:)|(?<=www)(?=\.)|(?<=#)(?=#\[)/gi

const OPTIONS: Options = {
  unsafe: [...['|', '~', '$', ']', '<'].map((character) => ({ character })), { character: '!', after: '\\n' }],
  // With `<` as a character reference, not even a plain search of the source finds a tag or a comment.
  handlers: { text: (node: Text, _, state, info) => state.safe(node.value, { ...info, encode: ['<'] }) },
}

function serialise(node: Nodes): string {
  return toMarkdown(node, OPTIONS).trimEnd()
}

function oneLine(value: string): string {
  return value.replace(UNPRINTABLE, ' ').trim()
}

/** One line that reads as `value`. It is safe anywhere that inline text is, a table cell and a link's label included. */
export function text(value: string): string {
  const inert = oneLine(value).replace(INSIDE_REFERENCE, ZERO_WIDTH_SPACE)
  return serialise({ type: 'paragraph', children: [{ type: 'text', value: inert }] })
}

/** A code span. In a table cell use `text`, since a pipe ends the cell even inside a span. */
export function code(value: string): string {
  return serialise({ type: 'paragraph', children: [{ type: 'inlineCode', value: oneLine(value) }] })
}

/** A fenced block whose fence is longer than any run of backticks in `value`. */
export function fence(value: string, language = ''): string {
  return serialise({ type: 'code', lang: language, value })
}

/** `label` is Markdown, and `url` is already percent-encoded. */
export function link(label: string, url: string): string {
  return `[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})`
}

/** The cells are Markdown, so users' text in them has been through `text`. */
export function table(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
}

/** The items are Markdown, and may span lines. */
export function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${item.replace(/\n(?=.)/g, '\n  ')}`).join('\n')
}

/** A story as a numbered list. `escape` makes Markdown of its words. */
export function storyBlocks({ lead, steps, ending }: StoryWords, escape = text): string {
  const items = steps.map((step) => `${step.number}. ${escape(step.text)}`)
  return blocks(escape(lead), items.join('\n'), ending && escape(ending))
}

/** A folded section. `label` is our own words, since it is read as HTML. */
export function details(label: string, body: string): string {
  return `<details><summary>${label}</summary>\n\n${body}\n\n</details>`
}

/** Joins the blocks that are there. */
export function blocks(...parts: readonly (string | false | undefined)[]): string {
  return parts.filter(Boolean).join('\n\n')
}

const LONGEST_LABEL = 48
/** Mermaid takes any line that holds "direction LR" for a layout command, even if the words are in quotation marks. */
const DIRECTION = /direction(?= (?:TB|TD|BT|RL|LR))/gi

/** Mermaid reads directives, HTML and Markdown inside a label, so only words and harmless marks are let through. */
export function diagramLabel(words: string): string {
  const harmless = words.replace(/[^\p{L}\p{M}\p{N}.,'-]+/gu, ' ').trim()
  const label = Array.from(harmless.replace(DIRECTION, `$&${ZERO_WIDTH_SPACE}`))
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1).join('')}…` : label.join('') || '?'
}
