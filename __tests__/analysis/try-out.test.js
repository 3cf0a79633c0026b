import { brokenBy } from '../../src/analysis/check.js'
import { choiceFor, scenarioOf } from '../../src/analysis/chosen-values.js'
import { situationWhere, tryOut } from '../../src/analysis/try-out.js'
import { readSpec } from '../../src/binding/read.js'
import { isDisagreement, membersOf } from '../../src/checks/items.js'
import { rulebookOf } from '../../src/explain/exports/html/claims.js'
import { packRulebook, unpackRulebook } from '../../src/explain/exports/html/rulebook.js'
import { explainTrial } from '../../src/explain/trial.js'
import { lintWhole } from '../../src/lint/lint.js'
import { ALWAYS, evaluate, holds } from '../../src/model/expression.js'
import { withContext } from '../support/lint-text.js'
import { failsIn, isTrue, keeps, situationsOf } from '../support/oracle.js'
import { expressionText, isOutput, randomSpec, seeded, seeds, specText } from '../support/random-spec.js'
import { file } from '../support/shop.js'

const NO_LIMIT = () => undefined

/** What `lint` finds, and the panel as the page has it. */
function opened(text) {
  const analysis = lintWhole(readSpec('a.ears.md', text).spec, NO_LIMIT)
  const rulebook = unpackRulebook(packRulebook(rulebookOf(analysis)))
  const ask = (chosen) => {
    const trial = tryOut(rulebook, scenarioOf(rulebook, chosen), NO_LIMIT)
    return { ...trial, ...explainTrial(rulebook, trial, chosen) }
  }
  return { analysis, rulebook, ask }
}

/** The minimal sets of rules that no scenario of the situation keeps. */
function clashesByListing({ rules }, scenarios) {
  const members = (set) => rules.filter((_, i) => set & (1 << i))
  const isMinimal = (set) => rules.every((_, i) => !(set & (1 << i)) || !failsIn(scenarios, set & ~(1 << i)))
  const sets = Array.from({ length: 1 << rules.length }, (_, set) => set)
  return sets.filter((set) => failsIn(scenarios, set) && isMinimal(set)).map(members)
}

const idsOf = (statements) => statements.map(({ id }) => id).join()
const sorted = (clashes) => clashes.map(idsOf).sort()

