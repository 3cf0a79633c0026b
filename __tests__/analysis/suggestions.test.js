import { mapLogic } from '../../src/model/logic.js'
import { edited, withContext } from '../support/lint-text.js'
import { randomProse } from '../support/random-prose.js'
import { seeds } from '../support/random-spec.js'
import { analysisOf, meaningOf } from '../support/reading.js'

/** Inferred names depend on the rest of the file, and the keys of facts do not. */
function senseOf(requirement) {
  if (!requirement.inference) return meaningOf(requirement)
  const { reading, proviso } = requirement.inference
  const keysOf = (logic) => mapLogic(logic, ({ key }) => key)
  return [
    reading.conditions.map((it) => keysOf(it.condition)),
    reading.demands.map((it) => keysOf(it.response)),
    proviso,
  ]
}

const clashesOf = ({ findings, warnings }) =>
  [...findings, ...warnings].map((item) => item.conflict ?? item).filter(({ members }) => members)

/** The side of each bound that the sentence puts on the total. */
function sidesIn(sentence) {
  const bounds = sentence.match(/at least|at most|more than|less than|exceeds|between/g) ?? []
  return bounds.flatMap((words) => (words === 'between' ? ['<', '>'] : /most|less/.test(words) ? '<' : '>'))
}

test('a suggestion parses, clears its clash, leaves the other rules alone, and repeats no bound', () => {
  const seen = new Set()
  for (const seed of seeds(70)) {
    const text = randomProse(seed)
    const before = analysisOf(text)
    const rules = before.spec.requirements
    for (const { members, repairs = [] } of clashesOf(before))
      for (const repair of repairs) {
        const changed = edited(text, repair.edit)
        withContext(seed, `${text}\n${changed}`, () => {
          const after = analysisOf(changed)
          const left = rules.filter((rule) => repair.kind !== 'drop' || repair.partly || rule !== repair.member)
          expect(after.spec.requirements).toHaveLength(left.length)
          const now = (rule) => after.spec.requirements[left.indexOf(rule)]
          const others = left.filter((rule) => rule !== (repair.loser ?? repair.member))
          expect(others.map(now).map(senseOf)).toEqual(others.map(senseOf))
          expect(clashesOf(after).some((clash) => members.every((it) => clash.members.includes(now(it))))).toBe(false)
          expect(changed.match(/<\/?details>/g)?.length % 2 || 0).toBe(0)
          seen.add(repair.partly ? 'bullet' : repair.wording?.was ? 'replace' : repair.kind)
          if (repair.kind !== 'strengthen') return
          const { sentence } = now(repair.member)
          expect(repair.sentence).toBe(sentence)
          expect(sentence).not.toMatch(/not (?:\(|an? |the |all )|not the case/)
          // A bound that is one of two alternatives may still be needed.
          if (!/ or /.test(sentence)) expect(sidesIn(sentence)).toEqual([...new Set(sidesIn(sentence))])
        })
      }
  }
  expect([...seen].sort()).toEqual(['assume', 'bullet', 'drop', 'override', 'replace', 'strengthen'])
}, 3_600_000)
