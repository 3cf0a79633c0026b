// Large specs whose conflicts are known by construction, as the data that __tests__/support/random-spec.js prints.
// Each family takes a size and a seed. `conflicts` is left out where they are too many to list.
import { seeded, specText } from '../__tests__/support/random-spec.js'

export const earsText = specText

const yes = (of) => ({ op: 'flag', of })
const no = (of) => ({ op: 'not', terms: [yes(of)] })
const both = (...terms) => (terms.length > 1 ? { op: 'and', terms } : terms[0])
const compared = (of, relation, constant, ...right) => ({ op: 'compare', left: [[1, of]], relation, constant, right })

function family(build) {
  return (size, seed = 1) => {
    const spec = { names: [], assumptions: [], rules: [], conflicts: [] }
    const declare = (role, type, max) =>
      spec.names[spec.names.push({ name: `n${spec.names.length}`, role, type, min: 0, max }) - 1]
    const tools = {
      random: seeded(seed),
      flag: (role) => declare(role, 'bool', 1),
      number: (role, max) => declare(role, 'int', max),
      choice: (role) => declare(role, 'enum', 3),
      rule: (when, then) => `R${spec.rules.push({ id: `R${spec.rules.length + 1}`, when, then })}`,
      plant: (...ids) => spec.conflicts.push(ids),
      isShort: (by) => spec.rules.length + by <= size,
    }
    return { ...spec, ...build(tools, size) }
  }
}

/** Many small groups that share one input. */
const features = family(({ random, flag, number, rule, plant, isShort }) => {
  const age = number('input', 100_000)
  for (let i = 0; isShort(5); i++) {
    const [wanted, enabled, shown, quota] = [flag('event'), flag('state'), flag('output'), number('output', 1000)]
    const [threshold, overlap] = [100 + random(99_000), i % 10 === 0 ? 1 + random(50) : 0]
    rule(both(yes(enabled), yes(wanted)), yes(shown))
    rule(no(enabled), no(shown))
    rule(no(wanted), compared(quota, '=', 0))
    const young = rule(both(yes(wanted), compared(age, '<', threshold + overlap)), compared(quota, '<', 100))
    const old = rule(both(yes(wanted), compared(age, '>=', threshold)), compared(quota, '=', 100 + random(900)))
    if (overlap) plant(young, old)
  }
})

/** One decision table over six inputs, with a few rows that reach into their neighbours. */
const table = family(({ random, number, choice, rule, plant }, size) => {
  const [inputs, verdict] = [Array.from({ length: 6 }, () => number('input', 100_000)), choice('output')]
  const split = (box, count) => {
    if (count === 1) return [box]
    const axis = random(box.length)
    const [low, high] = box[axis]
    const cut = low + Math.floor(((high - low) * (35 + random(30))) / 100)
    return [
      ...split(box.with(axis, [low, cut]), count >> 1),
      ...split(box.with(axis, [cut + 1, high]), count - (count >> 1)),
    ]
  }
  const rows = []
  for (const exact of split(
    inputs.map(() => [0, 100_000]),
    size,
  )) {
    const axis = random(50) === 0 ? exact.findIndex(([low]) => low > 0) : -1
    const box = axis < 0 ? exact : exact.with(axis, [exact[axis][0] - 1, exact[axis][1]])
    const limits = box.flatMap(([low, high], i) => [
      low > 0 && compared(inputs[i], '>=', low),
      high < 100_000 && compared(inputs[i], '<=', high),
    ])
    const variant = random(4)
    const id = rule(both(...limits.filter(Boolean)), { op: 'variant', of: verdict, variant, equal: true })
    const meets = (other) => box.every(([low, high], i) => low <= other.box[i][1] && other.box[i][0] <= high)
    for (const other of rows) if (other.variant !== variant && meets(other)) plant(other.id, id)
    rows.push({ id, box, variant })
  }
})

