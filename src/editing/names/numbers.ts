// One number, with its unit, for the facts that bound one quantity.

import { nameKeyOf, typeFor } from '../../binding/inferred/lexicon.js'
import { allOf, compareTo } from '../../model/expression.js'
import type { Fact } from '../../model/reading.js'
import type { Declaration, Expression } from '../../model/spec.js'
import { scaleOf } from '../../model/sums.js'
import { stepsOf } from '../../values/quantity.js'
import { distinct, groupedBy, isDeclarable, subjectOf, type Proposal } from './proposal.js'

/** The words before and after a fact's number. */
export function aroundNumber({ text, quantity }: Fact): readonly [string, string] {
  const typed = quantity?.word.text ?? ''
  const at = Math.max(text.lastIndexOf(typed), 0)
  return [text.slice(0, at).trim(), text.slice(at + typed.length).trim()]
}

/** `the door is open for more than 30 s`, which is a state and the time for which it has held. */
export function isHeld(fact: Fact): boolean {
  const { role, denial, text, quantity } = fact
  if (role === 'output' || denial || quantity?.measure.timing !== 'duration') return false
  return aroundNumber(fact)[1] === '' && / for /.test(text)
}

export function boundsOn(of: Declaration, { quantity }: Fact): Expression[] {
  return (quantity?.measure.bounds ?? []).map(({ relation, amount }) =>
    compareTo(of, relation, stepsOf(scaleOf(of), amount)),
  )
}

export function numbersAmong(facts: readonly Fact[]): Proposal[] {
  const measured = facts.filter(
    (it) => it.quantity && !(it.role === 'output' ? it.quantity.measure.timing : isHeld(it)),
  )
  return groupedBy(measured, (fact) => nameKeyOf(fact, fact.quantity?.key ?? '')).flatMap((group): Proposal[] => {
    const type = typeFor(group.flatMap(({ quantity }) => quantity?.measure.bounds ?? []))
    const wordings = group.flatMap((fact) => wordingOf(fact) ?? [])
    const patterns = distinct(wordings.filter((wording) => wording.includes('{value}')))
    const phrases = distinct(wordings.filter((wording) => !wording.includes('{value}')))
    const isOutput = group[0]?.role === 'output'
    // "Send 3 emails" is just an action, until another rule gives another number.
    const isQuantity =
      (!isOutput && group.some(({ quantity }) => quantity?.measure.comparison)) ||
      phrases.length > 0 ||
      /^set /i.test(patterns[0] ?? '') ||
      new Set(group.map(({ key }) => key)).size > 1
    if (!type || !isQuantity || wordings.length < group.length || !wordings.every(isDeclarable)) return []
    const place = /^set (.+) to \{/i.exec(patterns[0] ?? '')?.[1]
    const phrase = distinct([...phrases, ...(place ? [place] : [])])
    const sketch = { role: isOutput ? 'output' : 'input', type, phrase, as: patterns } as const
    return [{ sketch, facts: group, meaningOf: (fact, partOf) => allOf(boundsOn(partOf(''), fact)) }]
  })
}

/** A phrase, or for words with a verb of their own, a pattern. */
function wordingOf(fact: Fact): string | undefined {
  const [before, after] = aroundNumber(fact)
  if (fact.role !== 'output' || fact.subject === '') {
    const isCompared =
      /\s(?:is|are)$/i.test(before) || /^(?:exceed|rise|fall|drop|go)/.test(fact.quantity?.measure.comparison ?? '')
    if (isCompared && after === '') return before.replace(/\s+(?:is|are|does|do)$/i, '')
    return fact.role === 'output' || fact.denial ? undefined : `${before} {op} {value} ${after}`.trim()
  }
  return /^(?:be)?$/i.test(before) && after === '' ? subjectOf(fact) : `${before} {op} {value} ${after}`.trim()
}