test('on declared names the panel agrees with lint, with check and with brute force', () => {
  const seen = { clashing: 0, working: 0, breached: 0, broken: 0 }
  for (const seed of seeds(150)) {
    const spec = randomSpec(seed, { mostRules: 7 })
    const situations = situationsOf(spec)
    if (situations.length === 0 || spec.rules.length === 1) continue
    const promise = { then: spec.rules.pop().then }
    const text = `${specText(spec)}G1 Guarantee that ${expressionText(promise.then)}.\n`
    withContext(seed, text, () => {
      const { analysis, rulebook, ask } = opened(text)
      const bindingsOf = ({ values }) => rulebook.declarations.map((of) => ({ of, value: values[of.name] }))
      const driversOf = (scenario) => bindingsOf(scenario).filter(({ of }) => !isOutput(of))
      expect(situationWhere(rulebook, [], NO_LIMIT)).toEqual(driversOf(situations[0][0]))

      const conflicts = analysis.findings.filter(({ kind }) => kind === 'conflict')
      for (const { members, situation } of conflicts) {
        const given = situation.map(({ of, value }) => ({ of: rulebook.declarations[of.index], value }))
        expect(sorted(ask(choiceFor(rulebook, given, [], NO_LIMIT)).clashes)).toContain(idsOf(members))
      }

      const random = seeded(seed)
      const scenarios = situationsOf(spec)[random(situations.length)]
      const outcome = scenarios[random(scenarios.length)]
      const violations = brokenBy(bindingsOf(outcome), analysis.spec.requirements)
      const tried = ask(bindingsOf(outcome))
      expect(idsOf(tried.broken)).toBe(idsOf(violations))
      expect(tried.verdict.startsWith('This outcome is ruled out')).toBe(violations.length > 0)
      if (violations.length > 0) seen.broken++

      const { clashes, applying, demands, breaches, tone } = ask(driversOf(outcome))
      expect(sorted(clashes)).toEqual(sorted(clashesByListing(spec, scenarios)))
      const isReported = (clash) =>
        conflicts.some(({ members }) => members.every((a) => clash.some((b) => a.id === b.id)))
      expect(clashes.filter((clash) => !isReported(clash))).toEqual([])
      const accepted = scenarios.filter(({ broken }) => broken === 0).map(({ values }) => values)
      const isBreached = accepted.some((values) => !keeps(promise, values))
      expect([breaches.length > 0, tone === 'bad']).toEqual([isBreached, isBreached || accepted.length === 0])
      seen[clashes.length > 0 ? 'clashing' : isBreached ? 'breached' : 'working']++
      if (clashes.length > 0) return

      const meets = (values) =>
        demands.every(({ fact, condition = ALWAYS }) => holds({ condition, response: fact }, (of) => values[of.name]))
      expect(scenarios.map(({ values }) => values).filter(meets)).toEqual(accepted)
      expect(applying.map(({ requirement, isCertain }) => [requirement.id, isCertain])).toEqual(
        spec.rules
          .filter(({ when }) => accepted.some((values) => isTrue(when, values)))
          .map(({ id, when }) => [id, accepted.every((values) => isTrue(when, values))]),
      )
    })
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(15)
})

const CONDITIONS = ['the door is open', 'the door is not open', 'the alarm rings', 'the load is more than 5 kg']
const RESPONSES = ['shall', 'shall not', 'should not'].flatMap((verb) => [
  `${verb} stop the car`,
  `${verb} dim the lamp`,
])

function randomPlainText(random) {
  const pick = (list) => list[random(list.length)]
  const rows = Array.from({ length: 2 + random(4) }, (_, index) => {
    const conditions = [...new Set(Array.from({ length: random(3) }, () => pick(CONDITIONS)))]
    const lead = conditions.length > 0 ? `When ${conditions.join(pick([' and ', ' or ']))}, the` : 'The'
    return `| R${index + 1} | ${pick(['Guest', 'Guest', 'Porter'])} | ${lead} lift ${pick(RESPONSES)}. |`
  })
  return file('| Id | Role | Requirement |', '| --- | --- | --- |', rows)
}

test('on plain sentences the panel shows what lint found where all its members apply, and nothing else', () => {
  const seen = { bad: 0, warn: 0, plain: 0 }
  for (const seed of seeds(220)) {
    const random = seeded(seed)
    const text = randomPlainText(random)
    withContext(seed, text, () => {
      const { analysis, rulebook, ask } = opened(text)
      const found = [...analysis.findings, ...analysis.warnings].filter(isDisagreement)
      for (const item of found) {
        const rules = membersOf(item).map((member) => rulebook.requirements.find(({ id }) => id === member.id))
        const { disputes } = ask(choiceFor(rulebook, [], rules, NO_LIMIT))
        expect(disputes.map(({ members }) => idsOf(members))).toContain(idsOf(rules))
      }

      const chosen = scenarioOf(rulebook, []).map(({ of, value }) => ({ of, value: value + random(2) }))
      const applies = ({ condition }) =>
        evaluate(condition, ({ index }) => chosen.find(({ of }) => of.index === index).value)
      const here = found.filter((item) => membersOf(item).every(applies))
      const { clashes, disputes, tone } = ask(chosen)
      expect([clashes, sorted(disputes.map(({ members }) => members))]).toEqual([[], sorted(here.map(membersOf))])
      expect(tone === 'bad').toBe(here.some(({ kind }) => kind === 'conflict'))
      if (here.length > 0) expect(tone).not.toBe('plain')
      seen[tone]++
    })
  }
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(10)
})

test('a waived conflict is no clash', () => {
  const rules = ['- R1 The lift shall stop the car.', '- R2 The lift shall not stop the car.']
  const tones = [[], ['  - waive: conflict with R1, they are two lifts']].map(
    (note) => opened(file(rules, note)).ask([]).tone,
  )
  expect(tones).toEqual(['bad', 'plain'])
})

test('what a choice triggers comes before clashes that are there anyway', () => {
  const standing = ['stop the car', 'dim the lamp'].flatMap((deed) => [`shall ${deed}`, `shall not ${deed}`])
  const sentences = [...standing.map((end) => `The lift ${end}.`), 'When a guard calls, the bell shall ring.']
  const { rulebook, ask } = opened(file(sentences.map((sentence, index) => `- R${index + 1} ${sentence}`)))
  const { lists } = ask(choiceFor(rulebook, [], rulebook.requirements.slice(-1), NO_LIMIT))
  expect(lists.map(({ heading }) => heading)).toEqual([
    'What the system must do',
    'R1 and R2 cannot both hold',
    'R3 and R4 cannot both hold',
  ])
})
