// The same rules clash in more situations once an assumption goes or a range changes.

import { fold } from '../../common/text.js'
import { isDriver, isInferred, isOutput, mapSides, namesOf, variantsOf, withNames } from '../../model/expression.js'
import { asWritten } from '../../model/overrides.js'
import type { Declaration, Spec, Statement } from '../../model/spec.js'
import { and, not, type Formula, type Variable } from '../../solver/formula.js'
import { project } from '../../solver/projection.js'
import { Solver } from '../../solver/solver.js'
import type { Checkpoint } from '../deadline.js'
import { variablesFrom } from '../encode.js'
import { Problem } from '../problem.js'
import { SharedVocabulary } from './vocabulary.js'

/** A conflict in one version, and the spec that reports it there. */
export interface ReportedConflict {
  readonly members: readonly Statement[]
  readonly spec: Spec
}

/** Whether the members fail for some values of their drivers for which they did not before. Throws `OutOfTime`. */
export function hasGrown(before: ReportedConflict, after: ReportedConflict, checkpoint: Checkpoint): boolean {
  const typesOf = ({ members }: ReportedConflict): string =>
    JSON.stringify(namesOf(members).map((of) => [of.role, of.type.kind === 'enum' ? variantsOf(of) : of.type]))
  const assumed = new Set(after.spec.assumptions.map(({ sentence }) => fold(sentence)))
  const keepsAssumptions = before.spec.assumptions.every(({ sentence }) => assumed.has(fold(sentence)))
  const gaveWay = before.members.some((it) => asWritten(it) !== it)
  if (namesOf(after.members).some(isInferred) || (keepsAssumptions && !gaveWay && typesOf(before) === typesOf(after)))
    return false

  const [was, now] = [namesByName(before), namesByName(after)]
  const vocabulary = new SharedVocabulary([...was.values()], [...now.values()])
  const drivers = new Set(namesOf(after.members).flatMap((of) => (isDriver(of) ? vocabulary.sharedOf(of) : [])))
  const variableOf = variablesFrom(0)
  const regionOf = ({ members, spec }: ReportedConflict, names: ReadonlyMap<string, Declaration>): Formula => {
    const rename = (of: Declaration): Declaration => names.get(of.name) ?? of
    const shared = (it: Statement): Statement => vocabulary.translate(mapSides(it, (side) => withNames(side, rename)))
    const assumptions = spec.assumptions.map(shared)
    const problem = new Problem({ ...spec, declarations: vocabulary.declarations, assumptions }, checkpoint, variableOf)
    const rules = members.map((member) => problem.ruleOf(shared(member)))
    const rangesOf = (test: (of: Declaration) => boolean): Formula[] =>
      namesOf(members)
        .filter(test)
        .map((of) => problem.formulaOf(vocabulary.rangeOf(rename(of))))
    const fails = not(project(problem, and([...rangesOf(isOutput), ...rules.map(({ kept }) => kept)])))
    const others = { checkpoint, isChosen: (it: Variable) => !drivers.has(problem.declarationOf(it)) }
    return project(others, and([...rangesOf(isDriver), ...problem.worldOf(rules), fails]))
  }
  return new Solver(checkpoint, [regionOf(after, now)]).allows(not(regionOf(before, was)))
}

/** A conflict between siblings has names of its own, which stand in for those of the spec. */
function namesByName({ members, spec }: ReportedConflict): Map<string, Declaration> {
  return new Map([...namesOf(spec.assumptions), ...namesOf(members)].map((of) => [of.name, of]))
}
