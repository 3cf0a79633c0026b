// Small random files in everyday words and layouts, whose rules often clash.

import { seeded } from './random-spec.js'

const DECLARATIONS = `event signs: Bool "" phrase "a customer signs up"
event cancels: Bool "" phrase "the owner cancels"
state full: Bool "" phrase "the cart is full"
state passing: Bool "" phrase "all checks pass"
input total: Int 0..5000 "" phrase "the total"
output shipped: Bool "" action "ship the order"
output rung: Bool "" action "ring the bell"

`
const FACTS = ['a customer signs up', 'the owner cancels', 'the cart is full', 'all checks pass']
const BOUNDS = ['is at least N', 'is at most N', 'is more than N', 'is less than N', 'exceeds N', 'is between 50 and N']
const ACTIONS = ['ship the order', 'ring the bell']

export function randomProse(seed) {
  const random = seeded(seed)
  const pick = (list) => list[random(list.length)]
  const isDeclared = random(3) === 0
  const bound = () => `the total ${pick(BOUNDS).replace('N', pick([100, 250, 500, 900]))}`
  const facts = () => pick([[], [bound()], [bound()], [pick(FACTS)], [FACTS[0], pick([bound(), ...FACTS.slice(1)])]])
  const demand = (action = pick(ACTIONS)) => `shall ${pick(['', 'not '])}${action}`
  const sentence = (conditions, response) => {
    const condition = conditions.join(random(6) ? ' and ' : ' or ')
    if (condition === '') return `The Shop ${response}`
    const kiro = `WHEN ${condition} THEN the Shop ${response.replace(/shall(?: not)?/, (verb) => verb.toUpperCase())}`
    return pick([`When ${condition}, the Shop ${response}`, `**While** ${condition},\nthe Shop ${response}`, kiro])
  }
  const layouts = [
    (id) => `- ${id} ${sentence(facts(), demand()).replace('\n', '\n  ')}.`,
    (id) => `| Id | Text |\n|--|--|\n| ${id} | ${sentence(facts(), demand()).replace('\n', ' ')}. |`,
    (id) => `<details>\n${id} ${sentence(facts(), demand())}.</details>`,
  ]
  const plainLayouts = [
    (id) => `${id} ${sentence(facts(), demand(ACTIONS[0]))}.${pick([' ', '\n'])}It ${demand(ACTIONS[1])}.`,
    (id) => `${id} ${sentence(facts(), 'shall')}:\n\n- ${ACTIONS[0]}\n- log the visit\n- ${ACTIONS[1]}`,
    (id) =>
      `#### Scenario: ${id}\n- **WHEN** ${pick([bound(), ...FACTS])}\n- **THEN** the Shop ${demand()}\n\n#### Next`,
  ]
  const blocks = [1, 2, 3].map((number) => pick(isDeclared ? layouts : [...layouts, ...plainLayouts])(`R${number}`))
  return `${isDeclared ? DECLARATIONS : ''}${blocks.join('\n\n')}\n`
}
