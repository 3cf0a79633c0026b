// The syntax of `enum`, `include`, `infer undeclared` and the declarations of names.

import { MAX_PHRASE_WORDS } from '../../common/limits.js'
import { skip, skipSpace } from '../../common/search.js'
import { listText, oneLine, quoted } from '../../common/text.js'
import type { Declaration, Role, ValueType } from '../../model/spec.js'
import { ownUnit, unitAt } from '../../values/units.js'
import type { SyntaxFault } from '../cursor.js'
import { LETTERS } from '../keywords.js'
import { unitWordsOf } from '../tokens.js'
import { parseRange, RANGE_START } from './range.js'
import { Scanner } from './scanner.js'

type Wordings = Pick<Declaration, 'phrase' | 'action' | 'opposite' | 'outcome' | 'as' | 'says' | 'synonyms'>

/** A value as it was typed. What it means depends on a type that may be declared further down. */
export interface ValueSyntax {
  readonly text: string
  readonly offset: number
}

type ValueKey = (typeof VALUE_KEYS)[number]

interface BindingSyntax {
  readonly wordings: Wordings
  readonly values: Readonly<Partial<Record<ValueKey, readonly ValueSyntax[]>>>
}

type TypeSyntax =
  Exclude<ValueType, { kind: 'enum' }> | { readonly kind: 'enum'; readonly name: string; readonly offset: number }

export type DeclarationSyntax =
  | { readonly kind: 'infer' }
  | { readonly kind: 'include'; readonly target: string }
  | { readonly kind: 'enum'; readonly name: string; readonly variants: readonly string[] }
  | ({ readonly kind: 'name'; readonly type: TypeSyntax; readonly isMode: boolean } & BindingSyntax &
      Pick<Declaration, 'name' | 'role' | 'unwanted' | 'description'>)
  | { readonly kind: 'broken'; readonly fault: SyntaxFault; readonly wordings: readonly string[] }

