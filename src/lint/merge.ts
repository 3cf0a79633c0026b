// Joins specs that were read apart. Their text cannot simply be read as one, since each may use a name for its own purpose.

import { renamed, retimed, type Chained } from '../binding/declared/clocks.js'
import { prefixesOf } from '../binding/declared/id-register.js'
import { normalPath } from '../common/paths.js'
import { isDriver } from '../model/expression.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { scaleOf } from '../model/sums.js'
import { isClock } from '../model/times.js'
import { commonType } from '../values/quantity.js'

/** The same for a name however it was reached. Drivers that two files declare alike are the same fact about the world. */
export function identityOf(of: Declaration): string {
  const { name, phrase, type, place } = of
  const values = type.kind === 'enum' ? type.enumeration.variants : isClock(of) ? scaleOf(of).unit : type
  return JSON.stringify(
    isDriver(of) ? [name, phrase?.toLowerCase(), values] : [name, normalPath(place.path), isClock(of) && values],
  )
}

/** The same for a statement however it was reached. */
export function whereaboutsOf({ place, origin }: Statement): string {
  return `${normalPath(place.path)}:${place.line}:${origin.start}:${origin.passage.margins[0] ?? 0}`
}

/** Every id in the result has its file's name in front. */
export function merged(specs: readonly Spec[]): Chained {
  const declarations = new Map<string, Declaration>()
  const identities = new Map<Declaration, string>()
  for (const of of specs.flatMap((spec) => spec.declarations)) {
    const identity = identityOf(of)
    const known = declarations.get(identity) ?? { ...of, index: declarations.size }
    // Each file gives a time the steps that its own sentences need.
    const type = known.type.kind === 'int' && of.type.kind === 'int' ? commonType(known.type, of.type) : undefined
    declarations.set(identity, { ...known, type: type ?? known.type })
    identities.set(of, identity)
  }
  const rename = (of: Declaration): Declaration => declarations.get(identities.get(of) ?? '') ?? of
  const enumerations = specs.flatMap((spec) => spec.enumerations)
  const files = new Map(specs.flatMap((spec) => [...spec.files]))
  const prefixes = prefixesOf(new Set([...files.keys()].map(normalPath)))

  const moved = <Kind extends Statement>(statement: Kind): Kind => ({
    ...renamed(statement, rename),
    id: (prefixes.get(normalPath(statement.place.path)) ?? '') + statement.id.slice(statement.id.lastIndexOf('#') + 1),
  })
  return retimed({
    path: specs[0]?.path ?? '',
    files,
    inferred: false,
    enumerations: [...new Map(enumerations.map((it) => [`${normalPath(it.place.path)} ${it.name}`, it])).values()],
    declarations: [...declarations.values()],
    assumptions: once(specs.flatMap((spec) => spec.assumptions)).map(moved),
    requirements: once(specs.flatMap((spec) => spec.requirements)).map(moved),
    guarantees: once(specs.flatMap((spec) => spec.guarantees)).map(moved),
    remarks: specs.flatMap(({ remarks, path }) => remarks.filter(({ place }) => place.path === path)),
  })
}

function once<Kind extends Statement>(statements: readonly Kind[]): Kind[] {
  return [...new Map(statements.map((statement) => [whereaboutsOf(statement), statement])).values()]
}
