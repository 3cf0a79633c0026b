// Random specs with modes, and their stories by the definitions in docs/time.md, from a list of every step.
import { assignments, isTrue, keeps } from './oracle.js'
import { expressionText, isOutput, ruleText, seeded, valueText } from './random-spec.js'

export function randomStorySpec(seed) {
  const random = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const some = (count, make) => Array.from({ length: count }, (_, at) => make(at))
  const modes = pick([[3], [2, 2], [2, 1], [2, 1], [1, 1, 1]]).map((max, at) => {
    return { name: `m${at}`, role: 'input', type: 'enum', min: 0, max, starts: random(8) ? random(max + 1) : undefined }
  })
  const nexts = modes.map((now) => ({ ...now, name: `${now.name}.next`, role: 'output', now }))
  const flag = (name, role) => ({ name, role, type: 'bool', min: 0, max: 1 })
  const events = some(2 + random(2), (at) => flag(`e${at}`, 'event'))
  const others = some(random(2), () =>
    pick([flag('s', 'state'), { name: 'n', role: 'input', type: 'int', min: 0, max: 2 }]),
  )
  const outputs = some(random(3), (at) => ({ ...flag(`o${at}`, 'output'), default: pick([0, 0, 1, undefined]) }))

  const atom = (of) => {
    if (of.type === 'enum') return { op: 'variant', of, variant: random(of.max + 1), equal: random(6) > 0 }
    if (of.type === 'int')
      return { op: 'compare', left: [[1, of]], relation: pick(['<', '>=', '=']), right: [], constant: 1 }
    return random(of.role === 'event' ? 12 : 3) ? { op: 'flag', of } : { op: 'not', terms: [{ op: 'flag', of }] }
  }
  const joined = (op, names) => ({ op, terms: names.map(atom) })
  const all = [...modes, ...modes, ...events, ...others, ...outputs]
  const fact = () =>
    joined(
      random(4) ? 'and' : 'or',
      some(1 + (random(3) === 0), () => pick(random(8) ? all : nexts)),
    )
  const answer = () => pick(random(3) || outputs.length === 0 ? nexts : outputs)
  const rules = some(3 + random(6), (at) => ({
    id: `R${at + 1}`,
    when: joined('and', [
      pick(random(6) ? events : [...outputs, ...nexts]),
      ...some(random(4) ? 1 : 2, () => pick([...modes, ...modes, ...others])),
    ]),
    then: joined(random(5) ? 'and' : 'or', some(1 + (random(4) === 0), answer)),
  }))
  // A rule and its converse each seem to ask for what the other one did.
  if (outputs[0] && random(4) === 0) {
    const [one, other] = [atom(outputs[0]), atom(pick(nexts))]
    rules.push({ id: 'R20', when: one, then: other }, { id: 'R21', when: other, then: one })
  }
  const never = { op: 'not', terms: [joined('and', [pick(modes), pick([...modes, ...events, ...others])])] }
  const guarantees = [
    { form: 'step', a: fact(), b: { op: 'or', terms: [atom(pick([...modes, ...nexts])), fact()] } },
    {
      form: 'before',
      a: joined(
        'and',
        some(1 + random(2), () => pick(modes)),
      ),
      b: fact(),
    },
    {
      form: 'after',
      a: fact(),
      b: joined(
        'and',
        some(2, () => pick(all)),
      ),
      until: random(2) ? fact() : undefined,
    },
    { form: 'possible', a: fact() },
  ]
  return {
    names: [...modes, ...events, ...others, ...nexts, ...outputs],
    modes,
    isApart: random(5) > 0,
    assumptions: random(4) ? [] : [{ id: 'A2', then: never }],
    rules,
    guarantees,
  }
}

export function storySpecText({ names, isApart, assumptions, rules, guarantees }) {
  const declarations = names.flatMap((of) => {
    const { name, role, type, max, starts } = of
    const given = (key, value) => (value === undefined ? '' : ` ${key} ${valueText(of, value)}`)
    if (type !== 'enum')
      return `${role} ${name}: ${type === 'int' ? 'Int 0..2' : 'Bool'}${given('default', of.default)}`
    const variants = Array.from({ length: max + 1 }, (_, value) => valueText(of, value)).join(', ')
    const mode = `mode ${name}: Of_${name} as "turn ${name} {op} {value}"${given('starts', starts)}`
    return of.now ? [] : [`enum Of_${name} { ${variants} }`, mode]
  })
  const promises = guarantees.map(({ form, a, b, until }, at) => {
    const [first, second] = [a, b].map((it) => it && expressionText(it))
    const words = {
      step: `if ${first}, then ${second}`,
      before: `it never happens that ${first} before ${second}`,
      after: `after ${first}, it never happens that ${second}${until ? ` until ${expressionText(until)}` : ''}`,
      possible: `it can always come about that ${first}`,
    }
    return `G${at + 1} Guarantee that ${words[form]}.`
  })
  const assumed = assumptions.map(({ id, then }) => `${id} Assume that ${expressionText(then)}.`)
  const apart = isApart ? ['A1 Assume that events happen one at a time.'] : []
  return [...declarations, '', ...apart, ...assumed, ...rules.map(ruleText), ...promises, ''].join('\n')
}

