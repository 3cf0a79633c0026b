// Random specs as plain data, with their own printer, so that the oracle knows their meaning without the reader.

/** `random(n)` is a whole number below n. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1) || 1
  return (n) => {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32) * n)
  }
}

/** The seeds of a property test. Set PROPERTY_SCALE to run that many times more. */
export function seeds(count) {
  return Array.from({ length: Math.ceil(count * Number(process.env.PROPERTY_SCALE ?? 1)) }, (_, seed) => seed)
}

const VARIANTS = ['red', 'green', 'blue', 'gold']
const RELATIONS = ['=', '!=', '<', '<=', '>', '>=']

export const isOutput = (name) => name.role === 'output'

/**
 * `width` is the size of integer ranges. Left out, they are narrow enough to list.
 * `everyday` adds decimals, multiples, defaults, a mode and a time. With `overrides`, some rules give way to later ones.
 */
export function randomSpec(seed, { width, mostRules = 20, everyday = false, overrides = false } = {}) {
  const random = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const names = everyday ? withEverydayNames(random, randomNames(random, width, 40)) : randomNames(random, width)
  const [drivers, outputs] = [names.filter((name) => !isOutput(name)), names.filter(isOutput)]

  const clock = everyday ? randomClock(random, names) : undefined
  const atom = (pool, others) => {
    const of = pick(pool)
    const timed = clock?.owner === of && random(3) > 0
    if (timed) {
      const time = {
        op: 'compare',
        left: [[1, clock]],
        relation: pick(['<', '<=', '>']),
        right: [],
        constant: pick([10, 20]),
      }
      return { op: 'and', isTimed: true, terms: [{ op: 'flag', of }, time] }
    }
    if (of.type === 'bool') return random(2) ? { op: 'flag', of } : { op: 'not', terms: [{ op: 'flag', of }] }
    if (of.type === 'enum') return { op: 'variant', of, variant: random(of.max + 1), equal: random(3) > 0 }
    const integers = [of, ...others].filter(({ type }) => type === 'int')
    const term = () => [everyday ? pick([1, -1, 2, 0.5, 1.5, -0.2]) : random(3) ? 1 : -1, pick(integers)]
    const isSum = random(5) < 2
    const left = [[1, of], ...(isSum && !everyday && random(4) === 0 ? [term()] : [])]
    const right = isSum ? Array.from({ length: 1 + random(2) }, term) : []
    const constant = isSum && random(4) ? random(5) - 2 : of.min + random(of.max - of.min + 1)
    return { op: 'compare', left, relation: pick(RELATIONS), right, constant }
  }
  const expression = (depth, poolOf, others) => {
    if (depth === 0 || random(5) < 2) return atom(poolOf(), others)
    const terms = Array.from({ length: 2 + (random(4) === 0) }, () => expression(depth - 1, poolOf, others))
    const junction = { op: random(4) ? 'and' : 'or', terms }
    return random(10) ? junction : { op: 'not', terms: [junction] }
  }
  const condition = () =>
    expression(1 + (random(5) === 0), () => (random(4) ? drivers : outputs), random(3) ? drivers : names)
  const response = () => expression(Number(random(4) === 0), () => (random(40) ? outputs : drivers), names)

  const rules = []
  for (let count = 1 + random(random(3) ? Math.min(8, mostRules) : mostRules); rules.length < count;) {
    const id = `R${rules.length + 1}`
    const earlier = rules.length > 0 && random(15) === 0 ? pick(rules) : undefined
    if (earlier) rules.push({ id, when: mirrored(earlier.when), then: earlier.then })
    else rules.push({ id, when: random(12) ? condition() : undefined, then: response() })
  }
  const assumptions = Array.from({ length: random(3) ? 0 : 1 + random(3) }, (_, i) => ({
    id: `A${i + 1}`,
    then: { op: 'or', terms: [atom(drivers, drivers), atom(drivers, drivers)] },
  }))
  for (const [at, loser] of overrides ? rules.entries() : []) {
    const winners = rules.slice(at + 1).filter(() => random(4) === 0)
    for (const winner of winners) winner.overrides = [...(winner.overrides ?? []), loser.id]
    Object.assign(loser, { written: { ...loser } }, restOf(loser, winners))
  }
  const isTimed = JSON.stringify([assumptions, rules]).includes('isTimed')
  return { names: isTimed ? [...names, clock] : names, assumptions, rules }
}

/** What is left of a rule, by the definition of `overrides`. */
function restOf({ when, then }, winners) {
  const partsOf = (it) => (it.op === 'and' ? it.terms.flatMap(partsOf) : [it])
  const setBy = (it) => it.terms?.flatMap(setBy) ?? (it.left?.map(([, of]) => of) ?? [it.of]).filter(isOutput)
  const parts = partsOf(then).map((part) => [part])
  for (const { when: applies, then: demand } of winners) {
    const contested = parts.filter(([part]) => setBy(part).some((of) => setBy(demand).includes(of)))
    if (contested.length > 0 && contested.length < parts.length) for (const part of contested) part.push(applies)
    else when = when ? { op: 'and', terms: [when, { op: 'not', terms: [applies] }] } : { op: 'not', terms: [applies] }
  }
  const isWhole = parts.every(({ length }) => length === 1)
  return { when, then: isWhole ? then : { op: 'and', terms: parts.map((terms) => ({ op: 'or', terms })) } }
}

