// Writes inferred names out as declarations. The sentences stay as they were typed.

import type { Declaration, Spec } from '../model/spec.js'
import { tokenize } from '../syntax/tokens.js'

/** Words and plain punctuation, which are the same inside a quotation and in Markdown. */
const DECLARABLE = /^(?!(?:not|never|and|or|true|false)\b)\p{L}[\p{L}\p{N} ,'/-]{0,200}$/iu

/** The yes-or-no names whose words can stand in a declaration, and stand for nothing else. */
export function declarableIn({ declarations }: Spec): Declaration[] {
  const uses = new Map<string, number>()
  const keyOf = ({ phrase = '' }: Declaration): string => tokenize(phrase).words.join(' ')
  for (const of of declarations) uses.set(keyOf(of), (uses.get(keyOf(of)) ?? 0) + 1)
  return declarations.filter(
    (of) => of.type.kind === 'bool' && DECLARABLE.test(of.phrase ?? '') && uses.get(keyOf(of)) === 1,
  )
}

/** The spec's file with the declarations under its title. They go last where that would move a rule that is named by its line. */
export function withDeclarations(spec: Spec, names: readonly Declaration[]): string {
  const { lines = [], frontMatter } = spec.files.get(spec.path) ?? {}
  const afterFrontMatter = frontMatter ? frontMatter.place.endLine + 1 : 0
  const first = lines.findIndex((line, index) => index >= afterFrontMatter && line.trim() !== '')
  const isTitle = lines[first]?.startsWith('# ') && spec.requirements[0]?.place.line !== first + 1
  const goLast = spec.requirements.some(({ id, positional }) => positional && id.startsWith('L'))
  const head = lines.slice(0, goLast ? lines.length : isTitle ? first + 1 : afterFrontMatter)
  const body = lines.slice(head.length)
  const blocks = [
    head,
    goLast ? ['## Vocabulary'] : [],
    ['infer undeclared'],
    names.map(declarationText),
    body.slice(body.findIndex((line) => line.trim() !== '')),
  ]
  return `${blocks
    .filter((block) => block.length > 0)
    .map((block) => block.join('\n'))
    .join('\n\n')}\n`
}

function declarationText({ role, name, description, phrase = name, inferredFrom }: Declaration): string {
  return `${role} ${name}: Bool "${description}" ${inferredFrom?.subject ? 'action' : 'phrase'} "${phrase}"`
}
