import {
  allOf,
  anyOf,
  compareTo,
  hasValue,
  isInferred,
  mapAtoms,
  mapSides,
  variantsOf,
  withNames,
} from '../../model/expression.js'
import type { Declaration, Expression, Statement, ValueType } from '../../model/spec.js'
import { scaleOf } from '../../model/sums.js'
import { isClock } from '../../model/times.js'
import { commonType, stepsPerStep } from '../../values/quantity.js'

/** The names of two versions of a spec as one vocabulary, in which each name takes the values of either version. */
export class SharedVocabulary {
  readonly declarations: Declaration[] = []
  private readonly inBoth = new Set<Declaration>()
  private readonly shared = new Map<Declaration, Declaration>()

  constructor(before: readonly Declaration[], after: readonly Declaration[]) {
    const names = new Set(after.map(identityOf))
    const byName = new Map(before.map((old) => [identityOf(old), old]))
    // A name that only its author sees can change while every sentence stays the same.
    const renamed = new Map(before.filter((old) => !names.has(identityOf(old))).map((old) => [wordingOf(old), old]))
    for (const current of after) {
      const old = byName.get(identityOf(current)) ?? renamed.get(wordingOf(current))
      const type = old && !this.shared.has(old) ? widest(current.type, old.type) : undefined
      this.declare(old && type ? [current, old] : [current], type ?? current.type)
    }
    for (const old of before) if (!this.shared.has(old)) this.declare([old], old.type)
  }

  sharedOf(declaration: Declaration): Declaration {
    return this.shared.get(declaration) ?? declaration
  }

  isInBoth(declaration: Declaration): boolean {
    return this.inBoth.has(this.sharedOf(declaration))
  }

  /** The defaults of one version, as values of the shared names. */
  defaultsOf(declarations: readonly Declaration[]): Map<Declaration, number> {
    const defaults = new Map<Declaration, number>()
    for (const own of declarations) {
      if (own.default === undefined) continue
      const of = this.sharedOf(own)
      if (own.type.kind === 'enum') defaults.set(of, this.variantOf(own, own.default))
      else defaults.set(of, own.default * stepsPerStep(scaleOf(own), scaleOf(of)))
    }
    return defaults
  }

  /** That the shared name has a value which this version's declaration admits. */
  rangeOf(declaration: Declaration): Expression {
    const { type } = declaration
    const of = this.sharedOf(declaration)
    // Nobody chose the range of an inferred name, or of a time.
    if (isInferred(declaration) || isClock(declaration)) return allOf([])
    if (type.kind === 'int')
      return this.expression(allOf([compareTo(declaration, '>=', type.min), compareTo(declaration, '<=', type.max)]))
    if (type.kind === 'bool' || variantsOf(of).length === type.enumeration.variants.length) return allOf([])
    return anyOf(type.enumeration.variants.map((variant) => hasValue(of, variantsOf(of).indexOf(variant))))
  }

  translate(statement: Statement): Statement {
    return mapSides(statement, (side) => this.expression(side))
  }

  private declare(versions: readonly [Declaration, ...Declaration[]], type: ValueType): void {
    const shared = { ...versions[0], type, default: undefined, index: this.declarations.length }
    this.declarations.push(shared)
    if (versions.length > 1) this.inBoth.add(shared)
    for (const version of versions) this.shared.set(version, shared)
  }

  private expression(expression: Expression): Expression {
    return mapAtoms(expression, (atom) =>
      atom.kind === 'variant'
        ? hasValue(this.sharedOf(atom.of), this.variantOf(atom.of, atom.variant))
        : withNames(atom, (of) => this.sharedOf(of)),
    )
  }

  private variantOf(own: Declaration, variant: number): number {
    return variantsOf(this.sharedOf(own)).indexOf(variantsOf(own)[variant] ?? '')
  }
}

function identityOf({ name, inferredFrom }: Declaration): string {
  return inferredFrom?.key ?? name
}

function wordingOf({ phrase, action, as, name }: Declaration): string {
  return (phrase ?? action ?? as ?? name).toLowerCase()
}

function widest(a: ValueType, b: ValueType): ValueType | undefined {
  if (a.kind !== b.kind) return undefined
  if (a.kind === 'int' && b.kind === 'int') return commonType(a, b)
  if (a.kind !== 'enum' || b.kind !== 'enum') return a
  const variants = [...new Set([...a.enumeration.variants, ...b.enumeration.variants])]
  return { kind: 'enum', enumeration: { ...a.enumeration, variants } }
}
