import { encodingOf, linesOf, type Encoding } from '../markdown/decoding.js'
import type { Edit } from '../markdown/place.js'

/** Applies an edit to a file that could be read. The encoding, the byte-order mark and every other line stay as they are. */
export function applyEdit(content: Uint8Array, edit: Edit): Uint8Array {
  const { encoding, markLength } = encodingOf(content)
  const text = new TextDecoder(encoding, { ignoreBOM: true }).decode(content.subarray(markLength))
  return encode((markLength > 0 ? '\uFEFF' : '') + editText(text, edit), encoding)
}

/** Gives a file a whole new text, in its own encoding and with its own line endings. */
export function withText(content: Uint8Array, text: string): Uint8Array {
  return applyEdit(content, { line: 1, endLine: Math.max(1, linesOf(content).length), text: text.replace(/\n$/, '') })
}

function editText(text: string, { line, endLine, text: replacement }: Edit): string {
  const lines: readonly string[] = text.match(/[^\r\n]*(?:\r\n|\n|\r)|[^\r\n]+/g) ?? ['']
  const last = lines[endLine - 1]
  if (line < 1 || line > endLine || last === undefined)
    throw new RangeError(`The file has no lines ${line} to ${endLine}.`)
  const ending = endingOf(last)
  const between = ending || endingOf(lines[0] ?? '') || '\n'
  const middle = replacement === '' ? '' : replacement.replaceAll('\n', between) + ending
  return lines.slice(0, line - 1).join('') + middle + lines.slice(endLine).join('')
}

function endingOf(line: string): string {
  return /\r\n|\n|\r/.exec(line)?.[0] ?? ''
}

function encode(text: string, encoding: Encoding): Uint8Array {
  if (encoding === 'utf-8') return new TextEncoder().encode(text)
  const view = new DataView(new ArrayBuffer(text.length * 2))
  for (let index = 0; index < text.length; index++)
    view.setUint16(index * 2, text.charCodeAt(index), encoding === 'utf-16le')
  return new Uint8Array(view.buffer)
}
