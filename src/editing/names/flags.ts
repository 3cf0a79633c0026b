// One Bool for each fact, with all its wordings, its deadlines and its opposite.

import { oppositesOfVerb } from '../../english/contrasts.js'
import { nameKeyOf } from '../../binding/inferred/lexicon.js'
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

export function flagsAmong(rules: readonly WordedRule[], facts: readonly Fact[], isVerbatim: boolean): Proposal[] {
  const groups = isVerbatim
    ? groupedBy(facts, (it) => nameKeyOf(it, `${it.subject} ${it.text}`.toLowerCase()))
    : groupsOf(facts)
  const conditions = groups.filter(([fact]) => fact?.role !== 'output')
  const events = eventsAmong(rules, conditions)
  return [
    ...conditions.flatMap((group) => statementOf(group, events.has(group) ? 'event' : 'state')),
    ...withOpposites(
      isVerbatim ? undefined : rules,
      groups.filter(([fact]) => fact?.role === 'output'),
    ).flatMap(([group, opposite]) =>
      group.some(({ subject }) => subject === '')
        ? statementOf(group, 'output')
        : actionOf(group, opposite, isVerbatim),
    ),
  ]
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
  const wordingKeyOf = (fact: Fact): string => nameKeyOf(fact, `${fact.subject} ${untimedText(fact)}`.toLowerCase())
  const untimed = new Map(facts.filter((it) => !isTimed(it)).map((it) => [wordingKeyOf(it), nameKeyOf(it, it.key)]))
  const bounded = groupedBy(
    facts.filter((it) => it.quantity && !isTimed(it)),
    (it) => nameKeyOf(it, it.quantity?.key ?? ''),
  )
  const compared = new Set(bounded.filter((group) => group.some(({ key }) => key !== group[0]?.key)).flat())
  return groupedBy(
    facts.filter((fact) => !compared.has(fact)),
    (fact) => (isTimed(fact) ? (untimed.get(wordingKeyOf(fact)) ?? wordingKeyOf(fact)) : nameKeyOf(fact, fact.key)),
  )
}

/** What only ever follows "when". Of two that a rule needs at once, only the first can be an event. */
function eventsAmong(rules: readonly WordedRule[], groups: readonly Fact[][]): Set<Fact[]> {
  const events = new Set(groups.filter((group) => group.every((it) => it.role === 'event' && !isHeld(it))))
  const groupOf = new Map(groups.flatMap((group) => group.map((fact) => [fact, group] as const)))
  for (const { inference } of rules) {
    const { conditions } = inference.reading
    const [only] = conditions
    if (
      conditions.length === 1 &&
      only?.condition.kind === 'or' &&
      only.condition.operands.every(({ kind }) => kind === 'fact')
    )
      continue
    const leaves = conditions.flatMap(({ condition }) => leavesOf(condition))
    const hasEvent = leaves.some(({ leaf }) => leaf.declared?.kind === 'flag' && leaf.declared.of.role === 'event')
    const named = leaves.flatMap(({ leaf }) => {
      const group = groupOf.get(leaf)
      return group && events.has(group) ? [group] : []
    })
    for (const group of named) if (hasEvent || group !== named[0]) events.delete(group)
  }
  return events
}

function statementOf(facts: readonly Fact[], role: 'event' | 'state' | 'output'): Proposal[] {
  const stated = distinct(
    facts.flatMap((it) =>
      it.denial === undefined || it.denial === negatedPhrase(it.text)
        ? inMidSentence(isHeld(it) ? untimedText(it) : it.text)
        : [],
    ),
  )
  const denials = distinct(facts.flatMap(({ denial }) => denial ?? []))
  // Where every sentence denies it in words of its own, the denial is the phrase.
  const isInverted = stated.length === 0
  const understood = new Set(stated.map((phrase) => negatedPhrase(phrase)?.toLowerCase()))
  const [phrase, opposite] = isInverted
    ? [denials, []]
    : [stated, denials.filter((it) => !understood.has(it.toLowerCase()))]
  if (![...phrase, ...opposite].every(isDeclarable)) return []
  return [
    {
      sketch: { role, type: 'bool', phrase, opposite },
      facts,
      meaningOf: (fact, partOf) =>
        allOf([hasValue(partOf(''), Number(!isInverted)), ...(isHeld(fact) ? boundsOn(partOf('.held'), fact) : [])]),
    },
  ]
}

function isPassive(text: string): boolean {
  return /^be /i.test(text)
}

function isPlural(subject: string): boolean {
  return /[^siu]s$/.test(
    subject.replace(/ (?:of|for|with|who|that|which|in|on|to|from|over|under|without|\w+ed)\b.*/, ''),
  )
}

function actionOf(facts: readonly Fact[], opposed: readonly Fact[], isVerbatim: boolean): Proposal[] {
  const textOf = isVerbatim ? ({ text }: Fact): string => text : untimedText
  const texts = distinct(facts.map(textOf))
  const phrase = distinct(
    facts.flatMap((it) =>
      isPassive(it.text) ? subjectOf(it) + textOf(it).replace(/^be/i, isPlural(it.subject) ? ' are' : ' is') : [],
    ),
  )
  const [action, opposite] = [texts.filter((text) => !isPassive(text)), distinct(opposed.map(untimedText))]
  if (![...phrase, ...action, ...opposite].every(isDeclarable)) return []
  const isOpposed = new Set(opposed)
  return [
    {
      // With an opposite, false is an action too, which nobody asked for.
      sketch: { role: 'output', type: 'bool', phrase, action, opposite, isOffByDefault: opposed.length === 0 },
      facts: [...facts, ...opposed],
      meaningOf: (fact, partOf) =>
        allOf([
          hasValue(partOf(''), Number(!isOpposed.has(fact))),
          ...(isTimed(fact) && !isVerbatim ? boundsOn(partOf(`.${fact.quantity?.measure.timing ?? ''}`), fact) : []),
        ]),
    },
  ]
}

/** Each action with its opposite, if it has one. "Shall not lock" is not "shall unlock", so a forbidden action has none. */
function withOpposites(
  rules: readonly WordedRule[] | undefined,
  groups: readonly Fact[][],
): (readonly [Fact[], Fact[]])[] {
  if (!rules) return groups.map((group) => [group, []])
  const forbidden = new Set(rules.flatMap(({ claims }) => claims.flatMap(({ fact, holds }) => (holds ? [] : fact))))
  const keyOf = ({ frame }: Fact, verb = frame.verb?.key ?? ''): string =>
    [
      verb,
      frame.permission,
      ...frame.terms.flatMap(({ word, role }) => (word.measure?.timing ? [] : `${role}:${word.key}`)),
    ].join()
  const free = groups.filter((group) =>
    group.every((fact) => !forbidden.has(fact) && fact.subject !== '' && !isPassive(fact.text)),
  )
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
