// Puts declarations where they belong: in the vocabulary that a file includes, and not beside its rules.

import { bestOf } from '../../common/collections.js'
import type { Mend } from '../../markdown/place.js'
import { isInferred } from '../../model/expression.js'
import type { Declaration, SourceFile, Spec } from '../../model/spec.js'
import { MARGIN } from '../notes.js'
import { withAdded } from './declarations.js'

/** The new text of each file that changes. */
export type Texts = ReadonlyMap<string, string>

/** The included file that declares the most. */
function vocabularyFileOf({ files, path, declarations }: Spec): SourceFile | undefined {
  const included = [...files.values()].filter((file) => file.path !== path)
  return bestOf(included, (file) => declarations.filter(({ place }) => place.path === file.path).length)
}

export function textsAfter(spec: Spec, { reworded, declarations, edit }: Mend): Texts {
  const vocabulary = declarations.length > 0 ? vocabularyFileOf(spec) : undefined
  const { line, endLine, text } = vocabulary ? reworded : edit
  return textsOf(spec, linesOf(spec).toSpliced(line - 1, endLine - line + 1, text), vocabulary && declarations)
}

/** Those that are bullets or rows of the spec's own file, as a suggestion leaves them. */
export function strayDeclarationsIn(spec: Spec): Declaration[] {
  const lines = vocabularyFileOf(spec) ? linesOf(spec) : []
  return spec.declarations.filter((of) => {
    const { path, line, endLine } = of.place
    const isBullet = /^[\s>]*[-*+|][\s|]+(?:event|state|input|output) /.test(lines[line - 1] ?? '')
    const standsAlone = line === endLine && of.notes.length === 0 && !of.partOf && of.type.kind !== 'enum'
    return path === spec.path && isBullet && standsAlone && !isInferred(of)
  })
}

export function textsWithStraysMoved(spec: Spec): Texts {
  const strays = new Set(strayDeclarationsIn(spec).map(({ place }) => place.line - 1))
  const moved = linesOf(spec).filter((_, at) => strays.has(at))
  const declarations = moved.map((line) => line.replace(MARGIN, '').replace(/^[\s|]+|[\s|]+$/g, ''))
  const kept = linesOf(spec).filter((_, at) => !strays.has(at))
  return textsOf(spec, kept, declarations)
}

/** The spec's own file with these lines, and its vocabulary with any `declarations` added. */
function textsOf(spec: Spec, lines: readonly string[], declarations?: readonly string[]): Texts {
  const texts = new Map([[spec.path, `${lines.join('\n')}\n`]])
  const vocabulary = declarations && vocabularyFileOf(spec)
  return vocabulary ? texts.set(vocabulary.path, `${withAdded(vocabulary.lines, declarations).join('\n')}\n`) : texts
}

function linesOf({ files, path }: Spec): readonly string[] {
  return files.get(path)?.lines ?? []
}
