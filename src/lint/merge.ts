// Joins specs that were read apart. Their text cannot simply be read as one, since each may use a name for its own purpose.

import { renamed, retimed, type Chained } from '../binding/declared/clocks.js'
import { prefixesOf } from '../binding/declared/id-register.js'
import { normalPath } from '../common/paths.js'
import { eventsApart, isDriver, isInferred } from '../model/expression.js'
import { asWritten } from '../model/overrides.js'
import type { Declaration, Spec, Statement } from '../model/spec.js'
import { scaleOf } from '../model/sums.js'
import { isClock } from '../model/times.js'
import { commonType } from '../values/quantity.js'

/** The same for a name however it was reached. What two files of a family declare in the same words is one thing. */
export function identityOf(of: Declaration): string {
  const { name, type, place } = of
  const wording = isInferred(of) || isClock(of) ? undefined : (of.action ?? of.phrase ?? of.as)?.toLowerCase()
  const { unit } = scaleOf(of)
  const scale = isClock(of) ? unit : type.kind === 'int' && (unit?.dimension ?? '')
  const values = type.kind === 'enum' ? type.enumeration.variants : scale
  if (wording !== undefined) return JSON.stringify([isDriver(of), wording, values])
  if (!isDriver(of)) return JSON.stringify([name, normalPath(place.path), isClock(of) && values])
  return JSON.stringify([name, of.phrase?.toLowerCase(), type.kind === 'int' && !isClock(of) ? type : values])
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
  // "Events happen one at a time" covers the events of every file that includes it.
  const overAllEvents = (assumption: Statement): Statement => {
    const includers = assumption.isExclusion ? specs.filter(({ files }) => files.has(assumption.place.path)) : []
    const names = new Set(includers.flatMap((spec) => spec.declarations.map(rename)))
    return includers.length > 1 ? { ...assumption, response: eventsApart([...names]) } : assumption
  }
  const assumptions = eachOnce(specs.flatMap((spec) => spec.assumptions))
  const requirements = eachOnce(specs.flatMap((spec) => spec.requirements))
  return retimed({
    path: specs[0]?.path ?? '',
    files,
    inferred: false,
    enumerations: [...new Map(enumerations.map((it) => [`${normalPath(it.place.path)} ${it.name}`, it])).values()],
    declarations: [...declarations.values()],
    assumptions: assumptions.map(moved).map(overAllEvents),
    requirements: requirements.map(asWritten).map(moved),
    guarantees: eachOnce(specs.flatMap((spec) => spec.guarantees)).map(moved),
    remarks: specs.flatMap(({ remarks, path }) => remarks.filter(({ place }) => place.path === path)),
  })
}

/** A statement comes with every spec that includes it. */
export function eachOnce<Kind extends Statement>(statements: readonly Kind[]): Kind[] {
  return [...new Map(statements.map((statement) => [whereaboutsOf(statement), statement])).values()]
}