/** Some numbers count in tenths, some outputs have a default, and the first choice that the system makes is a mode. */
function withEverydayNames(random, names) {
  const mode = names.find((of) => isOutput(of) && of.type === 'enum')
  return names.flatMap((of) => {
    if (of === mode) {
      const now = { ...of, role: 'input', starts: random(of.max + 1), ends: of.max }
      return [now, { ...of, name: `${of.name}.next`, now }]
    }
    const decimals = of.type === 'int' ? random(2) : 0
    return { ...of, decimals, default: isOutput(of) && random(2) ? of.min + random(of.max - of.min + 1) : undefined }
  })
}

/** It counts tenths of a second. It is compared with 1 s and 2 s, so these values stand for all the others. */
function randomClock(random, names) {
  const owners = names.filter(({ type, role }) => type === 'bool' && role !== 'event')
  const owner = owners[random(owners.length)]
  if (!owner) return undefined
  const timing = isOutput(owner) ? ['delay', 'duration'][random(2)] : 'held'
  const role = isOutput(owner) ? 'output' : 'input'
  return {
    name: `${owner.name}.${timing}`,
    role,
    type: 'int',
    min: 0,
    max: 50,
    decimals: 1,
    values: [0, 10, 11, 20, 21],
    owner,
    timing,
  }
}

function randomNames(random, width, mostScenarios = 300) {
  const roles = [
    ...Array.from({ length: 1 + random(4) }, () => 'driver'),
    ...Array.from({ length: 1 + random(4) }, () => 'output'),
  ]
  const integerShare = width ? 7 : random(8)
  let size = 1
  const names = roles.map((role, i) => {
    const type =
      !width && size > mostScenarios ? 'bool' : random(10) < integerShare ? 'int' : random(4) ? 'bool' : 'enum'
    const min = type === 'int' ? random(4) - 2 : 0
    const max = min + { bool: 1, enum: 1 + random(3), int: width ?? random(6) }[type]
    size *= max - min + 1
    const driverRole = type === 'bool' ? ['event', 'state', 'input'][random(3)] : 'input'
    return { name: `n${i}`, role: role === 'output' ? role : driverRole, type, min, max, rank: random(100) }
  })
  return names.sort((a, b) => a.rank - b.rank)
}

function mirrored(expression) {
  return expression?.terms && !expression.isTimed
    ? { ...expression, terms: expression.terms.map(mirrored).reverse() }
    : expression
}

export function valueText({ type, decimals = 0, timing }, value) {
  const number = timing ? String(value / 10) : (value / 10 ** decimals).toFixed(decimals)
  return { bool: String(value === 1), enum: VARIANTS[value], int: number }[type]
}

const TIMES = { '<': 'less than', '<=': 'at most', '>': 'more than' }

export function expressionText(expression) {
  const times = (factor) => (factor === 1 ? '' : factor < 1 ? `${factor * 100}% of ` : `${factor} times `)
  const sum = (terms) =>
    terms.map(([factor, { name }]) => ` ${factor > 0 ? '+' : '-'} ${times(Math.abs(factor))}${name}`).join('')
  if (expression.isTimed) {
    const [{ of }, { left, relation, constant }] = expression.terms
    return `${of.name} ${left[0][1].timing === 'delay' ? 'after' : 'for'} ${TIMES[relation]} ${constant / 10} s`
  }
  switch (expression.op) {
    case 'flag':
      return expression.of.name
    case 'variant': {
      const { of, equal, variant } = expression
      if (of.now) return `turn ${of.now.name} ${equal ? '' : 'not '}${VARIANTS[variant]}`
      return `${of.name} ${equal ? '=' : '!='} ${VARIANTS[variant]}`
    }
    case 'compare': {
      const { left, relation, constant, right } = expression
      return `${sum(left).slice(3)} ${relation} ${valueText(left[0][1], constant)}${sum(right)}`
    }
    case 'not':
      return `not (${expressionText(expression.terms[0])})`
    default:
      return expression.terms.map((term) => `(${expressionText(term)})`).join(` ${expression.op} `)
  }
}

/** The factor of each term of a comparison in steps of its first name, times 100, which makes it whole. */
export function hundredfold({ left, right }) {
  const scaled = (terms) =>
    terms.map(([factor, of]) => [Math.round(factor * 10 ** (2 + (left[0][1].decimals ?? 0) - (of.decimals ?? 0))), of])
  return [scaled(left), scaled(right)]
}

export function ruleText(rule) {
  const { id, when, then } = rule.written ?? rule
  const sentence = `${id} ${when ? `While ${expressionText(when)}, the` : 'The'} Plant shall ${expressionText(then)}.`
  return rule.overrides ? `${sentence}\n- overrides: ${rule.overrides.join(', ')}\n` : sentence
}

export function specText({ names, assumptions, rules }) {
  const declarations = names
    .filter(({ now, timing }) => !now && !timing)
    .flatMap((of) => {
      const { name, role, type, min, max, decimals, starts, ends } = of
      const range = `${decimals ? 'Number' : 'Int'} ${valueText(of, min)}..${valueText(of, max)}`
      const head = `${name}: ${{ bool: 'Bool', enum: `Of_${name}`, int: range }[type]} "A name."`
      return [
        ...(type === 'enum' ? [`enum Of_${name} { ${VARIANTS.slice(0, max + 1).join(', ')} }`] : []),
        starts === undefined
          ? `${role} ${head}${of.default === undefined ? '' : ` default ${valueText(of, of.default)}`}`
          : `mode ${head} as "turn ${name} {op} {value}" starts ${VARIANTS[starts]} ends ${VARIANTS[ends]}`,
      ]
    })
  const assumed = assumptions.map(({ id, then }) => `${id} Assume that ${expressionText(then)}.`)
  return [...declarations, '', ...assumed, ...rules.map(ruleText), ''].join('\n')
}
