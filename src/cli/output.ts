import colours from 'picocolors'
import { plain, type Palette } from '../explain/terminal.js'

/** Output is written in pieces of about this many characters, so that no report has to fit in one string. */
const PIECE_LENGTH = 1 << 20
const LONG_LIST = 100
const ERASE_LINE = '\r\u001b[K'

let showsProgress = false

export function printLines(lines: readonly string[], stream: NodeJS.WriteStream = process.stdout): void {
  const pieces = lines.map((line) => `${line}\n`)
  writeAll(stream, pieces)
}

/** Prints the `report` under `--json`. Otherwise it prints the `lines`, and the `notes` on standard error. */
export type Printer = (report: object, lines: readonly string[], notes?: readonly string[]) => void

export function printerFor(json: boolean): Printer {
  if (json) return printJson
  return (_, lines, notes = []) => {
    printLines(lines)
    printLines(notes, process.stderr)
  }
}

export function printJson(report: object): void {
  writeAll(process.stdout, jsonPieces(report))
}

/** Colour only for a person at a terminal, unless NO_COLOR or FORCE_COLOR says otherwise. */
export function paletteFor(stream: NodeJS.WriteStream): Palette {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env
  const isWanted = FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb'
  // An undefined argument, as `isTTY` is for a pipe, would mean "decide for me".
  return colours.createColors(isWanted ? !NO_COLOR : false)
}

/** One line on a terminal that is rewritten in place. Nothing is written to a pipe or a log. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY || process.env.TERM === 'dumb') return
  showsProgress = true
  process.stderr.write(ERASE_LINE + plain(text).slice(0, (process.stderr.columns || 80) - 1))
}

/** Indented JSON, except that each entry of a long list takes one line. */
function* jsonPieces(report: object): Generator<string> {
  let separator = '{'
  for (const [key, value] of Object.entries(report) as [string, unknown][]) {
    if (value === undefined) continue
    yield `${separator}\n  ${JSON.stringify(key)}: `
    separator = ','
    if (!Array.isArray(value) || value.length <= LONG_LIST)
      yield JSON.stringify(value, null, 2).replaceAll('\n', '\n  ')
    else {
      for (const [i, entry] of value.entries()) yield `${i === 0 ? '[' : ','}\n    ${JSON.stringify(entry)}`
      yield '\n  ]'
    }
  }
  yield '\n}\n'
}

function writeAll(stream: NodeJS.WriteStream, pieces: Iterable<string>): void {
  if (showsProgress) process.stderr.write(ERASE_LINE)
  showsProgress = false
  let pending = ''
  for (const piece of pieces) {
    pending += piece
    if (pending.length < PIECE_LENGTH) continue
    stream.write(pending)
    pending = ''
  }
  if (pending !== '') stream.write(pending)
}
