// The analyses by their definitions, worked out by listing every scenario of a spec from random-spec.js.
import { hundredfold, isOutput, valueText } from './random-spec.js'

const COMPARE = {
  '=': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
}

/** For what is asked of one spec or expression again and again. */
function remembering(work) {
  const answers = new WeakMap()
  return (subject) => answers.get(subject) ?? answers.set(subject, work(subject)).get(subject)
}

/** An expression is read once, since it is asked of every scenario. */
const testOf = remembering((expression) => {
  const { op, of, relation } = expression
  const terms = expression.terms?.map((term) => (term ? testOf(term) : () => true))
  switch (op) {
    case 'flag':
      return (values) => values[of.name] === 1
    case 'variant':
      return (values) => (values[of.name] === expression.variant) === expression.equal
    case 'compare': {
      const [left, right] = hundredfold(expression).map(sumOf)
      const [compare, rounds] = [COMPARE[relation], /^!?=$/.test(relation)]
      return (values) => {
        const exact = 100 * expression.constant + right(values)
        return compare(left(values), rounds ? 100 * Math.floor((exact + 50) / 100) : exact)
      }
    }
    case 'not':
      return (values) => !terms[0](values)
    case 'and':
      return (values) => terms.every((term) => term(values))
    default:
      return (values) => terms.some((term) => term(values))
  }
})

const sumOf = (terms) => (values) => terms.reduce((total, term) => total + term[0] * values[term[1].name], 0)

export const isTrue = (expression, values) => !expression || testOf(expression)(values)

export const keeps = (rule, values) => !isTrue(rule.when, values) || isTrue(rule.then, values)

/** Every assignment of the names, least first. */
export function assignments(names) {
  const all = []
  const values = {}
  const choose = (at) => {
    if (at === names.length) return all.push({ ...values })
    const { name, min, max, values: own = Array.from({ length: max - min + 1 }, (_, i) => min + i) } = names[at]
    for (const value of own) {
      values[name] = value
      choose(at + 1)
    }
  }
  choose(0)
  return all
}

/** Every scenario that the assumptions allow, least first. */
export const scenariosOf = remembering(({ names, assumptions }) =>
  assignments(names).filter((values) => assumptions.every((assumption) => keeps(assumption, values))),
)

export const named = (names, values) => names.map((of) => ({ name: of.name, value: valueText(of, values[of.name]) }))

function atomsOf(expression) {
  if (!expression) return []
  return expression.terms ? expression.terms.flatMap(atomsOf) : [expression]
}

function namesIn(...expressions) {
  const namesOfAtom = (atom) => (atom.of ? [atom.of] : [...atom.left, ...atom.right].map(([, of]) => of))
  return new Set(expressions.flatMap(atomsOf).flatMap(namesOfAtom))
}

const namesOfRule = remembering(({ when, then }) => [...namesIn(when, then)])

export const mentionedBy = (rules) => new Set(rules.flatMap(namesOfRule))

function least(names, candidates) {
  const order = (a, b) => names.map(({ name }) => a[name] - b[name]).find(Boolean) ?? 0
  return candidates.reduce((best, values) => (order(values, best) < 0 ? values : best))
}

/** Sets of rules are bit masks. */
function withoutSupersets(sets) {
  const unique = [...new Set(sets)]
  return unique.filter((set) => !unique.some((other) => other !== set && (other & set) === other))
}

/** The minimal sets that meet every one of `sets`. */
function transversals(sets, size) {
  const bits = Array.from({ length: size }, (_, i) => 1 << i)
  return withoutSupersets(sets).reduce(
    (found, set) =>
      withoutSupersets(
        found.flatMap((one) => (one & set ? [one] : bits.filter((bit) => bit & set).map((bit) => one | bit))),
      ),
    [0],
  )
}

/** Each allowed situation with its scenarios, and for each of those the rules that it breaks. */
export function situationsOf(spec) {
  const drivers = spec.names.filter((name) => !isOutput(name))
  const situations = new Map()
  for (const values of scenariosOf(spec)) {
    const key = drivers.map(({ name }) => values[name]).join()
    if (!situations.has(key)) situations.set(key, [])
    const broken = spec.rules.reduce((mask, rule, i) => (keeps(rule, values) ? mask : mask | (1 << i)), 0)
    situations.get(key).push({ values, broken })
  }
  return [...situations.values()]
}

export const failsIn = (situation, set) => situation.every(({ broken }) => broken & set)