/** One long chain of outputs, with conflicts that span up to 30 links. */
const workflow = family(({ random, flag, number, rule, plant, isShort }, size) => {
  const stages = Array.from({ length: size - 2 * Math.ceil(size / 100) + 1 }, () => flag('output'))
  const links = stages.slice(1).map((stage, i) => rule(yes(stages[i]), yes(stage)))
  const mode = number('input', size)
  for (let i = 0; isShort(2); i++) {
    const span = 5 + random(26)
    const first = random(links.length - span)
    const ends = [yes(stages[first]), no(stages[first + span])].map((then) => rule(compared(mode, '=', i), then))
    plant(...links.slice(first, first + span), ...ends)
  }
})

/** Outputs that are sums of wide inputs. Some can be forced out of their range. */
const ledger = family(({ random, flag, number, rule, plant, isShort }) => {
  for (let i = 0; isShort(5); i++) {
    const [price, discount, isDue, bill] = [
      number('input', 1_000_000),
      number('input', 9000),
      flag('event'),
      number('output', 1_000_000),
    ]
    const grace = i % 5 === 0 ? -1 - random(40) : 0
    const net = rule(
      both(yes(isDue), compared(price, '>=', grace, [1, discount])),
      compared(bill, '=', 0, [1, price], [-1, discount]),
    )
    rule(both(yes(isDue), compared(price, '<', grace, [1, discount])), compared(bill, '=', 0))
    rule(no(isDue), compared(bill, '<=', 0, [1, price]))
    rule(both(no(isDue), compared(price, '>', 800_000)), compared(bill, '>=', -random(40), [1, price], [-1, discount]))
    rule(both(no(isDue), compared(price, '<', 50)), compared(bill, '=', 0))
    if (grace) plant(net)
  }
})

/** Independent features that one shared output ties into a single group. */
const switchboard = family(({ random, flag, rule, plant, isShort }) => {
  const [mains, live] = [flag('state'), flag('output')]
  const on = rule(yes(mains), yes(live))
  rule(no(mains), no(live))
  while (isShort(2)) {
    const [called, cleared, running, isFaulty] = [flag('event'), flag('state'), flag('output'), random(12) === 0]
    const start = rule(both(yes(live), yes(called), ...(isFaulty ? [] : [yes(cleared)])), yes(running))
    const stop = rule(no(cleared), no(running))
    if (isFaulty) plant(on, start, stop)
  }
})

/** Two routes at every step, so the number of conflicts doubles with every four requirements. */
const maze = family(({ flag, rule, isShort }) => {
  const entered = flag('event')
  let room = flag('output')
  rule(yes(entered), yes(room))
  while (isShort(5)) {
    const next = flag('output')
    for (const corridor of [flag('output'), flag('output')]) {
      rule(yes(room), yes(corridor))
      rule(yes(corridor), yes(next))
    }
    room = next
  }
  rule(yes(entered), no(room))
  return { conflicts: undefined }
})

/** `size` outputs that must all differ, with one value too few: exponential for every solver of this kind. */
const pigeons = family(({ number, rule, plant }, size) => {
  const slots = Array.from({ length: size }, () => number('output', size - 2))
  const apart = (slot, i) => slots.slice(0, i).map((other) => compared(slot, '!=', 0, [1, other]))
  plant(rule(undefined, both(...slots.flatMap(apart))))
})

/** A chain of outputs, each one more than the last. */
const tally = family(({ number, rule }, size) => {
  let last = number('input', 1000)
  for (let i = 0; i < size; i++) {
    const next = number('output', 1_000_000)
    rule(undefined, compared(next, '=', 1, [1, last]))
    last = next
  }
})

/** A total of points, each earned in its own case, that just fits its range: 2^(size/2) cases. */
const score = family(({ flag, number, rule, isShort }) => {
  const points = []
  while (isShort(3)) {
    const [isEarned, earned] = [flag('state'), number('output', 100)]
    rule(yes(isEarned), compared(earned, '=', 5))
    rule(no(isEarned), compared(earned, '=', 0))
    points.push([1, earned])
  }
  rule(undefined, compared(number('output', 5 * points.length), '=', 0, ...points))
})

export const families = { features, table, workflow, ledger, switchboard, maze, score, tally, pigeons }
