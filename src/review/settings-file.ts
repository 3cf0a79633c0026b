/** The settings file is a stored format. This module brings in the YAML library, so import it only if there is a file. */
import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { SETTINGS_PATH } from '../common/paths.js'
import { listText, quoted } from '../common/text.js'
import { decodeLines } from '../markdown/decoding.js'
import type { Mistake } from '../markdown/place.js'
import { parseSettings, SETTING_NAMES, type Settings } from './settings.js'

const MOST_BYTES = 64_000
const NEEDS_QUOTES = 'In YAML, a value that starts with "*" or "!" needs quotation marks.'

export type SettingsReading =
  { readonly ok: true; readonly settings: Partial<Settings> } | { readonly ok: false; readonly mistake: Mistake }

class Misread extends Error {
  /** In the text. */
  readonly offset: number

  constructor(message: string, offset = 0) {
    super(message)
    this.offset = offset
  }
}

export function readSettingsFile(content: Uint8Array, path = SETTINGS_PATH): SettingsReading {
  const lineCounter = new LineCounter()
  try {
    if (!path.endsWith('.yml')) throw new Misread(`This file is not read. Rename it to ${SETTINGS_PATH}.`)
    if (content.length > MOST_BYTES) throw new Misread('This file is larger than the limit of 64 kB.')
    // Text that is copied from a web page has no-break spaces, which YAML does not take for spaces.
    const text = decodeLines(content).join('\n').replaceAll('\u00a0', ' ')
    return { ok: true, settings: settingsIn(text, lineCounter) }
  } catch (error) {
    if (!(error instanceof Misread)) throw error
    const { line, col } = lineCounter.linePos(error.offset)
    return { ok: false, mistake: { path, line: Math.max(line, 1), column: Math.max(col, 1), message: error.message } }
  }
}

function settingsIn(text: string, lineCounter: LineCounter): Partial<Settings> {
  // In the failsafe schema every value is a text, as an input is, so both go through the same parsers.
  const { contents, errors, warnings } = parseDocument(text, { schema: 'failsafe', prettyErrors: false, lineCounter })
  const [problem] = [...errors, ...warnings]
  if (problem) throw new Misread(/TAG|ALIAS/.test(problem.code) ? NEEDS_QUOTES : `${problem.message}.`, problem.pos[0])
  if (contents === null || (isScalar(contents) && contents.value === '')) return {}
  if (!isMap(contents)) throw new Misread('Each setting must be a line of the form "key: value".', offsetOf(contents))

  const pairs = new Map(contents.items.map((pair) => [textOf(pair.key), pair]))
  for (const [name, { key }] of pairs) {
    if (SETTING_NAMES.some((known) => known === name)) continue
    throw new Misread(`${quoted(name)} is not a setting. They are ${listText(SETTING_NAMES, 'and')}.`, offsetOf(key))
  }
  return parseSettings(
    (name) => {
      const value = pairs.get(name)?.value
      return value === undefined ? undefined : (isSeq(value) ? value.items : [value]).map(textOf).join('\n')
    },
    (name, reason) => new Misread(`"${name}" ${reason}.`, offsetOf(pairs.get(name)?.key)),
  )
}

function textOf(node: unknown): string {
  if (node === null) return ''
  if (isScalar(node) && node.tag === undefined) return String(node.value).trim()
  throw new Misread(isMap(node) || isSeq(node) ? 'This must be a value or a list.' : NEEDS_QUOTES, offsetOf(node))
}

function offsetOf(node: unknown): number | undefined {
  return isNode(node) ? node.range?.[0] : undefined
}