const defaultOf = (of, values) => (of.now ? values[of.now.name] : of.default)
const needsNoRule = (of) => of.default !== undefined || of.now !== undefined || of.timing !== undefined

/** Of the scenarios of one situation, those that give each output in turn its default, where any does. */
function withDefaults(names, scenarios) {
  return names
    .filter((of) => !of.now || names.includes(of.now))
    .reduce((left, of) => {
      const kept = left.filter((values) => values[of.name] === defaultOf(of, values))
      return kept.length > 0 ? kept : left
    }, scenarios)
}

/** A mode's moves, by a search of every scenario in which no output leaves its default without need. */
export function bruteForceLifeCycle(spec) {
  const next = spec.names.find(({ now }) => now)
  const isLawful = (values) => spec.rules.every((rule) => keeps(rule, values))
  const isSettled = (values) =>
    spec.names.every((of) => {
      const value = defaultOf(of, values)
      return value === undefined || value === values[of.name] || !isLawful({ ...values, [of.name]: value })
    })
  const moves = scenariosOf(spec)
    .filter((values) => isLawful(values) && isSettled(values))
    .map((values) => [values[next.now.name], values[next.name]])
    .filter(([from, to]) => from !== to)
  const reached = new Set([next.now.starts])
  for (const value of reached) for (const [from, to] of moves) if (from === value) reached.add(to)
  const all = assignments([next]).map((values) => values[next.name])
  return {
    moves: [...new Set(moves.map(String))].sort(),
    unreachable: all.filter((value) => !reached.has(value)),
    deadEnds: all.filter(
      (value) => reached.has(value) && value !== next.now.ends && !moves.some(([from]) => from === value),
    ),
  }
}

function conflictsOf(spec, situations) {
  const { names, rules } = spec
  const sets = withoutSupersets(
    situations.flatMap((all) =>
      transversals(
        all.map(({ broken }) => broken),
        rules.length,
      ),
    ),
  )
  const indexesOf = (set) => rules.flatMap((_, i) => (set & (1 << i) ? [i] : []))
  const rank = (set) => [indexesOf(set).length, ...indexesOf(set)].map((n) => String(n).padStart(2)).join()
  return sets
    .sort((a, b) => (rank(a) < rank(b) ? -1 : 1))
    .map((set) => {
      const members = indexesOf(set).map((i) => rules[i])
      const inMembers = mentionedBy(members)
      const mentioned = names.filter((name) => inMembers.has(name))
      const [drivers, outputs] = [mentioned.filter((name) => !isOutput(name)), mentioned.filter(isOutput)]
      const failing = situations.filter((situation) => failsIn(situation, set))
      const first = least(
        drivers,
        failing.map(([{ values }]) => values),
      )
      const keeping = failing
        .find(([{ values }]) => values === first)
        .map(({ values }) => values)
        .filter((values) => members.slice(0, -1).every((member) => keeps(member, values)))
      return {
        ids: members.map(({ id }) => id),
        everySituation: failing.length === situations.length,
        situation: named(drivers, first),
        example: named(mentioned, least(outputs, withDefaults(mentioned, keeping))),
      }
    })
}

function gapsOf({ names, rules }, situations) {
  return names.flatMap((of) => {
    if (needsNoRule(of)) return []
    const mentioning = rules.filter((rule) => mentionedBy([rule]).has(of))
    if (mentioning.length === 0)
      return ['event', 'output'].includes(of.role) ? [{ output: of.name, situation: [] }] : []
    const silent = situations.filter(
      (all) => !all.some(({ values }) => mentioning.some(({ when }) => isTrue(when, values))),
    )
    if (!isOutput(of) || silent.length === 0) return []
    const drivers = names.filter((name) => !isOutput(name) && mentionedBy(mentioning).has(name))
    return [
      {
        output: of.name,
        situation: named(
          drivers,
          least(
            drivers,
            silent.map(([{ values }]) => values),
          ),
        ),
      },
    ]
  })
}

const OPPOSITE = { '=': '!=', '!=': '=', '<': '>=', '>=': '<', '>': '<=', '<=': '>' }

