import { ONE_AT_A_TIME } from '../analysis/coincidence.js'
import type { Checkpoint } from '../analysis/deadline.js'
import type { Conflict } from '../analysis/findings.js'
import { studyOf } from '../analysis/study.js'
import { readSpec } from '../binding/read.js'
import { assumptionIdBeside } from '../editing/assumption.js'
import { declarationLines, namesFor, withVocabulary } from '../editing/names/declarations.js'
import type { Proposal } from '../editing/names/proposal.js'
import { proposalsFor } from '../editing/names/proposals.js'
import { lintWhole } from '../lint/lint.js'
import { isInferred } from '../model/expression.js'
import { factsOf, type Fact } from '../model/reading.js'
import type { Spec } from '../model/spec.js'
import { misreadFacts, rulesInNewConflicts, verdictsOf, type Names } from './fidelity.js'

interface Imported {
  readonly kind: 'imported'
  readonly text: string
  /** The text, read back. */
  readonly spec: Spec
  readonly conflicts: readonly Conflict[]
}

export type Import = Imported | { readonly kind: 'refused'; readonly reason: string }

/** A result that did not pass, and the names that are to blame. */
interface Setback {
  readonly kind: 'setback'
  readonly suspects: ReadonlySet<Proposal>
}

/** The plain spec, and the verdicts on it that must stay. */
interface Source {
  readonly plain: Spec
  readonly expected: ReadonlySet<string>
  readonly checkpoint: Checkpoint
}

/** Each round costs a whole check, so after these many the names that are left are all given up. */
const MOST_ROUNDS = 12
/** The declarations may be this many times as long as the file, or as long as a page. */
const GROWTH = 1.9
const PAGE = 4000

const MISREAD = 'a vocabulary would change how its sentences are read'
const OPEN_COMMENT = 'a "<!--" is never closed, and would take in the declarations. Close it or remove it'

const STOPPED = {
  'time-limit': 'the time limit was reached before the result could be checked',
  'conflict-limit': 'it has more conflicts than can be listed. Settle some of them first',
  'state-limit': 'a guarantee in it has too many states to be checked',
} as const

/** Declares the names that can be declared with no sentence reworded, no meaning changed and no verdict changed. */
export function importSpec(plain: Spec, checkpoint: Checkpoint): Import {
  if (!plain.inferred || !plain.declarations.every(isInferred) || plain.files.size > 1)
    return refused('it declares its names already')
  if (plain.requirements.length === 0) return refused('it has no requirements')
  const before = studyOf(plain, [], checkpoint)
  if (before.stopped) return refused(STOPPED[before.stopped])
  const source = { plain, expected: verdictsOf(before), checkpoint }
  let names = affordable(plain, proposalsFor(plain, checkpoint))
  for (let round = 1; ; round++) {
    const result = attempt(source, names)
    if (result.kind === 'imported') return strictVersionOf(result, source, names) ?? result
    if (result.kind === 'refused') return result
    if (names.size === 0) return refused(hasOpenComment(plain) ? OPEN_COMMENT : MISREAD)
    const isHopeless = round >= MOST_ROUNDS || result.suspects.size === 0
    names = new Map([...names].filter(([proposal]) => !isHopeless && !result.suspects.has(proposal)))
  }
}

/** A name for each proposal. Where not all of them fit, those with the most uses go first. */
function affordable(plain: Spec, proposals: readonly Proposal[]): Names {
  const names = namesFor(proposals.map(({ sketch }) => sketch))
  const named = proposals.map((proposal, at) => [proposal, names[at] ?? ''] as const)
  let room = Math.max(PAGE, GROWTH * (plain.files.get(plain.path)?.lines.join('\n').length ?? 0))
  const kept = new Set(
    named
      .toSorted(([one], [other]) => other.facts.length - one.facts.length)
      .filter(([{ sketch }, name]) => (room -= declarationLines(sketch, name).join('\n').length + 1) >= 0),
  )
  return new Map(named.filter((entry) => kept.has(entry)))
}

