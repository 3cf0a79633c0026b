import { confirm, type Signer } from '../../analysis/evidence/confirm.js'
import { isDate } from '../../analysis/evidence/notes.js'
import { listText, oneLine, quoted } from '../../common/text.js'
import { plain } from '../../explain/terminal.js'
import { BadInput } from '../../lint/result.js'
import { statementsIn } from '../../model/expression.js'
import type { Spec, Statement } from '../../model/spec.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { readerFor, readInput, STDIN_PATH } from '../files.js'
import { loadSpec } from '../specs.js'
import { replaceFile } from '../write.js'

export const command: Command = {
  synopsis: '[--json] SPEC ID --by WHO [--date DATE]',
  description:
    'Records under a requirement that someone agreed to it, with a fingerprint by which lint notices a later change. It changes nothing else in the file.',
  operands: { min: 2, max: 2 },
  flags: {
    by: { value: 'WHO', help: 'The person or team that agreed' },
    date: { value: 'DATE', help: 'When, as YYYY-MM-DD (default today)' },
  },
  run(invocation) {
    const [operand, wanted = ''] = invocation.operands
    const signer = signerOf(invocation)
    const spec = loadSpec(operand)
    const { path } = spec
    if (path === STDIN_PATH) throw BadInput.about(path, 'Standard input cannot be changed. Name the file instead.')
    const statement = statementOf(spec, wanted)
    const { id, place, sentence } = statement
    const confirmed = confirm(spec, readInput(path), statement, signer, { readFile: readerFor([path]) })
    if (!confirmed) {
      const message = `A note cannot stand under ${id}, so nothing was changed. Give it a list item or a paragraph of its own.`
      throw new BadInput([{ path, line: place.line, column: 1, message }])
    }
    const { content, line, fingerprint } = confirmed
    replaceFile(path, content)
    const done = plain(`${path}:${line}:1: ${signer.who} confirmed ${id} on ${signer.date}: ${sentence}`)
    invocation.print({ ok: true, spec: path, id, line, by: signer.who, date: signer.date, fingerprint }, [done])
    return 0
  },
}

function signerOf({ valueOf }: Invocation): Signer {
  const [given = '', date = today()] = [valueOf('by'), valueOf('date')]
  const who = oneLine(given)
  if (who === '') throw new UsageError('--by needs the name of whoever agreed')
  if (/\p{Cc}|<!--/u.test(given)) throw new UsageError('--by must be plain text on one line')
  if (!isDate(date)) throw new UsageError(`--date must be a date as YYYY-MM-DD, not ${quoted(date)}`)
  return { who, date }
}

/** In the user's own time zone. */
function today(): string {
  const now = new Date()
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10)
}

function statementOf(spec: Spec, wanted: string): Statement {
  const alike = statementsIn(spec).filter(({ id }) => id.toLowerCase() === wanted.toLowerCase())
  const exact = alike.filter(({ id }) => id === wanted)
  const matches = exact.length > 0 ? exact : alike
  const [match] = matches
  if (!match) throw BadInput.about(spec.path, `This file has no requirement with the id ${quoted(wanted)}.`)
  if (matches.length > 1) {
    const lines = matches.map(({ place }) => String(place.line))
    const message = `The id ${match.id} stands on lines ${listText(lines, 'and')}. Give each an id of its own.`
    throw BadInput.about(spec.path, message)
  }
  if (match.place.path === spec.path) return match
  throw BadInput.about(spec.path, `${match.id} is only included here. Confirm it in ${match.place.path}.`)
}
