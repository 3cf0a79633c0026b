// The syntax of `enum`, `include`, `infer undeclared` and the declarations of names.

import { MAX_MAGNITUDE, MAX_PHRASE_WORDS } from '../../common/limits.js'
import { skip, skipSpace } from '../../common/search.js'
import { oneLine, quoted } from '../../common/text.js'
import type { Declaration, Role, ValueType } from '../../model/spec.js'
import type { Fault } from '../cursor.js'
import { LETTERS } from '../keywords.js'
import { Scanner } from './scanner.js'

type Bindings = Pick<Declaration, 'phrase' | 'action' | 'outcome' | 'as' | 'says'>
type TypeSyntax =
  Exclude<ValueType, { kind: 'enum' }> | { readonly kind: 'enum'; readonly name: string; readonly offset: number }

export type DeclarationSyntax =
  | { readonly kind: 'infer' }
  | { readonly kind: 'include'; readonly target: string }
  | { readonly kind: 'enum'; readonly name: string; readonly variants: readonly string[] }
  | ({ readonly kind: 'name'; readonly type: TypeSyntax; readonly bindings: Bindings } & Pick<
      Declaration,
      'name' | 'role' | 'unwanted' | 'description'
    >)
  | { readonly kind: 'broken'; readonly fault: Fault; readonly wordings: readonly string[] }

const ROLES = ['event', 'state', 'input', 'output'] as const
const BINDINGS = ['phrase', 'action', 'outcome', 'as', 'says'] as const
const ROLE = '(?:unwanted[ \\t]+)?(?:event|state|input|output)[ \\t]+'
const NAME = `[${LETTERS}_][${LETTERS}\\w]*`
const TYPE_AND_QUOTE = `[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60}|${NAME})\\s+["“]`
/** Only these make a file a declared one: prose can start with `Input validation:` too. */
const CERTAIN = [
  /infer[ \t]+undeclared[ \t.]*$/imy,
  new RegExp(`${ROLE}${NAME}[ \\t]*:[ \\t]*(?:Bool|Int[-−+\\d., \\t]{0,60})\\s*["“]|enum[ \\t]+${NAME}\\s*\\{`, 'iy'),
  new RegExp(`${ROLE}${NAME}[ \\t]*:(?:[ \\t]*(?:Bool|Int)\\b|${TYPE_AND_QUOTE})`, 'y'),
  /include[ \t]+["“][^"”\n]*\.md["”]/iy,
  /include[ \t]+["“][^"”\s]+["”][ \t]*$/my,
]
const LIKELY = [
  new RegExp(
    `${ROLE}[^\\s:]+[ \\t]*:|${ROLE}[^\\n:"]{0,80}:?[ \\t]*\\b(?:Bool|Int)\\b|enum[ \\t]+[A-Z]\\w*[ \\t]*[:=([]`,
    'y',
  ),
  /include[ \t]+(?:["“'][^\n"”']*["”']|\S+\.md)[ \t.]*$/my,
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
const VARIANT = /[\p{L}\p{N}_][\p{L}\p{N}\p{M}_]*/uy
const INTEGER = /[-−+]?\d[\d,]*/y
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
    const variant = scanner.expect(VARIANT, `Write a value of ${name} here: one word of letters, digits and "_".`)
    if (variants.has(variant.toLowerCase())) scanner.fail(`${name} lists ${quoted(variant)} twice.`)
    variants.set(variant.toLowerCase(), variant)
  } while (scanner.take(/,/y))
  scanner.expect(/\}/y, 'Write "," or "}" here. Each value is one word of letters, digits and "_".')
  return { kind: 'enum', name, variants: [...variants.values()] }
}

function parseName(scanner: Scanner, keyword: string | undefined): DeclarationSyntax {
  const unwanted = keyword === 'unwanted'
  const word = unwanted ? scanner.take(WORD)?.toLowerCase() : keyword
  const role = ROLES.find((candidate) => candidate === word)
  if (!role)
    scanner.failWord('A declaration starts with "event", "state", "input" or "output".', [...ROLES, 'unwanted'])
  if (unwanted && role !== 'event') scanner.fail('Only an event can be unwanted.')
  const name = scanner.expect(WORD, 'Write a name here: letters, digits and "_", with no digit first.')
  scanner.expect(/:/y, `Write ":" after the name ${quoted(name)}. A name is one word of letters, digits and "_".`)
  const type = parseType(scanner, role)
  const description = scanner.string('a description')
  return {
    kind: 'name',
    name,
    role: role ?? 'input',
    unwanted,
    type,
    description,
    bindings: parseBindings(scanner, type),
  }
}

function parseType(scanner: Scanner, role: Role | undefined): TypeSyntax {
  const name = scanner.expect(WORD, 'Write a type here: Bool, Int with a range, or the name of an enum.')
  const offset = scanner.start
  if (name.toLowerCase() === 'bool') return { kind: 'bool' }
  if (role === 'event' || role === 'state') {
    scanner.fail(`Every ${role} is a Bool: it is so or it is not. For a number or a choice, declare an input.`)
  }
  if (name.toLowerCase() !== 'int') return { kind: 'enum', name, offset }
  const needsRange = 'An Int needs a range of whole numbers, as in: Int 0..100'
  const bound = (): number => {
    const value = Number(scanner.expect(INTEGER, needsRange).replaceAll(',', '').replace('−', '-')) || 0
    if (Math.abs(value) > MAX_MAGNITUDE) scanner.fail('A range must lie within the limit of ±1,000,000,000.')
    return value
  }
  const min = bound()
  const { start } = scanner
  scanner.expect(/\.\.(?!\.)/y, needsRange)
  const max = bound()
  if (min > max) scanner.fail(`The range ${min}..${max} is empty. Write the lower number first.`, start)
  return { kind: 'int', min, max }
}

function parseBindings(scanner: Scanner, type: TypeSyntax): Bindings {
  const bindings: { -readonly [Key in keyof Bindings]: Bindings[Key] } = {}
  while (!scanner.fault && skip(NEXT_BINDING, scanner.text, scanner.at) > scanner.at) {
    const word = scanner.take(WORD) ?? ''
    const key = BINDINGS.find((candidate) => candidate === word.toLowerCase())
    if (!key) {
      scanner.failWord(`${quoted(word)} is not one of "phrase", "action", "outcome", "as" and "says".`, BINDINGS)
      break
    }
    const isPattern = key === 'as' || key === 'says'
    if (bindings[key] !== undefined) scanner.fail(`This name has its "${key}" already.`)
    if (key !== 'phrase' && isPattern === (type.kind === 'bool')) {
      scanner.fail(
        isPattern
          ? `"${key}" is for an Int or an enum. A Bool takes "action" and "outcome".`
          : `"${key}" is for a Bool. An Int or an enum takes "as" and "says".`,
      )
    }
    const wording = parseWording(scanner, key)
    if (key !== 'outcome') bindings[key] = isPattern ? checkedPattern(scanner, key, wording) : wording
    else
      bindings.outcome = scanner.take(/\/(?!\/)/y)
        ? { whenTrue: wording, whenFalse: parseWording(scanner, key) }
        : { whenTrue: wording }
  }
  return bindings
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