/** Every situation and every step. A step is `asked` if no output leaves its default unasked. */
export function storiesOf({ names, modes, isApart, assumptions, rules }) {
  const stateOf = (values, suffix = '') => modes.map(({ name }) => values[name + suffix]).join()
  const events = names.filter(({ role }) => role === 'event')
  const outputs = names.filter(isOutput)
  const situations = assignments(names.filter((of) => !isOutput(of))).filter(
    (values) =>
      assumptions.every((it) => keeps(it, values)) &&
      (!isApart || events.filter(({ name }) => values[name]).length < 2),
  )
  const replies = assignments(outputs)
  const steps = situations.flatMap((situation) => {
    const lawful = replies.map((it) => ({ ...situation, ...it })).filter((it) => rules.every((rule) => keeps(rule, it)))
    const restOf = (of, withDefaults) => (of.now ? situation[of.now.name] : withDefaults ? of.default : undefined)
    const isLeast = (values, withDefaults) =>
      !lawful.some(
        (other) =>
          other !== values &&
          outputs.every((of) => [values[of.name], restOf(of, withDefaults)].includes(other[of.name])),
      )
    return lawful
      .filter((values) => isLeast(values, false))
      .map((values) => ({
        values,
        from: stateOf(values),
        to: stateOf(values, '.next'),
        isAsked: isLeast(values, true),
      }))
  })
  const starts = assignments(modes)
    .filter((values) => modes.every(({ name, starts }) => starts === undefined || values[name] === starts))
    .map((values) => stateOf(values))

  /** The fewest steps to each state, with what the story remembers. `next` gives the memory after a step. */
  const distances = (next = () => false) => {
    const found = new Map(starts.map((state) => [`${state} false`, { state, memory: false, length: 0 }]))
    for (const { state, memory, length } of found.values())
      for (const { to, values } of steps.filter(({ from }) => from === state)) {
        const after = next(memory, values)
        if (!found.has(`${to} ${after}`)) found.set(`${to} ${after}`, { state: to, memory: after, length: length + 1 })
      }
    return [...found.values()]
  }
  const lengthTo = (candidates, isEnd, next) => {
    const end = distances(next).find(({ state, memory }) =>
      candidates.some((it) => stateOf(it) === state && isEnd(it, memory)),
    )
    return end && end.length + 1
  }
  const scenarios = steps.map(({ values }) => values)
  const trapsFor = (goal) => {
    const asked = steps.filter(({ isAsked }) => isAsked)
    const hopeful = new Set(asked.filter(({ values }) => isTrue(goal, values)).map(({ from }) => from))
    for (const state of hopeful) for (const { from } of asked.filter(({ to }) => to === state)) hopeful.add(from)
    return distances().filter(({ state }) => !hopeful.has(state) && situations.some((it) => stateOf(it) === state))
  }
  return {
    starts,
    steps,
    stateOf,
    trapsFor,
    arises: (fact) => lengthTo(scenarios, (values) => isTrue(fact, values)) !== undefined,
    /** The steps of a shortest story that breaks the guarantee, if one does. */
    breachLength(guarantee) {
      if (guarantee.form === 'possible') return trapsFor(guarantee.a)[0]?.length
      const { breaks, next } = monitorOf(guarantee)
      return lengthTo(scenarios, breaks, next)
    },
    conflictLength: (members) =>
      lengthTo(situations, (it) => !replies.some((reply) => members.every((rule) => keeps(rule, { ...it, ...reply })))),
  }
}

/** A guarantee as a watcher of a story, with one bit of memory. */
export function monitorOf({ form, a, b, until }) {
  const ends = (values) => until !== undefined && isTrue(until, values)
  return {
    step: { breaks: (values) => isTrue(a, values) && !isTrue(b, values), next: () => false },
    before: {
      breaks: (values, hasBeen) => isTrue(a, values) && !hasBeen && !isTrue(b, values),
      next: (hasBeen, values) => hasBeen || isTrue(b, values),
    },
    after: {
      breaks: (values, isOn) => isOn && isTrue(b, values) && !ends(values),
      next: (isOn, values) => isTrue(a, values) || (isOn && !ends(values)),
    },
  }[form]
}
