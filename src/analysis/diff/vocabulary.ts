import { allOf, anyOf, compareTo, hasValue, isInferred, variantsOf, withNames } from '../../model/expression.js'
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
    return new Map(
      declarations.flatMap((own) => {
        if (own.default === undefined) return []
        const of = this.sharedOf(own)
        const variant = variantsOf(own)[own.default]
        const value =
          variant === undefined
            ? own.default * stepsPerStep(scaleOf(own), scaleOf(of))
            : variantsOf(of).indexOf(variant)
        return [[of, value] as const]
      }),
    )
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
    return {
      ...statement,
      condition: this.expression(statement.condition),
      response: this.expression(statement.response),
    }
  }

  private declare(versions: readonly [Declaration, ...Declaration[]], type: ValueType): void {
    const shared = { ...versions[0], type, default: undefined, index: this.declarations.length }
    this.declarations.push(shared)
    if (versions.length > 1) this.inBoth.add(shared)
    for (const version of versions) this.shared.set(version, shared)
  }

  private expression(expression: Expression): Expression {
    switch (expression.kind) {
      case 'constant':
        return expression
      case 'flag':
        return { kind: 'flag', of: this.sharedOf(expression.of) }
      case 'variant': {
        const of = this.sharedOf(expression.of)
        return hasValue(of, variantsOf(of).indexOf(variantsOf(expression.of)[expression.variant] ?? ''))
      }
      case 'compare':
        return withNames(expression, (of) => this.sharedOf(of))
      case 'not':
        return { kind: 'not', operand: this.expression(expression.operand) }
      case 'and':
      case 'or':
        return { kind: expression.kind, operands: expression.operands.map((operand) => this.expression(operand)) }
    }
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
