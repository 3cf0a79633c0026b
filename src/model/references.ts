// How a note names another rule: by its id or its heading, and from another file with its path too, as in `billing.md#R2`.

import { normalPath, pathBeside, pathFrom } from '../common/paths.js'
import { fold } from '../common/text.js'
import { ownId } from './clauses.js'
import type { Requirement, SourceFile, Statement } from './spec.js'

export function partsOfReference(reference: string): { readonly file: string | undefined; readonly name: string } {
  const [, file, name = reference] = /^([^#]+\.md)#(.*)/i.exec(reference.replace(/[`"“”]/g, '').trim()) ?? []
  return { file, name: folded(name.replace(/[`"“”*]/g, '')) }
}

/** A list of references has commas, and so has a waiver's reason, so a heading is named only as far as its first. */
function folded(name: string): string {
  return fold(name.trim().replace(/^(?:requirement|scenario):|,.*/gi, ''))
}

/** The names that it answers to, folded. `R7` names both `R7a` and `R7b`. */
export function namesOfRule(rule: Statement | Requirement): string[] {
  const headings = ('inference' in rule && rule.positional ? rule.inference?.headings : undefined) ?? []
  return [...new Set([ownId(rule), ownId(rule).replace(/(?<=\d)[a-z]$/, ''), ...headings].map(folded))]
}

/** Whether a reference's path, written in the file `from`, means the file at `path`. Its last few steps are enough. */
export function isFileMeant(file: string | undefined, from: string, path: string): boolean {
  if (file === undefined) return normalPath(path) === normalPath(from)
  const [wanted, actual] = [file.toLowerCase(), normalPath(path).toLowerCase()]
  return `/${actual}`.endsWith(`/${normalPath(wanted)}`) || pathBeside(from.toLowerCase(), wanted) === actual
}

export function refersTo(reference: string, from: string, rule: Statement | Requirement): boolean {
  return refersToOneOf(reference, from, rule.place.path, namesOfRule(rule))
}

/** `names` are ids or headings in the file at `path`. */
export function refersToOneOf(reference: string, from: string, path: string, names: readonly string[]): boolean {
  const { file, name } = partsOfReference(reference)
  return isFileMeant(file, from, path) && names.some((it) => folded(it) === name)
}

/** A section may be all prose. Only a model reads that, and a note that answers its opinion names the heading. */
export function refersToSection(reference: string, from: string, { path, lines }: SourceFile): boolean {
  const headings = lines.flatMap((line) => /^ {0,3}#+\s(.+)/.exec(line)?.[1]?.replace(/[*`]/g, '') ?? [])
  return refersToOneOf(reference, from, path, headings)
}

/** What a note under one rule should call another. Undefined if that has only its line, which the note would move. */
export function referenceTo(rule: Requirement, from: Statement): string | undefined {
  const isNameless = rule.positional && /^L\d/.test(ownId(rule))
  const heading = isNameless ? rule.inference?.headings.at(-1)?.replace(/,.*/, '') : undefined
  if (rule.place.path !== from.place.path)
    return `${pathFrom(from.place.path, rule.place.path)}#${heading ?? ownId(rule)}`
  return heading ?? (isNameless && rule.place.line > from.place.line ? undefined : ownId(rule))
}
