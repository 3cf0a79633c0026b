import { check, lint, parse } from '../../src/index.js'
import { withContext } from '../support/lint-text.js'
import { mentionedBy } from '../support/oracle.js'
import { seeds, valueText } from '../support/random-spec.js'
import { monitorOf, randomStorySpec, storiesOf, storySpecText } from '../support/random-stories.js'

const asJson = (scenario) =>
  Object.fromEntries(scenario.map(({ name, value }) => [name, /^(?:true|false|\d+)$/.test(value) ? JSON.parse(value) : value]))

/** Checks that the steps follow each other from a start, and gives their values. */
function replay(spec, parsed, stories, story) {
  let possible = stories.starts
  const all = story.map(({ scenario }) => {
    expect(check(parsed, asJson(scenario))).toMatchObject({ ok: true })
    const told = new Map(scenario.map(({ name, value }) => [name, value]))
    const step = stories.steps.find(({ values }) => spec.names.every((of) => valueText(of, values[of.name]) === told.get(of.name)))
    expect(possible).toContain(step.from)
    possible = [step.to]
    return step.values
  })
  return { all, ends: possible }
}

test('every guarantee, and the length of every story, is what a search of all steps finds', () => {
  const seen = new Map()
  const count = (what) => seen.set(what, (seen.get(what) ?? 0) + 1)
  for (const seed of seeds(200)) {
    const spec = randomStorySpec(seed)
    const text = storySpecText(spec)
    withContext(seed, text, () => {
      const [parsed, stories] = [parse(text), storiesOf(spec)]
      const { guarantees, conflicts, complete } = lint(parsed)
      expect(complete).toBe(true)
      spec.guarantees.forEach((guarantee, at) => {
        const { form, a } = guarantee
        const { id, status, story } = guarantees[at]
        const length = stories.breachLength(guarantee)
        expect([id, status === 'open', story?.length]).toEqual([id, length !== undefined, length])
        count(`${form} ${status}`)
        if (!story) {
          const arises = stories.arises(form === 'possible' ? undefined : a)
          if (!arises || conflicts.length === 0) expect([id, status]).toEqual([id, arises ? 'proven' : 'vacuous'])
          return
        }
        if (length > 2) count('long')
        const { all, ends } = replay(spec, parsed, stories, story)
        if (form === 'possible') return expect(stories.trapsFor(a).some(({ state }) => ends.includes(state))).toBe(true)
        const { breaks, next } = monitorOf(guarantee)
        expect(breaks(all.at(-1), all.slice(0, -1).reduce(next, false))).toBe(true)
      })
      for (const { ids, story } of conflicts) {
        const members = spec.rules.filter(({ id }) => ids.includes(id))
        if (![...mentionedBy(members)].some(({ type }) => type === 'enum')) expect(story).toBeUndefined()
        else expect([ids, story === null ? 'none' : story.length]).toEqual([ids, stories.conflictLength(members) ?? 'none'])
        if (story) replay(spec, parsed, stories, story.slice(0, -1))
        count(story ? 'conflict reached' : 'conflict not reached')
      }
    })
  }
  const kinds = ['step', 'before', 'after', 'possible'].flatMap((form) => [`${form} open`, `${form} proven`])
  for (const kind of [...kinds, 'long', 'conflict reached', 'conflict not reached'])
    expect([kind, seen.get(kind) > 5]).toEqual([kind, true])
}, 3_600_000)
