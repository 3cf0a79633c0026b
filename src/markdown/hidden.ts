// The text of a file that is in none of its passages: code, comments and front matter.

import type { LineRole } from './blocks.js'
import { positionOf, typedBetween, type Passage } from './passage.js'

export interface HiddenLine {
  readonly line: number
  readonly text: string
  /** `code` is in a named language. `unclosed` follows a fence that runs to the end of the file. */
  readonly within: 'code' | 'fence' | 'unclosed' | 'indent' | 'comment' | 'front matter'
  /** The line on which its block opens. */
  readonly opener: number
  /** Its fence or comment was left open, and only the marks of a later one end it. */
  readonly isSwallowed?: boolean
}

const FENCE = /^[\s>]*(?:(?:[-+*]|\d+[.)])\s+)?(`{3,}|~{3,})\s*(\S*)/
/** No language, or a slip of the finger for `ears`. */
const NO_LANGUAGE = /^(?:|te?xt|plain\w*|none|[ears]{3,5})$/i

export function hiddenLinesOf(
  lines: readonly string[],
  roles: readonly LineRole[],
  passages: readonly Passage[],
  frontLines: number,
): HiddenLine[] {
  const front = lines
    .slice(0, frontLines)
    .map((text, at) => ({ line: at + 1, text, within: 'front matter', opener: 1 }) as const)
  return [...front, ...codeIn(lines, roles), ...passages.flatMap(commentsIn)]
}

function codeIn(lines: readonly string[], roles: readonly LineRole[]): HiddenLine[] {
  const blocks: { readonly opener: number; readonly texts: string[] }[] = []
  lines.forEach((text, at) => {
    if (roles[at]?.kind !== 'code') return
    if (roles[at].opens) blocks.push({ opener: at + 1, texts: [] })
    blocks.at(-1)?.texts.push(text)
  })
  const isUnclosed = ([first = '', ...rest]: readonly string[]): boolean => {
    const marks = FENCE.exec(first)?.[1]
    return marks !== undefined && !FENCE.exec(rest.findLast((text) => text.trim() !== '') ?? '')?.[1]?.startsWith(marks)
  }
  // One lost fence pairs every later one with the wrong partner, and leaves the last with none.
  const isOutOfStep = isUnclosed(blocks.at(-1)?.texts ?? [])
  return blocks.flatMap(({ opener, texts }) => {
    const [, marks, language = ''] = FENCE.exec(texts[0] ?? '') ?? []
    const opensAgain = (text: string, at: number): boolean =>
      at > 0 && marks !== undefined && /^[a-z]/i.test(text.trim().replace(marks, '')) && text.trim().startsWith(marks)
    const fenced = isUnclosed(texts) ? 'unclosed' : NO_LANGUAGE.test(language) ? 'fence' : 'code'
    const within = marks !== undefined ? fenced : /^\s*</.test(texts[0] ?? '') ? 'code' : 'indent'
    const isSwallowed = marks !== undefined && (isOutOfStep || texts.some(opensAgain))
    return texts.map((text, at) => ({ line: opener + at, text, within, opener, isSwallowed }))
  })
}

/** Inline marks are short, so what else was cut from a passage is a comment, one line of it at a time. */
function commentsIn(passage: Passage): HiddenLine[] {
  const comments: { line: number; text: string }[][] = []
  let isOpen = false
  for (const { at, start, end } of passage.seams) {
    if (end - start < '<!--'.length - 1) continue
    const from = positionOf(passage, at, 'before')
    const text = typedBetween(passage.lines, from, positionOf(passage, at))
    if (!isOpen && !/<!--|^\s*(?:\/\/|#)/.test(text)) continue
    if (!isOpen) comments.push([])
    comments.at(-1)?.push({ line: from.line, text })
    isOpen = (isOpen || text.includes('<!--')) && !text.includes('-->')
  }
  return comments.flatMap((comment) => {
    const isSwallowed = comment.slice(1).some(({ text }) => text.includes('<!--'))
    const opener = comment[0]?.line ?? 0
    const bare = (text: string): string => text.replace(/<!--|-->|^\s*(?:\/\/|#+)/g, '')
    return comment.map(({ line, text }) => ({ line, text: bare(text), within: 'comment', opener, isSwallowed }))
  })
}
