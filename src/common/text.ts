/** The text on one line, with single spaces. */
export function oneLine(text: string): string {
  return (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text).trim()
}

const LONGEST_QUOTATION = 120

/** The author's words, for a message. */
export function quoted(text: string): string {
  const start = oneLine(text.slice(0, LONGEST_QUOTATION))
  return `"${start}${text.length > LONGEST_QUOTATION ? '…' : ''}"`
}

const LONGEST_LIST = 12

/** "a, b and c". A list too long to read ends in "and 40 more". */
export function listText(items: readonly string[], joiner: 'and' | 'or'): string {
  const shown = items.length > LONGEST_LIST ? items.slice(0, LONGEST_LIST - 2) : items
  const all = shown === items ? items : [...shown, `${items.length - shown.length} more`]
  return all.length > 1 ? `${all.slice(0, -1).join(', ')} ${joiner} ${all.at(-1) ?? ''}` : all.join('')
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1)
}

/** A sentence as it is compared between versions of a file. */
export function fold(sentence: string): string {
  return sentence.toLowerCase().replace(/\s+/g, ' ').replace(/\.$/, '').trim()
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
