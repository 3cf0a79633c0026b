// A check proves something only if it can fail, so each `verify` has to say what its failure looks like.

import type { Note } from '../../model/spec.js'
import type { EvidenceFault } from '../findings.js'
import { checksOf, undressed, type Verification } from './notes.js'

const NOT_WRITTEN_YET = /^[`*_]*MISSING\s*(?:[—–:]|-+(?:\s|$))/

const PLACEHOLDERS = new Set([
  ...['', 'tbd', 'tba', 'tbc', 't b d', 'todo', 'to do', 'fixme', 'wip', 'x', 'xx', 'xxx', 'n a', 'na', 'none', 'nil'],
  ...['null', 'nothing', 'never', 'unknown', 'not sure', 'pending', 'later', 'placeholder', 'not applicable'],
  ...['determined', 'defined', 'decided', 'confirmed', 'done', 'added', 'written'].map((word) => `to be ${word}`),
  ...['fill in', 'fill me in', 'fill this in'],
])
/** "TODO: ask QA" is still a placeholder, where "TODO comments remain" is a way to fail. */
const PLACEHOLDER_WITH_REMARK = /^(?:tb[acd]|todo|fixme)\s*(?:[:(—–]|-\s)/i

/** A statement made of these words alone names nothing that anyone could observe. */
const WORDS_OF_FAILURE = new Set(
  (
    'fail fails failed failing failure failures error errors errored break breaks broke broken wrong bad incorrect ' +
    'problem problems issue issues unsuccessful not doesnt dont didnt isnt wont cannot'
  ).split(' '),
)
const FILLERS = new Set(
  (
    'it its this that they there the a an any some something anything things when if or and to as in with out of ' +
    'is are was be does do did has have goes go get gets test tests check checks command verification run step ' +
    'work works working pass passes passing succeed succeeds successful occur occurs occurred happen happens ' +
    'expected properly correctly right ok'
  ).split(' '),
)

/** What is wrong with the checks among the notes, each with the note that shows it. */
export function directionFaults(notes: readonly Note[]): (readonly [Note, EvidenceFault])[] {
  const { checks, orphans } = checksOf(notes)
  return [...orphans.map((note) => [note, { status: 'orphan' }] as const), ...checks.flatMap(faultsOf)]
}

function faultsOf({ verify, failsWhen }: Verification): (readonly [Note, EvidenceFault])[] {
  const command = undressed(verify.text)
  if (NOT_WRITTEN_YET.test(verify.text)) return []
  if (command === '') return [[verify, { status: 'malformed', fault: 'The "verify" note names no command.' }]]
  if (!failsWhen) return [[verify, { status: 'missing', command }]]
  const statement = undressed(failsWhen.text)
  const status = statusOf(statement)
  return status ? [[failsWhen, { status, command, statement }]] : []
}

function statusOf(statement: string): 'empty' | 'placeholder' | 'vacuous' | undefined {
  if (/^[\s`]*$/.test(statement)) return 'empty'
  // A number or a sign of comparison counts as a word, since "$? != 0" says all that is needed.
  const bare = statement.toLowerCase().replace(/['’]/g, '')
  const words: string[] = bare.match(/[\p{L}\p{N}]+|[=≠✗✘❌]/gu) ?? []
  if (PLACEHOLDERS.has(words.join(' ')) || PLACEHOLDER_WITH_REMARK.test(statement)) return 'placeholder'
  // Quoted words are output to look for, as in: there is "error".
  if (/["“`]/.test(statement.replace(/^["“](.*)["”]$/, '$1'))) return undefined
  const telling = words.filter((word) => !FILLERS.has(word))
  return telling.length > 0 && telling.every((word) => WORDS_OF_FAILURE.has(word)) ? 'vacuous' : undefined
}
