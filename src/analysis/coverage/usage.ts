import { namesIn } from '../../model/expression.js'
import type { Declaration, Enumeration, Expression, Requirement, Spec, Statement } from '../../model/spec.js'
import type { Gap, Unused } from '../findings.js'

type Counts<Key> = Map<Key, number>

/** How many statements mention each name and variant. */
export class Usage {
  private readonly spec: Spec
  private readonly inRequirements: Counts<Declaration> = new Map()
  private readonly inResponses: Counts<Declaration> = new Map()
  private readonly inOtherStatements = new Set<Declaration>()
  private readonly variants: Counts<string> = new Map()

  constructor(spec: Spec) {
    this.spec = spec
    for (const requirement of spec.requirements) this.count(requirement, 1)
    for (const { type, default: value, lifeCycle } of spec.declarations) {
      const named = [value, lifeCycle?.starts].filter((it) => it !== undefined)
      if (type.kind === 'enum')
        for (const at of named) bump(this.variants, keyOf({ ...type, variant: type.enumeration.variants[at] ?? '' }), 1)
    }
    for (const statement of [...spec.assumptions, ...spec.guarantees]) {
      namesIn(statement.response, namesIn(statement.condition, this.inOtherStatements))
      for (const key of variantsIn(statement).keys()) bump(this.variants, key, 1)
    }
  }

  /** Names and then variants that go unused. For an event or an output that no requirement mentions, that is a gap. */
  findings(): (Gap | Unused)[] {
    const variants = this.spec.enumerations.flatMap((enumeration) =>
      enumeration.variants.map((variant) => ({ enumeration, variant })),
    )
    return this.findingsOn(this.spec.declarations, variants)
  }

  /** What would go unused, and does not now, if the requirement were removed, or gave way to another. */
  findingsWithout(requirement: Requirement, replacement?: Requirement): (Gap | Unused)[] {
    const names = [...namesIn(requirement.response, namesIn(requirement.condition))]
    const kindsNow = new Map(names.map((name) => [name, this.findingOn(name)?.kind]))
    this.count(requirement, -1)
    if (replacement) this.count(replacement, 1)
    const findings = this.findingsOn(names, [...variantsIn(requirement).values()])
    if (replacement) this.count(replacement, -1)
    this.count(requirement, 1)
    return findings.filter((finding) => !('of' in finding) || kindsNow.get(finding.of) !== finding.kind)
  }

  private findingsOn(names: readonly Declaration[], variants: readonly Variant[]): (Gap | Unused)[] {
    return [
      ...names.flatMap((name) => this.findingOn(name) ?? []),
      ...variants
        .filter((variant) => !this.variants.get(keyOf(variant)))
        .map((variant): Unused => ({ kind: 'unused', place: variant.enumeration.place, ...variant })),
    ]
  }

  private findingOn(of: Declaration): Gap | Unused | undefined {
    const { place, role } = of
    if (of.partOf) return undefined
    if (of.lifeCycle) {
      const isUsed = (it: Declaration | undefined): boolean => !!it && (!!this.inRequirements.get(it) || this.inOtherStatements.has(it))
      return isUsed(of) || isUsed(this.spec.declarations[of.index + 1]) ? undefined : { kind: 'unused', place, of }
    }
    // With a default, no output is left unsaid, or unset.
    if (of.default !== undefined)
      return this.inRequirements.get(of) || this.inOtherStatements.has(of) ? undefined : { kind: 'unused', place, of }
    if (this.inRequirements.get(of))
      return role === 'output' && !this.inResponses.get(of) ? { kind: 'unused', place, of } : undefined
    if (role === 'event' || role === 'output') return { kind: 'gap', place, of, mentioned: false, situation: [] }
    return this.inOtherStatements.has(of) ? undefined : { kind: 'unused', place, of }
  }

  private count(requirement: Requirement, by: number): void {
    const names = namesIn(requirement.response)
    for (const name of names) bump(this.inResponses, name, by)
    for (const name of namesIn(requirement.condition, names)) bump(this.inRequirements, name, by)
    if (this.spec.enumerations.length > 0)
      for (const key of variantsIn(requirement).keys()) bump(this.variants, key, by)
  }
}

interface Variant {
  readonly enumeration: Enumeration
  readonly variant: string
}

function keyOf({ enumeration, variant }: Variant): string {
  return `${enumeration.name}.${variant}`
}

function bump<Key>(counts: Counts<Key>, key: Key, by: number): void {
  counts.set(key, (counts.get(key) ?? 0) + by)
}

function variantsIn({ condition, response }: Statement): Map<string, Variant> {
  const found = new Map<string, Variant>()
  const visit = (expression: Expression): void => {
    if (expression.kind === 'not') visit(expression.operand)
    else if (expression.kind === 'and' || expression.kind === 'or') expression.operands.forEach(visit)
    else if (expression.kind === 'variant' && expression.of.type.kind === 'enum') {
      const { enumeration } = expression.of.type
      const variant = { enumeration, variant: enumeration.variants[expression.variant] ?? '' }
      found.set(keyOf(variant), variant)
    }
  }
  visit(condition)
  visit(response)
  return found
}
