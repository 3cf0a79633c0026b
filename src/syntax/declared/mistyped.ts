// Lines that would be a declaration, an include, an assumption or a guarantee, but for a slip.

import { distance } from 'fastest-levenshtein'
import { quoted } from '../../common/text.js'
import type { Range } from '../../markdown/inline.js'
import type { SyntaxFault } from '../cursor.js'
import { parseDeclaration } from './declaration.js'

const STAND_INS = { Guarantee: /^(?:ensure|make sure|promise|prove)$/i, Assume: /^(?:suppose|presume)$/i }
const SHAPE_OF_A_DECLARATION =
  /^(?:\w+ ){1,2}\w+ ?:? ?(?:Bool|(?:Int|Number) \S+\.\.\S+|[A-Z]\w*)[^"“\n]{0,30} (?:phrase|action|as) ["“]|^\w+ [A-Z]\w* ?\{.*,/
const SHAPE_OF_AN_INCLUDE = /^(\w+):?[ \t]+(?:["“'<]|\[[^\]]*\]\()?([^\s"”'<>]+\.md)["”'>)]?[ \t.]*$/m

/** The path in a line such as `include words.md`, however it is quoted, and the line as it should be. */
export function looseIncludeAt(
  text: string,
  offset: number,
): { readonly target: string; readonly fault: SyntaxFault } | undefined {
  const [line = ''] = text.slice(offset, offset + 300).split('\n', 1)
  const [, keyword = '', target] = SHAPE_OF_AN_INCLUDE.exec(line) ?? []
  if (target === undefined || (distance(keyword.toLowerCase(), 'include') > 2 && !/^import$/i.test(keyword)))
    return undefined
  const fix = { start: offset, end: offset + line.length, text: `include "${target}"` }
  return { target, fault: { offset, message: `An include reads ${fix.text}.`, fix } }
}

/** `from` is after the sentence's id, if it has one. */
export function mistypedStatement(
  text: string,
  { start, from, end }: Range & { readonly from: number },
  hasId: boolean,
): SyntaxFault | undefined {
  const include = looseIncludeAt(text, start)
  if (include) return include.fault
  if (SHAPE_OF_A_DECLARATION.test(text.slice(start, end))) {
    const { syntax } = parseDeclaration(text, start)
    return syntax.kind === 'broken' ? syntax.fault : undefined
  }
  const [, word = '', that] = /^(make sure|\w+)(\s+that\b)?/i.exec(text.slice(from, end)) ?? []
  // `G1 Ensure …` is a guarantee, and `AC1 Ensure …` is an item of a checklist.
  const isAsserted = that !== undefined || /^\W*[AG]-?\d/.test(text.slice(start, from))
  const isSlip = (keyword: string): boolean =>
    /[^s]$/i.test(word) && distance(word.toLowerCase(), keyword.toLowerCase()) <= 2
  const [keyword] = Object.entries(STAND_INS).find(([it, standIn]) => isSlip(it) || standIn.test(word)) ?? []
  if (keyword === undefined || !isAsserted || keyword.toLowerCase() === word.toLowerCase()) return undefined
  const fix = { start: from, end: from + word.length, text: keyword }
  return hasId || isSlip(keyword)
    ? { offset: from, message: `Write "${keyword}" in place of ${quoted(word)}.`, fix }
    : undefined
}
