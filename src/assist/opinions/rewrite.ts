import { lintFiles } from '../../lint/lint.js'
import { analysesIn, type Analysis } from '../../lint/result.js'
import type { Edit } from '../../markdown/place.js'
import type { Opinion } from './opinion.js'

/**
 * The model's rewrite of the first side, if it touches that block alone, leaves the file as readable as it was, and
 * makes no conflict. That it ends the contradiction is still only the model's word.
 */
export function rewriteOf({ rewrite, sides: [{ block, section }] }: Opinion): Edit | undefined {
  // A line break could start another statement, and a comment could hide one.
  if (!rewrite || /[\p{Cc}\u2028\u2029]|<!--/u.test(rewrite.with)) return undefined
  const { path, line, endLine } = block.place
  const typed = block.lines.join('\n')
  const escaped = rewrite.replace.trim().replace(/[^\w\s]/g, '\\$&')
  const [match, another] = typed.matchAll(new RegExp(escaped.replace(/\s+/g, '\\s+'), 'g'))
  if (!match || another) return undefined
  const text = typed.slice(0, match.index) + rewrite.with.trim() + typed.slice(match.index + match[0].length)
  if (text === typed || text.trim() === '') return undefined

  const { files, path: home } = section.spec
  const lintWith = (lines: readonly string[]): Analysis | undefined => {
    const read = (file: string): string | undefined => {
      const all = files.get(file)?.lines
      return (file === path ? all?.toSpliced(line - 1, endLine - line + 1, ...lines) : all)?.join('\n')
    }
    return analysesIn(lintFiles([home], read))[0]
  }
  const rewritten = text.split('\n')
  const [before, after] = [lintWith(block.lines), lintWith(rewritten)]
  if (!before || !after || after.stopped) return undefined
  const isSame = restOf(before, path, line, endLine) === restOf(after, path, line, line + rewritten.length - 1)
  const keepsItsRules = after.spec.requirements.length >= before.spec.requirements.length
  const conflictsOf = ({ findings }: Analysis): string[] =>
    findings.flatMap((it) => (it.kind === 'conflict' ? it.members.map(({ sentence }) => sentence).join('\n') : []))
  const addsNothing =
    after.spec.remarks.length <= before.spec.remarks.length &&
    conflictsOf(after).every((it) => conflictsOf(before).includes(it))
  return isSame && keepsItsRules && addsNothing ? { line, endLine, text } : undefined
}

/** What the requirements outside those lines say, with the conditions that they borrow. */
function restOf({ spec }: Analysis, path: string, line: number, endLine: number): string {
  const others = spec.requirements.filter(({ place: at }) => at.path !== path || at.line < line || at.line > endLine)
  return JSON.stringify(others.map(({ sentence, inference, notes }) => [sentence, inference?.context, notes.length]))
}
