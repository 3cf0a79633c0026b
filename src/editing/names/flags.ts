// One Bool for each fact, with all its wordings, its deadlines and its opposite.

import { nameKeyOf } from '../../binding/inferred/lexicon.js'
import { oppositesOfVerb } from '../../english/contrasts.js'
import { allOf, hasValue } from '../../model/expression.js'
import { leavesOf } from '../../model/logic.js'
import { negatedPhrase } from '../../model/negation.js'
import type { Fact } from '../../model/reading.js'
import { aroundNumber, boundsOn, isHeld } from './numbers.js'
import {
  distinct,
  groupedBy,
  inMidSentence,
  isDeclarable,
  subjectOf,
  type Proposal,
  type WordedRule,
} from './proposal.js'

type Opposites = readonly [action: Fact[], opposite: Fact[]]

export function flagsAmong(rules: readonly WordedRule[], facts: readonly Fact[], isVerbatim: boolean): Proposal[] {
  const groups = isVerbatim ? groupedBy(facts, (it) => wordingKeyOf(it, it.text)) : groupsOf(facts)
  const conditions = groups.filter(([fact]) => fact?.role !== 'output')
  const outputs = groups.filter(([fact]) => fact?.role === 'output')
  const events = eventsAmong(rules, conditions)
  const pairs = isVerbatim ? outputs.map((group): Opposites => [group, []]) : withOpposites(rules, outputs)
  return [
    ...conditions.flatMap((group) => statementOf(group, events.has(group) ? 'event' : 'state')),
    ...pairs.flatMap(([group, opposite]) =>
      group.some(({ subject }) => subject === '')
        ? statementOf(group, 'output')
        : actionOf(group, opposite, isVerbatim),
    ),
  ]
}

function wordingKeyOf(fact: Fact, text = untimedText(fact)): string {
  return nameKeyOf(fact, `${fact.subject} ${text}`.toLowerCase())
}

/** An action with a deadline or a duration at its end, or a state that has held for a time. */
function isTimed(fact: Fact): boolean {
  const timing = fact.quantity?.measure.timing
  if (fact.role !== 'output') return isHeld(fact)
  return (timing === 'delay' || timing === 'duration') && aroundNumber(fact)[1] === ''
}

function untimedText(fact: Fact): string {
  return isTimed(fact) ? aroundNumber(fact)[0].replace(/\s+(?:for|after|within)$/i, '') : fact.text
}

/** Facts that bound a quantity in several ways are no Bool, and stay with inference if they could not be a number. */
function groupsOf(facts: readonly Fact[]): Fact[][] {
  const untimed = new Map(facts.filter((it) => !isTimed(it)).map((it) => [wordingKeyOf(it), nameKeyOf(it, it.key)]))
  const measured = facts.filter((it) => it.quantity && !isTimed(it))
  const bounded = groupedBy(measured, (it) => nameKeyOf(it, it.quantity?.key ?? ''))
  const compared = new Set(bounded.filter((group) => group.some(({ key }) => key !== group[0]?.key)).flat())
  const flags = facts.filter((fact) => !compared.has(fact))
  const timedKeyOf = (fact: Fact): string => untimed.get(wordingKeyOf(fact)) ?? wordingKeyOf(fact)
  return groupedBy(flags, (fact) => (isTimed(fact) ? timedKeyOf(fact) : nameKeyOf(fact, fact.key)))
}

/** What only ever follows "when". Of two that a rule needs at once, only the first can be an event. */
function eventsAmong(rules: readonly WordedRule[], groups: readonly Fact[][]): Set<Fact[]> {
  const events = new Set(groups.filter((group) => group.every((it) => it.role === 'event' && !isHeld(it))))
  const groupOf = new Map(groups.flatMap((group) => group.map((fact) => [fact, group] as const)))
  for (const { inference } of rules) {
    const { conditions } = inference.reading
    const only = conditions.length === 1 ? conditions[0]?.condition : undefined
    if (only?.kind === 'or' && only.operands.every(({ kind }) => kind === 'fact')) continue
    const leaves = conditions.flatMap(({ condition }) => leavesOf(condition))
    const hasEvent = leaves.some(({ leaf }) => leaf.declared?.kind === 'flag' && leaf.declared.of.role === 'event')
    const named = leaves.map(({ leaf }) => groupOf.get(leaf) ?? []).filter((group) => events.has(group))
    for (const group of named) if (hasEvent || group !== named[0]) events.delete(group)
  }
  return events
}

