import { describeStop } from '../../src/explain/sentences.js'
import { check, lint, parse } from '../../src/index.js'
import { lintFiles } from '../../src/lint/lint.js'
import { exitCodeOf } from '../../src/lint/result.js'
import { withContext } from '../support/lint-text.js'
import { mentionedBy } from '../support/oracle.js'
import { seeds, valueText } from '../support/random-spec.js'
import { monitorOf, randomStorySpec, storiesOf, storySpecText } from '../support/random-stories.js'

const asJson = (scenario) =>
  Object.fromEntries(
    scenario.map(({ name, value }) => [name, /^(?:true|false|\d+)$/.test(value) ? JSON.parse(value) : value]),
  )

/** Checks that the steps follow each other from a start, and gives their values. */
function replay(spec, parsed, stories, story) {
  let possible = stories.starts
  const all = story.map(({ scenario }) => {
    expect(check(parsed, asJson(scenario))).toMatchObject({ ok: true })
    const told = new Map(scenario.map(({ name, value }) => [name, value]))
    const step = stories.steps.find(({ values }) =>
      spec.names.every((of) => valueText(of, values[of.name]) === told.get(of.name)),
    )
    expect(possible).toContain(step.from)
    possible = [step.to]
    return step.values
  })
  return { all, ends: possible }
}

test('every guarantee, and the length of every story, is what a search of all steps finds', () => {
  const seen = new Map()
  const count = (what) => seen.set(what, (seen.get(what) ?? 0) + 1)
  for (const seed of [2077, ...seeds(120)]) {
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
        else
          expect([ids, story === null ? 'none' : story.length]).toEqual([
            ids,
            stories.conflictLength(members) ?? 'none',
          ])
        if (story) replay(spec, parsed, stories, story.slice(0, -1))
        count(story ? 'conflict reached' : 'conflict not reached')
      }
    })
  }
  const kinds = ['step', 'before', 'after', 'possible'].flatMap((form) => [`${form} open`, `${form} proven`])
  for (const kind of [...kinds, 'long', 'conflict reached', 'conflict not reached'])
    expect([kind, seen.get(kind) > 3]).toEqual([kind, true])
}, 3_600_000)

/** Flags that are each set by an event of their own, and a lock that opens only once all are set. */
function manyModes(count, guarantee) {
  const names = Array.from({ length: count }, (_, at) => `m${at}`)
  return [
    'enum Flag { unset, raised }',
    ...names.flatMap((name) => [`mode ${name}: Flag as "set ${name} to {value}"`, `event on_${name}: Bool`]),
    'mode lock: Flag as "set lock to {value}" starts unset',
    '',
    ...names.map((name, at) => `R${at + 1} When on_${name}, the Plant shall set ${name} to raised.`),
    `R99 While ${names.map((name) => `${name} is raised`).join(' and ')}, the Plant shall set lock to raised.`,
    `G1 Guarantee that ${guarantee}.`,
  ].join('\n')
}

test('a search that reaches its limit is no proof, and the lint is not clean', () => {
  const [result] = lintFiles(['a.md'], () => manyModes(20, 'it can always come about that lock is raised'))
  expect([result.analysis.guarantees, exitCodeOf(result)]).toEqual([[], 2])
  expect(describeStop(result.analysis)).toBe('Not checked: G1. The modes that it depends on have over 500,000 states.')
})

test('modes that a guarantee does not depend on are not searched', () => {
  const { guarantees } = lint(parse(manyModes(40, 'after on_m0, it never happens that m0 is unset')))
  expect(guarantees).toMatchObject([{ status: 'proven', by: ['R1'] }])
})
