// Declaring a name never loses a finding: what the words of two rules show is still said, where the names show nothing.

import { asFirstDeclared, asTyped, inWords, usesDeclaredWords } from '../../binding/inferred/in-words.js'
import { append } from '../../common/collections.js'
import { isSettled } from '../../model/overrides.js'
import type { Requirement, Spec } from '../../model/spec.js'
import { and } from '../../solver/formula.js'
import { toldOf } from '../conflict/search.js'
import { inTime, type Checkpoint } from '../deadline.js'
import type { Conflict, Question } from '../findings.js'
import { Problem } from '../problem.js'
import { questionsAcross } from './across.js'
import { analyseInferred, isAllDeclared, type InferredResults } from './analyse.js'

type Pair = Pick<Conflict, 'members'>

export function pairKeyOf({ members }: Pair): string {
  return members
    .map(({ place, origin }) => `${place.path}:${place.line}:${origin.start}`)
    .sort()
    .join()
}

/** `known` is what the declared names showed. */
export function withFindingsInWords(spec: Spec, known: InferredResults, checkpoint: Checkpoint): InferredResults {
  if (known.stopped || !usesDeclaredWords(spec)) return known
  const all = inTime((): InferredResults => {
    const words = inWords(spec, checkpoint)
    const found = analyseInferred(words, checkpoint)
    const originals = new Map(words.requirements.map((rule, at) => [rule, spec.requirements[at] ?? rule]))
    const original = (rule: Requirement): Requirement => originals.get(rule) ?? rule
    // Two wordings may be one event, so that events come one at a time does not keep two rules apart here.
    const problem = new Problem({ ...spec, assumptions: spec.assumptions.filter((it) => !it.isExclusion) }, checkpoint)
    const said = new Set(known.conflicts.map(pairKeyOf))
    const isNews = (pair: Pair | Question): boolean => {
      const [one, other] = pair.members.map(original)
      if (said.has(pairKeyOf(pair)) || (one && other && isSettled(one, other))) return false
      // A stale threshold is a question even where the two conditions never meet.
      if ('reason' in pair && pair.reason === 'copy') return true
      const rules = problem.rulesOf(pair.members.map(original))
      return problem.possibilityFor(rules)(and(rules.map(({ condition }) => condition)))
    }
    const conflicts = found.conflicts.filter(isNews).map((it) => toldOf(it, original))
    for (const pair of conflicts) said.add(pairKeyOf(pair))
    const exceptions = known.exceptions.filter(({ conflict }) => !said.has(pairKeyOf(conflict)))
    const questions = known.questions.filter((it) => !said.has(pairKeyOf(it)))
    for (const pair of [...exceptions.map(({ conflict }) => conflict), ...questions]) said.add(pairKeyOf(pair))
    for (const it of found.exceptions.filter(({ conflict }) => isNews(conflict))) {
      const conflict = toldOf(it.conflict, original)
      exceptions.push({ ...it, rule: original(it.rule), exception: original(it.exception), conflict })
    }
    for (const it of found.questions.filter(isNews))
      questions.push({ ...it, members: [original(it.members[0]), original(it.members[1])] })
    return { conflicts: [...known.conflicts, ...conflicts], exceptions, questions, stopped: found.stopped }
  })
  return all === 'time-limit' ? { ...known, stopped: all } : all
}

/** The same between the files of a project. Throws `OutOfTime`. */
export function questionsInWordsAcross(specs: readonly Spec[], checkpoint: Checkpoint): Map<string, Question[]> {
  if (!specs.some(usesDeclaredWords)) return questionsAcross(specs, checkpoint)
  const rules = new Map(specs.flatMap(({ requirements }) => requirements.map((rule) => [rule.origin, rule])))
  const original = (rule: Requirement): Requirement => rules.get(rule.origin) ?? rule
  const [byPath, said] = [new Map<string, Question[]>(), new Set<string>()]
  for (const worded of [asTyped, asFirstDeclared]) {
    const versions = specs.map((spec) => inWords(spec, checkpoint, worded))
    for (const question of [...questionsAcross(versions, checkpoint).values()].flat()) {
      const [other, own] = question.members
      const key = pairKeyOf(question)
      if (said.has(key) || (worded !== asTyped && question.members.map(original).every(isAllDeclared))) continue
      said.add(key)
      append(byPath, own.place.path, { ...question, members: [{ ...original(other), id: other.id }, original(own)] })
    }
  }
  return byPath
}