function textOf(plain: Spec, names: Names, infers: boolean): string {
  const hasEvents = [...names.keys()].filter(({ sketch }) => sketch.role === 'event').length > 1
  const groups = [
    infers ? ['infer undeclared'] : [],
    ...['mode', 'event', 'state', 'input', 'output'].map((role) =>
      [...names].flatMap(([{ sketch }, name]) => (sketch.role === role ? declarationLines(sketch, name) : [])),
    ),
    hasEvents ? [`${assumptionIdBeside(plain.requirements)} ${ONE_AT_A_TIME}`] : [],
  ]
  return withVocabulary(plain, groups.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : [])).slice(1))
}

/** The cheap checks come first, and the whole analysis runs only on a result that has passed them. */
function attempt({ plain, expected, checkpoint }: Source, names: Names): Import | Setback {
  const setback = (isSuspect: (proposal: Proposal, name: string) => boolean): Setback => ({
    kind: 'setback',
    suspects: new Set([...names].flatMap(([proposal, name]) => (isSuspect(proposal, name) ? proposal : []))),
  })
  const blaming = (facts: readonly Fact[]): Setback => {
    const blamed = new Set(facts)
    return setback((proposal) => proposal.facts.some((fact) => blamed.has(fact)))
  }
  // A rule is judged as a plain one again once its response is, so its conditions can keep their names.
  const blamingRules = (positions: readonly number[]): Setback => {
    const facts = positions.flatMap((at) => {
      const reading = plain.requirements[at]?.inference?.reading
      return reading ? factsOf(reading) : []
    })
    const byResponse = blaming(facts.filter(({ role }) => role === 'output'))
    return byResponse.suspects.size > 0 ? byResponse : blaming(facts)
  }

  const text = textOf(plain, names, true)
  const reading = readSpec(plain.path, text, { checkpoint })
  if (!reading.ok) {
    const lines = text.split('\n')
    const refusedLines = new Set(reading.mistakes.map(({ line }) => lines[line - 1]))
    const result = setback(({ sketch }, name) => declarationLines(sketch, name).some((line) => refusedLines.has(line)))
    const reason = `the result would not be a valid spec. ${reading.mistakes[0]?.message.replace(/\.$/, '') ?? ''}`
    return result.suspects.size > 0 ? result : refused(reason)
  }
  const { spec } = reading
  if (spec.requirements.length !== plain.requirements.length) return setback(() => true)
  const misread = misreadFacts(plain, spec, names, checkpoint)
  if (misread.length > 0) return blaming(misread)
  const clashing = rulesInNewConflicts(spec, expected, checkpoint)
  if (clashing.length > 0) return blamingRules(clashing)
  const after = studyOf(spec, [], checkpoint)
  if (after.stopped === 'time-limit') return refused(STOPPED[after.stopped])
  const found = verdictsOf(after)
  const lost = [...expected].filter((key) => !found.has(key))
  const gained = [...found].filter((key) => key.startsWith('conflict') && !expected.has(key))
  if (lost.length + gained.length === 0) return { kind: 'imported', text, spec, conflicts: after.conflicts }
  return blamingRules([...lost, ...gained].flatMap((key) => key.split(',').slice(1).map(Number)))
}

/** The same without `infer undeclared`, if nothing is left to infer and the stricter checks find nothing more. */
function strictVersionOf({ spec: mixed, conflicts }: Imported, source: Source, names: Names): Imported | undefined {
  const { plain, expected, checkpoint } = source
  if (mixed.declarations.some(isInferred) || expected.size !== conflicts.length) return undefined
  const text = textOf(plain, names, false)
  const reading = readSpec(plain.path, text, { checkpoint })
  if (!reading.ok || reading.spec.requirements.length !== plain.requirements.length) return undefined
  const { spec } = reading
  if (misreadFacts(plain, spec, names, checkpoint).length > 0) return undefined
  const { findings, stopped } = lintWhole(spec, checkpoint)
  const own = findings.filter((finding) => finding.kind === 'conflict')
  if (stopped || findings.length !== conflicts.length || own.length !== findings.length) return undefined
  return { kind: 'imported', text, spec, conflicts: own }
}

function hasOpenComment({ files, path }: Spec): boolean {
  const text = files.get(path)?.lines.join('\n') ?? ''
  return text.lastIndexOf('<!--') > text.lastIndexOf('-->')
}

function refused(reason: string): Import {
  return { kind: 'refused', reason }
}
