import { readSpec } from '../../src/binding/read.js'
import { lintSpec } from '../../src/lint/lint.js'
import { evaluate } from '../../src/model/expression.js'
import { edited, lintText, withContext } from '../support/lint-text.js'
import { assignments, failsIn, isTrue, scenariosOf, situationsOf } from '../support/oracle.js'
import { isOutput, randomSpec, seeds, specText } from '../support/random-spec.js'

const specsOf = (count) =>
  seeds(count)
    .map((seed) => ({ seed, spec: randomSpec(seed, { mostRules: 7 }) }))
    .filter(({ spec }) => spec.rules.length > 1 && scenariosOf(spec).length > 0)
    .map((item) => ({ ...item, text: specText(item.spec) }))

function subjectsOf(report) {
  return [
    ...report.conflicts.map(({ ids }) => `conflict ${ids}`),
    ...report.gaps.map(({ output }) => `gap ${output}`),
    ...report.unused.map(({ name }) => `unused ${name}`),
    ...['vacuous', 'duplicate', 'redundant', 'misuse'].flatMap((kind) => report[kind].map(({ id }) => `${kind} ${id}`)),
  ]
}

test('each repair clears its conflict, and its effects are exactly what linting the result shows', () => {
  const seen = new Set()
  for (const { seed, text } of specsOf(300)) {
    const report = lintText(text)
    const before = subjectsOf(report)
    for (const { ids, repairs } of report.conflicts.slice(0, 4))
      for (const { kind, id, edit, effects } of repairs)
        withContext(seed, `${text}\n${kind} ${id} for ${ids}: ${edit.text}`, () => {
          const after = subjectsOf(lintText(edited(text, edit)))
          expect(after).not.toContain(`conflict ${ids}`)
          // An override may leave nothing of the other rule, and its effects then say so.
          for (const member of kind === 'override' ? [] : ids) expect(after).not.toContain(`vacuous ${member}`)
          // One that does more than narrow a condition by drivers says that its effects were not worked out.
          if (kind === 'override' && effects.some((effect) => effect.kind === 'unchecked')) return
          const added = effects
            .filter((effect) => effect.kind !== 'clears')
            .map((effect) => `${effect.kind} ${effect.subject}`)
          expect(added.sort()).toEqual(after.filter((subject) => !before.includes(subject)).sort())
          const cleared = before.filter((subject) => subject.startsWith('conflict') && !after.includes(subject))
          const clears = effects.find((effect) => effect.kind === 'clears')?.text
          expect(clears ? Number(/clears (\d+)/.exec(clears)?.[1] ?? 1) : 0).toBe(cleared.length - 1)
          for (const one of [kind, ...effects.map((effect) => effect.kind)]) seen.add(one)
        })
  }
  expect([...seen].sort().join(' ')).toBe(
    'assume clears conflict drop duplicate gap override redundant strengthen unused vacuous',
  )
}, 3_600_000)

/** Each conflict of a spec, with the situations in which it fails and those in which it does not. */
function conflictsOf(spec, text) {
  const situations = situationsOf(spec)
  const { findings } = lintSpec(readSpec('spec.ears.md', text).spec)
  return findings
    .filter(({ kind }) => kind === 'conflict')
    .map((conflict) => {
      const set = conflict.members.reduce((mask, { id }) => mask | (1 << (Number(id.slice(1)) - 1)), 0)
      const where = (fails) => situations.filter((all) => failsIn(all, set) === fails).map(([{ values }]) => values)
      return { conflict, failing: where(true), working: where(false) }
    })
}

const holdsIn = (values) => (expression) => evaluate(expression, ({ name }) => values[name])

test('the clash describes situations that fail, all of them when it says so, with no fact to spare', () => {
  for (const { seed, spec, text } of specsOf(150))
    for (const { conflict, failing, working } of conflictsOf(spec, text))
      withContext(seed, text, () => {
        const covers = (facts) => (values) => facts.every(holdsIn(values))
        expect(working.some(covers(conflict.clash))).toBe(false)
        expect(failing[conflict.clashIsWhole ? 'every' : 'some'](covers(conflict.clash))).toBe(true)
        conflict.clash.forEach((_, i) => expect(working.some(covers(conflict.clash.toSpliced(i, 1)))).toBe(true))
      })
}, 3_600_000)

test('every Bool and weakest bound that would repair a member is offered', () => {
  let offered = 0
  for (const { seed, spec, text } of specsOf(300))
    for (const { conflict, failing } of conflictsOf(spec, text))
      for (const { of } of conflict.situation.filter((binding) => binding.of.type.kind !== 'enum')) {
        const driver = spec.names.find((name) => name.name === of.name && !isOutput(name))
        const [all, bad] = [assignments([driver]), failing].map((list) => list.map((values) => values[of.name]))
        const sides = [all.filter((value) => value < Math.min(...bad)), all.filter((value) => value > Math.max(...bad))]
        for (const member of conflict.members) {
          const { when } = spec.rules.find(({ id }) => id === member.id)
          const fires = (side) =>
            scenariosOf(spec).some((values) => side.includes(values[of.name]) && isTrue(when, values))
          const actual = conflict.repairs
            .filter((repair) => repair.kind === 'strengthen' && repair.member === member)
            .filter(({ added }) => (added.of ?? added.operand?.of ?? added.left.terms[0].of) === of)
            .map(({ added }) => all.filter((value) => holdsIn({ [of.name]: value })(added)))
          withContext(seed, text, () => expect(actual).toEqual(sides.filter(fires)))
          offered += actual.length
        }
      }
  expect(offered).toBeGreaterThan(100)
}, 3_600_000)
