// A note's text is kept as it was typed. This reads its Markdown.

import { undress } from '../../markdown/inline.js'

/** Some of a note's words. Only an http or https address is ever given. */
export interface NoteSpan {
  readonly text: string
  readonly address?: string
}

/** A web address in running text. It may hold brackets in pairs, and does not end in punctuation. */
const WEB_ADDRESS = /(?<![\w:])https?:\/\/(?:[^\s<>"`()[\]]|\([^\s<>"`()]*\))+(?<![.,;:!?'*_])/gi
const CODE_OR_ADDRESS = new RegExp(`\`[^\`]*\`|(${WEB_ADDRESS.source})`, 'gi')
const LINK_END = /\]\(<?((?:[^\s()<>]|\([^\s()]*\))+)/

export function spansOf(note: string): NoteSpan[] {
  // An address keeps its underscores. The space in front keeps a leading "#" from being read as a comment.
  const typed = ` ${note}`.replace(
    CODE_OR_ADDRESS,
    (found, address?: string) => address?.replace(/[_*]/g, '\\$&') ?? found,
  )
  const { text, seams } = undress(typed)
  const spans: NoteSpan[] = []
  let [done, opened] = [1, 1]
  for (const { at, start, end } of seams) {
    const dress = typed.slice(start, end)
    const target = LINK_END.exec(dress)?.[1]?.replace(/\\([_*])/g, '$1')
    if (target !== undefined) {
      const from = Math.max(done, opened)
      spans.push(...withAddresses(text.slice(done, from)), linkOf(text.slice(from, at), target))
      done = at
    }
    if (dress.includes('[')) opened = at
  }
  return [...spans, ...withAddresses(text.slice(done))].filter((stretch) => stretch.text !== '')
}

/** For a place where nothing can be a link, so addresses are spelt out. */
export function readable(note: string): string {
  return spansOf(note)
    .map(({ text, address = text }) => (address === text ? text : `${text} (${address})`))
    .join('')
}

function linkOf(label: string, target: string): NoteSpan {
  return /^https?:\/\//i.test(target) ? { text: label || target, address: target } : { text: `${label} (${target})` }
}

function withAddresses(text: string): NoteSpan[] {
  return text
    .replace(/<(https?:\/\/[^\s<>]+)>/gi, '$1')
    .split(new RegExp(`(${WEB_ADDRESS.source})`, 'i'))
    .map((part, index) => (index % 2 === 1 ? { text: part, address: part } : { text: part }))
}