function statementOf(facts: readonly Fact[], role: 'event' | 'state' | 'output'): Proposal[] {
  const affirmed = facts.filter(({ denial, text }) => denial === undefined || denial === negatedPhrase(text))
  const stated = distinct(affirmed.map((it) => inMidSentence(isHeld(it) ? untimedText(it) : it.text)))
  const denials = distinct(facts.flatMap(({ denial }) => denial ?? []))
  // Where every sentence denies it in words of its own, the denial is the phrase.
  const isInverted = stated.length === 0
  const understood = new Set(stated.map((phrase) => negatedPhrase(phrase)?.toLowerCase()))
  const phrase = isInverted ? denials : stated
  const opposite = isInverted ? [] : denials.filter((it) => !understood.has(it.toLowerCase()))
  if (![...phrase, ...opposite].every(isDeclarable)) return []
  const meaningOf: Proposal['meaningOf'] = (fact, partOf) =>
    allOf([hasValue(partOf(''), Number(!isInverted)), ...(isHeld(fact) ? boundsOn(partOf('.held'), fact) : [])])
  return [{ sketch: { role, type: 'bool', phrase, opposite }, facts, meaningOf }]
}

function isPassive(text: string): boolean {
  return /^be /i.test(text)
}

function isPlural(subject: string): boolean {
  const head = subject.replace(/ (?:of|for|with|who|that|which|in|on|to|from|over|under|without|\w+ed)\b.*/, '')
  return /[^siu]s$/.test(head)
}

function actionOf(facts: readonly Fact[], opposed: readonly Fact[], isVerbatim: boolean): Proposal[] {
  const textOf = isVerbatim ? ({ text }: Fact): string => text : untimedText
  const texts = distinct(facts.map(textOf))
  const asPhrase = (it: Fact): string =>
    subjectOf(it) + textOf(it).replace(/^be/i, isPlural(it.subject) ? ' are' : ' is')
  const phrase = distinct(facts.filter(({ text }) => isPassive(text)).map(asPhrase))
  const [action, opposite] = [texts.filter((text) => !isPassive(text)), distinct(opposed.map(untimedText))]
  if (![...phrase, ...action, ...opposite].every(isDeclarable)) return []
  const isOpposed = new Set(opposed)
  // With an opposite, false is an action too, which nobody asked for.
  const isOffByDefault = opposed.length === 0
  const sketch = { role: 'output', type: 'bool', phrase, action, opposite, isOffByDefault } as const
  const meaningOf: Proposal['meaningOf'] = (fact, partOf) =>
    allOf([
      hasValue(partOf(''), Number(!isOpposed.has(fact))),
      ...(isTimed(fact) && !isVerbatim ? boundsOn(partOf(`.${fact.quantity?.measure.timing ?? ''}`), fact) : []),
    ])
  return [{ sketch, facts: [...facts, ...opposed], meaningOf }]
}

/** Each action with its opposite, if it has one. "Shall not lock" is not "shall unlock", so a forbidden action has none. */
function withOpposites(rules: readonly WordedRule[], groups: readonly Fact[][]): Opposites[] {
  const forbidden = new Set(rules.flatMap(({ claims }) => claims.flatMap(({ fact, holds }) => (holds ? [] : fact))))
  const keyOf = ({ frame }: Fact, verb = frame.verb?.key ?? ''): string => {
    const terms = frame.terms.flatMap(({ word, role }) => (word.measure?.timing ? [] : `${role}:${word.key}`))
    return [verb, frame.permission, ...terms].join()
  }
  const isFree = (fact: Fact): boolean => !forbidden.has(fact) && fact.subject !== '' && !isPassive(fact.text)
  const free = groups.filter((group) => group.every(isFree))
  const unpaired = new Map(free.flatMap((group) => (group[0] ? [[keyOf(group[0]), group] as const] : [])))
  const paired = new Set<Fact[]>()
  return groups.flatMap((group) => {
    const [fact] = group
    if (!fact || paired.has(group)) return []
    const verbs = fact.frame.verb && unpaired.get(keyOf(fact)) === group ? oppositesOfVerb(fact.frame.verb) : []
    const opposite = verbs.map((verb) => unpaired.get(keyOf(fact, verb))).find((other) => other && !paired.has(other))
    paired.add(group)
    if (opposite) paired.add(opposite)
    return [[group, opposite ?? []] as const]
  })
}
