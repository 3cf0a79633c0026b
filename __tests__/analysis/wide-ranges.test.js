import { lintText, withContext } from '../support/lint-text.js'
import { randomSpec, seeds, specText } from '../support/random-spec.js'
import { failsByZ3, testWithZ3 } from '../support/z3.js'

/** The largest sets of rules that hold none of the conflicts. If none of them fails, no conflict is missing. */
function maximalFreeSets(rules, conflicts) {
  const subsets = rules.reduce((sets, rule) => sets.flatMap((set) => [set, [...set, rule]]), [[]])
  const isFree = (set) => !conflicts.some((conflict) => conflict.every((member) => set.includes(member)))
  return subsets.filter((set) => isFree(set) && rules.every((rule) => set.includes(rule) || !isFree([...set, rule])))
}

testWithZ3(
  'with ranges of a million, and with rounding, the conflicts are those that Z3 finds',
  () => {
    const answers = { agreed: 0, unknown: 0 }
    for (const seed of seeds(66)) {
      const spec = randomSpec(seed, {
        width: 1_000_000,
        mostRules: 9,
        everyday: seed % 2 === 1,
        overrides: seed % 4 === 0,
      })
      const text = specText(spec)
      withContext(seed, text, () => {
        if (failsByZ3(spec, [[{ then: { op: 'not', terms: [undefined] } }]])[0] === 'unsat') {
          expect(() => lintText(text)).toThrow(/no situation left/)
          return
        }
        const report = lintText(text)
        expect(report.complete).toBe(true)
        const conflicts = report.conflicts.map(({ ids }) => spec.rules.filter(({ id }) => ids.includes(id)))
        const smaller = conflicts.flatMap((members) => members.map((_, i) => members.toSpliced(i, 1)))
        const questions = [...conflicts, ...smaller, ...maximalFreeSets(spec.rules, conflicts)]
        const replies = failsByZ3(spec, questions)
        expect(replies).toHaveLength(questions.length)
        replies.forEach((reply, i) => {
          if (reply !== 'unknown') expect(reply).toBe(i < conflicts.length ? 'sat' : 'unsat')
          answers[reply === 'unknown' ? 'unknown' : 'agreed']++
        })
      })
    }
    expect(answers.agreed).toBeGreaterThan(Math.max(300, 50 * answers.unknown))
  },
  3_600_000,
)