const ROLES = ['event', 'state', 'input', 'output'] as const
const BINDINGS = ['phrase', 'action', 'opposite', 'outcome', 'as', 'says'] as const
const VALUE_KEYS = ['default', 'starts', 'ends'] as const
const KEYS = [...BINDINGS, ...VALUE_KEYS]
const ROLE = '(?:unwanted[ \\t]+)?(?:event|state|input|output)[ \\t]+'
const NAME = `[${LETTERS}_][${LETTERS}\\w]*`
const TYPE_AND_QUOTE = `[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60}|${NAME})\\s+["“]`
const TYPE_AND_BINDING = `[ \\t]*(?:Number[ \\t]+[-−$€£¥]*\\d[\\w.,%]*\\.\\.|${NAME}\\s+(?:${BINDINGS.join('|')})\\s+["“])`
/** Only these make a file a declared one: prose can start with `Input validation:` too. */
const CERTAIN = [
  /infer[ \t]+undeclared[ \t.]*$/imy,
  new RegExp(`${ROLE}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60})\\s*["“]|enum[ \\t]+${NAME}\\s*\\{`, 'iy'),
  new RegExp(`${ROLE}${NAME}[ \\t]*:(?:[ \\t]*(?:Bool|Int)\\b|${TYPE_AND_QUOTE})`, 'y'),
  new RegExp(`${ROLE}${NAME}[ \\t]*:${TYPE_AND_BINDING}`, 'iy'),
  new RegExp(`mode[ \\t]+${NAME}[ \\t]*:${TYPE_AND_BINDING}`, 'y'),
  /include[ \t]+["“][^"”\n]*\.md["”]/iy,
  /include[ \t]+["“][^"”\s]+["”][ \t]*$/my,
]
const LIKELY = [
  new RegExp(`mode[ \\t]+${NAME}[ \\t]*:[ \\t]*(?=[A-Z])${NAME}[ \\t]+(?:["“]|starts\\b)`, 'y'),
  new RegExp(
    `${ROLE}[^\\s:]+[ \\t]*:|${ROLE}[^\\n:"]{0,80}:?[ \\t]*\\b(?:Bool|Int)\\b|enum[ \\t]+[A-Z]\\w*[ \\t]*[:=([]`,
    'y',
  ),
  /include[ \t]+(?:["“][^\n"”']*["”']?|'[^\n"”']*(?<!\.md)['"”])[ \t.]*$/my,
  new RegExp(
    `${ROLE}${NAME}[ \\t]*:${TYPE_AND_QUOTE}|(?:\\w+[ \\t]+){0,2}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-\\d., \\t]{1,60})[ \\t]*["“]`,
    'iy',
  ),
]

export function certainlyDeclares(text: string, offset: number): boolean {
  return CERTAIN.some((pattern) => skip(pattern, text, offset) > offset)
}

export function startsDeclaration(text: string, offset: number): boolean {
  return certainlyDeclares(text, offset) || LIKELY.some((pattern) => skip(pattern, text, offset) > offset)
}

const WORD = /[\p{L}_][\p{L}\p{N}\p{M}_]*/uy
const VARIANT = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*(?:(?:[ \t]+|-)[\p{L}\p{N}\p{M}_]+){0,9}/uy
const VALUE = new RegExp(
  `[^\\s"“][^\\n"“]{0,400}?(?=[ \\t]+(?:(?:${BINDINGS.join('|')})\\s+["“]|(?:${VALUE_KEYS.join('|')})[ \\t]+\\S)|[ \\t]*[.;]?[ \\t]*(?://|\\n|$))`,
  'iy',
)
const NEXT_BINDING = new RegExp(`[ \\t]*[${LETTERS}]|\\s*(?:${BINDINGS.join('|')})\\s+["“]`, 'iy')
const END_OF_LINE = /[ \t]*[.;]?[ \t]*(?:\/\/[^\n]*)?(?=\n|$)/y

/** Parses the declaration at `offset`. `end` is the end of its last line. */
export function parseDeclaration(
  text: string,
  offset: number,
): { readonly syntax: DeclarationSyntax; readonly end: number } {
  const scanner = new Scanner(text, offset)
  const keyword = scanner.take(WORD)?.toLowerCase()
  let syntax: DeclarationSyntax
  if (keyword === 'infer' && scanner.take(WORD)) syntax = { kind: 'infer' }
  else if (keyword === 'include') syntax = { kind: 'include', target: scanner.string('the path of the file') }
  else syntax = keyword === 'enum' ? parseEnum(scanner) : parseName(scanner, keyword)
  END_OF_LINE.lastIndex = scanner.at
  if (!END_OF_LINE.test(text)) {
    scanner.fail('The declaration should end here. A " inside a quotation is written \\".', skipSpace(text, scanner.at))
  }
  const { fault } = scanner
  const end = skip(/[^\n]*/y, text, scanner.at)
  return { syntax: fault ? { kind: 'broken', fault, wordings: wordingsIn(text.slice(offset, end)) } : syntax, end }
}

function parseEnum(scanner: Scanner): DeclarationSyntax {
  const name = scanner.expect(WORD, 'Give the enum a name, as in: enum Lane { standard, express }')
  scanner.expect(/\{/y, `List the values in braces, as in: enum ${name} { standard, express }`)
  const variants = new Map<string, string>()
  do {
    if (variants.size > 0 && scanner.take(/\}/y)) return { kind: 'enum', name, variants: [...variants.values()] }
    const variant = oneLine(scanner.expect(VARIANT, `Write a value of ${name} here: words of letters, digits and "_".`))
    if (variants.has(variant.toLowerCase())) scanner.fail(`${name} lists ${quoted(variant)} twice.`)
    variants.set(variant.toLowerCase(), variant)
  } while (scanner.take(/,/y))
  scanner.expect(/\}/y, 'Write "," or "}" here. A value is words of letters, digits and "_".')
  return { kind: 'enum', name, variants: [...variants.values()] }
}

function parseName(scanner: Scanner, keyword: string | undefined): DeclarationSyntax {
  const unwanted = keyword === 'unwanted'
  const word = unwanted ? scanner.take(WORD)?.toLowerCase() : keyword
  const isMode = word === 'mode'
  const role = isMode ? 'input' : ROLES.find((candidate) => candidate === word)
  const openers = [...ROLES, 'mode', 'unwanted']
  if (!role) scanner.failWord('A declaration starts with "event", "state", "input", "output" or "mode".', openers)
  if (unwanted && role !== 'event') scanner.fail('Only an event can be unwanted.')
  const name = scanner.expect(WORD, 'Write a name here: letters, digits and "_", with no digit first.')
  scanner.expect(/:/y, `Write ":" after the name ${quoted(name)}. A name is one word of letters, digits and "_".`)
  const type = parseType(scanner, role)
  if (isMode && type.kind !== 'enum') scanner.fail('A mode takes the name of an enum, which lists its values.')
  const isDescribed = /["“”„]/.test(scanner.text.charAt(skipSpace(scanner.text, scanner.at)))
  const description = isDescribed ? scanner.string('a description') : ''
  const bindings = parseBindings(scanner, type, isMode ? 'mode' : role)
  return { kind: 'name', name, role: role ?? 'input', unwanted, type, description, isMode, ...bindings }
}

function parseType(scanner: Scanner, role: Role | undefined): TypeSyntax {
  const name = scanner.expect(WORD, 'Write a type here: Bool, Int or Number with a range, or the name of an enum.')
  const offset = scanner.start
  if (name.toLowerCase() === 'bool') return { kind: 'bool' }
  if (role === 'event' || role === 'state') {
    scanner.fail(`Every ${role} is a Bool: it is so or it is not. For a number or a choice, declare an input.`)
  }
  const isWhole = name.toLowerCase() === 'int'
  // An enum may be called `Number`.
  const isNumber = name.toLowerCase() === 'number' && skip(RANGE_START, scanner.text, scanner.at) > scanner.at
  return isWhole || isNumber ? parseRange(scanner, isWhole, KEYS) : { kind: 'enum', name, offset }
}

function parseBindings(scanner: Scanner, type: TypeSyntax, role: Role | 'mode' | undefined): BindingSyntax {
  const wordings: { -readonly [Key in keyof Wordings]: Wordings[Key] } = {}
  const values: { -readonly [Key in keyof BindingSyntax['values']]: ValueSyntax[] } = {}
  while (!scanner.fault && skip(NEXT_BINDING, scanner.text, scanner.at) > scanner.at) {
    const word = scanner.take(WORD) ?? ''
    const key = KEYS.find((candidate) => candidate === word.toLowerCase())
    if (!key) {
      const known = listText(KEYS.map(quoted), 'and')
      scanner.failWord(`${quoted(word)} is not one of ${known}. A description stands in double quotes.`, KEYS)
      break
    }
    const isRepeated = key in wordings || key in values
    if (key === 'default' || key === 'starts' || key === 'ends') {
      if (isRepeated) scanner.fail(`This name has its "${key}" already.`)
      values[key] = parseValues(scanner, key, role)
      continue
    }
    const isPattern = key === 'as' || key === 'says'
    if (isRepeated && (key === 'outcome' || key === 'says')) scanner.fail(`This name has its "${key}" already.`)
    if (key !== 'phrase' && isPattern === (type.kind === 'bool')) {
      scanner.fail(
        isPattern
          ? `"${key}" is for an Int or an enum. A Bool takes "action" and "outcome".`
          : `"${key}" is for a Bool. An Int or an enum takes "as" and "says".`,
      )
    }
    const typed = parseWording(scanner, key)
    const wording = isPattern ? withoutUnit(checkedPattern(scanner, key, typed), type) : typed
    if (key === 'outcome')
      wordings.outcome = scanner.take(/\/(?!\/)/y)
        ? { whenTrue: wording, whenFalse: parseWording(scanner, key) }
        : { whenTrue: wording }
    else if (isRepeated && key !== 'says') wordings.synonyms = [...(wordings.synonyms ?? []), { kind: key, wording }]
    else wordings[key] = wording
  }
  return { wordings, values }
}

function parseValues(scanner: Scanner, key: ValueKey, role: Role | 'mode' | undefined): ValueSyntax[] {
  if (key === 'default' && role !== 'output')
    scanner.fail(
      `Only an output has a "default". ${role === 'mode' ? 'A mode stays as it is, and "starts" gives its first value.' : 'The world chooses this name.'}`,
    )
  if (key !== 'default' && role !== 'mode') scanner.fail(`"${key}" is for a mode. Start the declaration with "mode".`)
  const isOnLine = skip(/[ \t]+\S/y, scanner.text, scanner.at) > scanner.at
  const text = (isOnLine ? scanner.take(VALUE) : undefined) ?? ''
  if (text === '') scanner.fail(`Write a value after "${key}", with no quotes.`)
  const parts = key === 'ends' ? [...text.matchAll(/[^,\s][^,]*/g)] : [{ 0: text, index: 0 }]
  return parts.map((part) => ({ text: oneLine(part[0]), offset: scanner.start + part.index }))
}

/** A value brings its own unit, so `wait {value} seconds` also reads `wait 2 minutes`. */
function withoutUnit(pattern: string, type: TypeSyntax): string {
  if (type.kind !== 'int' || !type.unit) return pattern
  const { dimension } = type.unit
  const isUnit = (typed: string): boolean =>
    (unitAt(unitWordsOf(typed), 0)?.value ?? ownUnit(typed)).dimension === dimension
  return pattern
    .replace(/([$€£¥]) ?(?=\{value\})/, (all, sign: string) => (isUnit(sign) ? '' : all))
    .replace(/(?<=\{value\}) ?((?:business |working )?[^\s{]+)/, (all, word: string) => (isUnit(word) ? '' : all))
}

function parseWording(scanner: Scanner, key: string): string {
  const wording = oneLine(scanner.string(`the words for "${key}"`))
  if (wording === '') scanner.fail(`The words for "${key}" are missing between the quotes.`)
  if (wording.length > MAX_PHRASE_WORDS && (wording.match(/[\p{L}\p{N}]+|\S/gu)?.length ?? 0) > MAX_PHRASE_WORDS) {
    scanner.fail(`This is past the limit of ${MAX_PHRASE_WORDS} words in a phrase.`)
  }
  return wording
}

function checkedPattern(scanner: Scanner, key: string, wording: string): string {
  const pattern = wording.replace(/\{ ?(?:op|(\w+)) ?\}/gi, (_, name?: string) =>
    name === undefined ? '{op}' : '{value}',
  )
  if (pattern.split('{value}').length !== 2 || pattern.split('{op}').length > 2) {
    scanner.fail(`"${key}" needs one {value}, to show where the value goes, and may have one {op}.`)
  }
  return pattern
}

/** What sentences may call a name whose declaration is broken. */
function wordingsIn(line: string): string[] {
  const start = line.slice(0, 1000)
  const name = /^(?:unwanted\s+)?\w+\s+([^\s:{]+)/i.exec(start)?.[1] ?? ''
  return [name, ...Array.from(start.matchAll(/[a-z] ?["“]([^"“”{]+)/gi), (match) => match[1] ?? '')]
}
