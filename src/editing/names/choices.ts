// One enum for the values that rules give to one place, and a mode where their conditions test that place too.

import { groupBy } from '../../common/collections.js'
import { attributeValueOf } from '../../english/rules/attributes.js'
import { typedIn } from '../../english/rules/rule.js'
import { hasValue } from '../../model/expression.js'
import type { Fact } from '../../model/reading.js'
import { distinct, isDeclarable, subjectOf, type Proposal, type WordedRule } from './proposal.js'

const VARIANT = /^\p{L}[\p{L}\p{N}_]*(?:[ -][\p{L}\p{N}_]+){0,3}$/u
const TEST = /^(?:(.+?) (?:is|are) (?!in )(.+)|in (?:the )?(.+) mode)$/i

interface Setting {
  readonly fact: Fact
  /** The fact's words, with `{value}` for the variant. */
  readonly pattern: string
  readonly variant: string
}

export function choicesAmong(rules: readonly WordedRule[], facts: readonly Fact[]): Proposal[] {
  const tests = groupBy(facts.flatMap(testIn), ({ place }) => place.toLowerCase())
  const groups = groupBy(settingsIn(rules, facts), ({ fact, pattern }) => `${fact.subject} ${pattern}`.toLowerCase())
  return [...groups.values()].flatMap((group): Proposal | [] => {
    const [{ fact, pattern }] = group as [Setting]
    const variants = distinct(group.map(({ variant }) => variant))
    if (variants.length < 2 || !isDeclarable(pattern)) return []
    const place = placeOf(fact, pattern)
    const positions = new Map(variants.map((variant, at) => [variant.toLowerCase(), at]))
    // A place can be many things at once, so only the values that it is given are taken to exclude each other.
    const tested = tests.get(place?.toLowerCase() ?? '')?.filter((it) => positions.has(it.variant.toLowerCase())) ?? []
    const values = new Map([...group, ...tested].map((it) => [it.fact, positions.get(it.variant.toLowerCase()) ?? 0]))
    const isMode = tested.length > 0
    const wordings = { phrase: place ? [place] : [], as: pattern === 'be {value}' ? [] : [pattern] }
    return {
      sketch: { role: isMode ? 'mode' : 'output', type: variants, ...wordings },
      facts: [...values.keys()],
      meaningOf: (it, partOf) => hasValue(partOf(isMode && it.role === 'output' ? '.next' : ''), values.get(it) ?? 0),
    }
  })
}

/** A condition that asks whether a place has a value. */
function testIn(fact: Fact): (Omit<Setting, 'pattern'> & { readonly place: string })[] {
  const [, place = 'the mode', value, mode] = TEST.exec(fact.text) ?? []
  const variant = value ?? mode ?? ''
  return fact.role !== 'output' && VARIANT.test(variant) ? [{ fact, place, variant }] : []
}

/** The facts that give a place its one value. A rule that forbids a value has the key of one that demands it. */
function settingsIn(rules: readonly WordedRule[], facts: readonly Fact[]): Setting[] {
  const variants = new Map<string, string>()
  for (const claim of rules.flatMap(({ claims }) => claims)) {
    const variant = typedIn(claim.fact, attributeValueOf(claim)?.value ?? [])
    if (VARIANT.test(variant)) variants.set(claim.fact.key, variant)
  }
  return facts.flatMap((fact) => {
    const variant = fact.role === 'output' && fact.subject !== '' ? variants.get(fact.key) : undefined
    const at = variant === undefined ? -1 : fact.text.lastIndexOf(variant)
    if (variant === undefined || at < 0) return []
    return { fact, variant, pattern: `${fact.text.slice(0, at)}{value}${fact.text.slice(at + variant.length)}` }
  })
}

function placeOf(fact: Fact, pattern: string): string | undefined {
  if (pattern === 'be {value}') return subjectOf(fact)
  return /\{value\} mode$/i.test(pattern) ? 'the mode' : /^(?:set|change|move) (.+) to \{value\}$/i.exec(pattern)?.[1]
}
