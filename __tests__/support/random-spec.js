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

/** `width` is the size of integer ranges. Left out, they are narrow enough to list. */
export function randomSpec(seed, { width, mostRules = 20 } = {}) {
  const random = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const names = randomNames(random, width)
  const [drivers, outputs] = [names.filter((name) => !isOutput(name)), names.filter(isOutput)]

  const atom = (pool, others) => {
    const of = pick(pool)
    if (of.type === 'bool') return random(2) ? { op: 'flag', of } : { op: 'not', terms: [{ op: 'flag', of }] }
    if (of.type === 'enum') return { op: 'variant', of, variant: random(of.max + 1), equal: random(3) > 0 }
    const integers = [of, ...others].filter(({ type }) => type === 'int')
    const term = () => [random(3) ? 1 : -1, pick(integers)]
    const isSum = random(5) < 2
    const left = [[1, of], ...(isSum && random(4) === 0 ? [term()] : [])]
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
  return { names, assumptions, rules }
}

function randomNames(random, width) {
  const roles = [
    ...Array.from({ length: 1 + random(4) }, () => 'driver'),
    ...Array.from({ length: 1 + random(4) }, () => 'output'),
  ]
  const integerShare = width ? 7 : random(8)
  let size = 1
  const names = roles.map((role, i) => {
    const type = !width && size > 300 ? 'bool' : random(10) < integerShare ? 'int' : random(4) ? 'bool' : 'enum'
    const min = type === 'int' ? random(4) - 2 : 0
    const max = min + { bool: 1, enum: 1 + random(3), int: width ?? random(6) }[type]
    size *= max - min + 1
    const driverRole = type === 'bool' ? ['event', 'state', 'input'][random(3)] : 'input'
    return { name: `n${i}`, role: role === 'output' ? role : driverRole, type, min, max, rank: random(100) }
  })
  return names.sort((a, b) => a.rank - b.rank)
}

function mirrored(expression) {
  return expression?.terms ? { ...expression, terms: expression.terms.map(mirrored).reverse() } : expression
}

export function valueText({ type }, value) {
  return { bool: String(value === 1), enum: VARIANTS[value], int: String(value) }[type]
}

export function expressionText(expression) {
  const sum = (terms) => terms.map(([sign, { name }]) => ` ${sign > 0 ? '+' : '-'} ${name}`).join('')
  switch (expression.op) {
    case 'flag':
      return expression.of.name
    case 'variant':
      return `${expression.of.name} ${expression.equal ? '=' : '!='} ${VARIANTS[expression.variant]}`
    case 'compare':
      return `${sum(expression.left).slice(3)} ${expression.relation} ${expression.constant}${sum(expression.right)}`
    case 'not':
      return `not (${expressionText(expression.terms[0])})`
    default:
      return expression.terms.map((term) => `(${expressionText(term)})`).join(` ${expression.op} `)
  }
}

export function ruleText({ id, when, then }) {
  return `${id} ${when ? `While ${expressionText(when)}, the` : 'The'} Plant shall ${expressionText(then)}.`
}

export function specText({ names, assumptions, rules }) {
  const declarations = names.flatMap(({ name, role, type, min, max }) => [
    ...(type === 'enum' ? [`enum Of_${name} { ${VARIANTS.slice(0, max + 1).join(', ')} }`] : []),
    `${role} ${name}: ${{ bool: 'Bool', enum: `Of_${name}`, int: `Int ${min}..${max}` }[type]} "A name."`,
  ])
  const assumed = assumptions.map(({ id, then }) => `${id} Assume that ${expressionText(then)}.`)
  return [...declarations, '', ...assumed, ...rules.map(ruleText), ''].join('\n')
}