function shapeOf(expression) {
  if (!expression) return ''
  const { op, terms } = expression
  const sum = (side) => side.map(([sign, { name }]) => sign + name).sort()
  if (op === 'flag') return expression.of.name
  if (op === 'variant') return `${expression.equal ? '' : '!'}${expression.of.name}.${expression.variant}`
  if (op === 'compare')
    return `${sum(expression.left)}${expression.relation}${expression.constant},${sum(expression.right)}`
  if (op === 'not' && terms[0]?.op === 'compare') return shapeOf({ ...terms[0], relation: OPPOSITE[terms[0].relation] })
  if (op === 'not') return `!${shapeOf(terms[0])}`.replace(/^!!/, '')
  const flat = (term) => (term?.op === op ? term.terms.flatMap(flat) : [term])
  return `${op}(${flat(expression).map(shapeOf).sort()})`
}

function needlessOf({ rules }, scenarios, conflicts) {
  const vacuous = rules.filter(({ when }) => !scenarios.some(({ values }) => isTrue(when, values)))
  const shapes = rules.map(({ when, then }) => `${shapeOf(when)} => ${shapeOf(then)}`)
  const duplicate = rules
    .map((rule, i) => ({ id: rule.id, sameAs: rules[shapes.indexOf(shapes[i])].id }))
    .filter(({ id, sameAs }, i) => id !== sameAs && !vacuous.includes(rules[i]))
  const setAside = new Set([...conflicts.flatMap(({ ids }) => ids), ...[...vacuous, ...duplicate].map(({ id }) => id)])
  let judged = rules.reduce((mask, { id }, i) => (setAside.has(id) ? mask : mask | (1 << i)), 0)
  const redundant = []
  for (let i = rules.length - 1; i >= 0; i--) {
    if (!(judged & (1 << i)) || scenarios.some(({ broken }) => (broken & judged) === 1 << i)) continue
    judged &= ~(1 << i)
    redundant.unshift({ id: rules[i].id })
  }
  return { vacuous: vacuous.map(({ id }) => ({ id })), duplicate, redundant }
}

function unusedOf({ names, rules, assumptions }) {
  const [anywhere, set] = [mentionedBy([...rules, ...assumptions]), namesIn(...rules.map(({ then }) => then))]
  const atoms = [...rules, ...assumptions].flatMap(({ when, then }) => [when, then]).flatMap(atomsOf)
  const isMentioned = (of) => [...anywhere].some((name) => name === of || name.now === of)
  const isUnused = (of) => {
    if (of.now || of.timing) return false
    return isOutput(of) && of.default === undefined
      ? anywhere.has(of) && !set.has(of)
      : of.role !== 'event' && !isMentioned(of)
  }
  const isNamed = (of, variant) =>
    [of.default, of.starts].includes(variant) ||
    atoms.some((atom) => (atom.of?.now ?? atom.of) === of && atom.variant === variant)
  const variants = names
    .filter(({ type, now }) => type === 'enum' && !now)
    .flatMap((of) =>
      assignments([of])
        .filter((values) => !isNamed(of, values[of.name]))
        .map((values) => ({ name: `Of_${of.name}.${valueText(of, values[of.name])}`, kind: 'variant' })),
    )
  return [...names.filter(isUnused).map(({ name, role }) => ({ name, kind: role })), ...variants]
}

/** The outputs with no gap that some situation leaves free, under the rules that are tied to them through outputs. */
function openOf({ names, rules }, situations, gaps) {
  return names.filter((of) => {
    if (!isOutput(of) || needsNoRule(of) || gaps.some(({ output }) => output === of.name) || of.min === of.max)
      return false
    const tied = new Set([of])
    let group = 0
    for (const output of tied)
      rules.forEach((rule, i) => {
        if (!mentionedBy([rule]).has(output)) return
        group |= 1 << i
        for (const name of mentionedBy([rule])) if (isOutput(name)) tied.add(name)
      })
    return situations.some((all) => {
      const allowed = new Set(all.filter(({ broken }) => !(broken & group)).map(({ values }) => values[of.name]))
      return of.type === 'int' ? allowed.has(of.min) && allowed.has(of.max) : allowed.size > 1
    })
  })
}

/** The structural parts of a lint report, or nothing if the assumptions allow no situation. */
export function bruteForceLint(spec) {
  const situations = situationsOf(spec)
  if (situations.length === 0) return undefined
  const [conflicts, gaps] = [conflictsOf(spec, situations), gapsOf(spec, situations)]
  return {
    conflicts,
    gaps,
    ...needlessOf(spec, situations.flat(), conflicts),
    unused: unusedOf(spec),
    open: openOf(spec, situations, gaps).map(({ name }) => name),
  }
}
