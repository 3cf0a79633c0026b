import { MAX_BYTES, Refusal } from '../common/limits.js'

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be'

const LINE_ENDING = /\r\n|\n|\r/
const SAVE_AS_UTF8 = 'Save it with the UTF-8 encoding.'

/** The encoding of a file, and the length in bytes of its byte-order mark. */
export function encodingOf(bytes: Uint8Array): { readonly encoding: Encoding; readonly markLength: number } {
  const [first, second, third, fourth] = bytes
  if (first === 0xef && second === 0xbb && third === 0xbf) return { encoding: 'utf-8', markLength: 3 }
  if (first === 0xff && second === 0xfe) return { encoding: 'utf-16le', markLength: 2 }
  if (first === 0xfe && second === 0xff) return { encoding: 'utf-16be', markLength: 2 }
  // With no mark, UTF-16 shows in the zero byte beside each ASCII character.
  if (first && second === 0 && third && fourth === 0) return { encoding: 'utf-16le', markLength: 0 }
  if (first === 0 && second && third === 0 && fourth) return { encoding: 'utf-16be', markLength: 0 }
  return { encoding: 'utf-8', markLength: 0 }
}

/** The lines of a file, without their endings. Throws a `Refusal` if it is too large or is not text. */
export function linesOf(content: Uint8Array | string): string[] {
  if (isTooLarge(content)) throw new Refusal('This file is past the limit of 8 MB. Split it into several files.')
  const text = typeof content === 'string' ? content : decode(content)
  const zero = text.indexOf('\0')
  if (zero >= 0) throw refusalAt(text, zero, `This file holds a zero byte, so it is binary or UTF-32. ${SAVE_AS_UTF8}`)
  return decodeLines(text)
}

/** The same lines, for any content at all. Bytes that are not text become U+FFFD. */
export function decodeLines(content: Uint8Array | string): string[] {
  const text = typeof content === 'string' ? content : new TextDecoder(encodingOf(content).encoding).decode(content)
  const lines = text.replace(/^\uFEFF+/, '').split(LINE_ENDING)
  if (lines.length > 1 && lines.at(-1) === '') lines.pop()
  return lines
}

function isTooLarge(content: Uint8Array | string): boolean {
  if (content.length > MAX_BYTES) return true
  // No unit of a string takes more than three bytes, so most need not be encoded to tell.
  if (typeof content !== 'string' || content.length * 3 <= MAX_BYTES) return false
  return new TextEncoder().encode(content).length > MAX_BYTES
}

function decode(bytes: Uint8Array): string {
  const { encoding } = encodingOf(bytes)
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes)
  } catch {
    const text = new TextDecoder(encoding).decode(bytes)
    const message = `This file is not valid ${encoding.toUpperCase()}; it may be Latin-1 or Windows-1252. ${SAVE_AS_UTF8}`
    throw refusalAt(text, text.indexOf('\uFFFD'), message)
  }
}

function refusalAt(text: string, offset: number, message: string): Refusal {
  const lines = text.slice(0, offset).split(LINE_ENDING)
  return new Refusal(message, lines.length, (lines.at(-1)?.length ?? 0) + 1)
}
