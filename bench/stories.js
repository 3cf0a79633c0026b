// A spec whose stories are known by construction: npm run bench -- --stories [stories-IDLE …]
import { seeded } from '../__tests__/support/random-spec.js'

/** Each value has a move to the next on an event of its own, so all 10,000 combinations are reached. */
const SIZES = [10, 10, 5, 5, 2, 2]
const SHARED_EVENTS = 12
const RULES = 200
const LARGE = 900_000

/** Every guarantee depends on all six modes. `idle` more modes have rules and events of their own. */
export function storySpec(idle, seed) {
  const random = seeded(seed)
  const sizes = [...SIZES, ...Array(idle).fill(3)]
  const lines = sizes.flatMap((size, m) => [
    `enum Of_m${m} { ${Array.from({ length: size }, (_, v) => `v${v}`).join(', ')} }`,
    `mode m${m}: Of_m${m} as "set m${m} to {value}" starts v0${size === 2 ? ' ends v1' : ''}`,
    `event next${m}: Bool`,
  ])
  for (let e = 0; e < SHARED_EVENTS; e++) lines.push(`event e${e}: Bool`)
  lines.push(
    'input amount: Int 0..999999',
    'output charge: Bool default false',
    '',
    'A1 Assume that events happen one at a time.',
  )

  const ring = (m) =>
    Array.from(
      { length: sizes[m] },
      (_, v) => `While m${m} is v${v}, when next${m}, the Plant shall set m${m} to v${(v + 1) % sizes[m]}`,
    )
  // The last two modes move one way: m4 only on a large amount, and m5 ends all charges.
  const rules = [
    ...[0, 1, 2, 3].flatMap(ring),
    `When next4 and amount >= ${LARGE}, the Plant shall set m4 to v1`,
    `While m0 is v3 and m5 is v0, when e0 and amount > ${LARGE}, the Plant shall set m4 to v1`,
    'When next5, the Plant shall set m5 to v1',
    'While m1 is v7 and m4 is v1, when e1, the Plant shall set m5 to v1',
    'While m5 is v1, the Plant shall not charge',
    'While m5 is v0 and m2 is v4 and m3 is v4, when e2, the Plant shall charge',
  ]
  // One shared event may move several modes at once.
  const taken = new Set()
  while (rules.length < RULES) {
    const [m, e] = [random(4), random(SHARED_EVENTS)]
    const [from, other] = [random(sizes[m]), (m + 1 + random(5)) % SIZES.length]
    if (taken.has(`${m} ${from} ${e}`)) continue
    taken.add(`${m} ${from} ${e}`)
    const guard = `m${other} is ${random(2) ? 'not ' : ''}v${random(sizes[other])}`
    const to = (from + 1 + random(sizes[m] - 1)) % sizes[m]
    const bound = `amount ${random(2) ? '<' : '>'} ${1 + random(999_998)}`
    rules.push(`While m${m} is v${from} and ${guard}, when e${e} and ${bound}, the Plant shall set m${m} to v${to}`)
  }
  for (let m = SIZES.length; m < sizes.length; m++) rules.push(...ring(m))

  const guarantees = [
    ['proven', `it never happens that m4 is v1 before amount >= ${LARGE}`],
    ['proven', 'it never happens that m5 is v1 before next5 or e1'],
    ['proven', 'after next5, it never happens that charge'],
    ['proven', 'after m4 is v1, it never happens that m4 is v0 until e3'],
    ['proven', 'it can always come about that m0 is v9 and m1 is v9'],
    ['proven', 'it can always come about that m4 is v1 and m5 is v1 and m2 is v0'],
    ['proven', 'if m4 is v1 and m0 is v5, then set m4 to v1'],
    ['open', 'it never happens that m0 is v9 and m1 is v9 and m2 is v4 and m3 is v4 and m4 is v1 and m5 is v1'],
    ['open', 'it can always come about that charge'],
    ['open', 'after next4, it never happens that m4 is v1 and m3 is v2'],
  ]
  return {
    text: [
      ...lines,
      ...rules.map((rule, at) => `R${at + 1} ${rule}.`),
      ...guarantees.map(([, words], at) => `G${at + 1} Guarantee that ${words}.`),
      '',
    ].join('\n'),
    statuses: guarantees.map(([status]) => status),
  }
}
