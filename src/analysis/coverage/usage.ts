import { namesIn } from '../../model/expression.js'
import type { Declaration, Enumeration, Expression, Requirement, Spec, Statement } from '../../model/spec.js'
import type { Gap, Unused } from '../findings.js'

type Counts<Key> = Map<Key, number>

/** How often statements mention each name and variant. */
export class Usage {
  private readonly spec: Spec
  private readonly inRequirements: Counts<Declaration> = new Map()
  private readonly inResponses: Counts<Declaration> = new Map()
  private readonly inOtherStatements = new Set<Declaration>()
  private readonly variants: Counts<string> = new Map()

  constructor(spec: Spec) {
    this.spec = spec
    for (const requirement of spec.requirements) this.count(this.mentionsIn(requirement), 1)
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
    const lost = this.mentionsIn(requirement)
    const gained = replacement && this.mentionsIn(replacement)
    if (gained && includesAll(gained, lost)) return []
    const names = [...new Set([...lost.inCondition, ...lost.inResponse])]
    const kindsNow = new Map(names.map((name) => [name, this.findingOn(name)?.kind]))
    this.count(lost, -1)
    if (gained) this.count(gained, 1)
    const findings = this.findingsOn(names, [...lost.variants.values()])
    if (gained) this.count(gained, -1)
    this.count(lost, 1)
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
    // With a default, as with a mode, no output is left unsaid, or unset.
    if (of.lifeCycle || of.default !== undefined) {
      // A mode is two names.
      const names = this.spec.declarations.slice(of.index, of.index + (of.lifeCycle ? 2 : 1))
      const isUsed = names.some((it) => !!this.inRequirements.get(it) || this.inOtherStatements.has(it))
      return isUsed ? undefined : { kind: 'unused', place, of }
    }
    if (this.inRequirements.get(of))
      return role === 'output' && !this.inResponses.get(of) ? { kind: 'unused', place, of } : undefined
    if (role === 'event' || role === 'output') return { kind: 'gap', place, of, mentioned: false, situation: [] }
    return this.inOtherStatements.has(of) ? undefined : { kind: 'unused', place, of }
  }

  private mentionsIn(requirement: Requirement): Mentions {
    return {
      inCondition: namesIn(requirement.condition),
      inResponse: namesIn(requirement.response),
      variants: this.spec.enumerations.length > 0 ? variantsIn(requirement) : NO_VARIANTS,
    }
  }

  private count({ inCondition, inResponse, variants }: Mentions, by: number): void {
    for (const name of inCondition) bump(this.inRequirements, name, by)
    for (const name of inResponse) {
      bump(this.inRequirements, name, by)
      bump(this.inResponses, name, by)
    }
    for (const key of variants.keys()) bump(this.variants, key, by)
  }
}

interface Mentions {
  readonly inCondition: ReadonlySet<Declaration>
  readonly inResponse: ReadonlySet<Declaration>
  readonly variants: ReadonlyMap<string, Variant>
}

const NO_VARIANTS: Mentions['variants'] = new Map()

function includesAll(whole: Mentions, part: Mentions): boolean {
  return (
    [...part.inCondition].every((name) => whole.inCondition.has(name)) &&
    [...part.inResponse].every((name) => whole.inResponse.has(name)) &&
    [...part.variants.keys()].every((key) => whole.variants.has(key))
  )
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
