// What the try-it panel says about a situation, as plain text.

import { scenarioOf } from '../analysis/chosen-values.js'
import type { OutputDemand } from '../analysis/demands.js'
import { MOST_CLASHES, type Dispute, type Obligation, type Rulebook, type Trial } from '../analysis/try-out.js'
import { headlineOf } from '../checks/conflict/words.js'
import { capitalised, counted, listText } from '../common/text.js'
import { statedOf } from '../model/chains.js'
import { bindingsText, factText, idsText, questionText, sinceText, valueText } from '../model/clauses.js'
import { isOutput, namesIn } from '../model/expression.js'
import type { Strength } from '../model/reading.js'
import type { Binding, Bindings, Declaration, Expression } from '../model/spec.js'

/** A longer list is folded, unless the reader's choice brought it about. */
const MOST_LINES_UNFOLDED = 8

/** Picks a colour. Colour alone is not accessible, so the words beside it always say the same. */
export type Tone = 'bad' | 'warn' | 'good' | 'plain'

export interface TrialWords {
  readonly tone: Tone
  readonly verdict: string
  readonly lists: readonly List[]
}

export interface List {
  readonly heading: string
  readonly lines: readonly Line[]
  readonly isFolded?: boolean
}

/** A statement in its author's words, a remark in ours, or both. */
export interface Line {
  readonly claim?: Obligation
  readonly remark?: string
}

type Applying = Trial['applying'][number]

const STRENGTHS: readonly Strength[] = ['must', 'should', 'may']

/**
 * What the reader's choice brings about comes first, and what would be so anyway comes last. `chosen` has the values
 * that the reader set, the latest first, and the outputs of an outcome that is being tried.
 */
export function explainTrial(rulebook: Rulebook, trial: Trial, chosen: Bindings): TrialWords {
  const [tone, verdict] = verdictOf(rulebook, trial)
  const reached = reachOf(chosen, trial.applying)
  const disagreements = disagreementLists(trial)
  const isBrought = ({ lines }: List): boolean => lines.some(({ claim }) => claim && mentions(claim.condition, reached))
  const { brought, standing } = ruleLists(trial, reached)
  // Several disagreements that are there whatever is chosen would hide all that follows them.
  const others = disagreements.filter((it) => !isBrought(it)).map((it, _, all) => ({ ...it, isFolded: all.length > 1 }))
  const breaches = breachLists(trial, scenarioOf(rulebook, chosen))
  const lists = [...breaches, ...disagreements.filter(isBrought), ...brought, ...others, ...standing]
  return { tone, verdict, lists: lists.filter(({ lines }) => lines.length > 0) }
}

function verdictOf({ gaps, isComplete }: Rulebook, trial: Trial): readonly [Tone, string] {
  const { ruledOutBy, broken, clashes, disputes, breaches, applying, open } = trial
  if (ruledOutBy.length > 0) return ['warn', `This situation is taken to be impossible, by ${idsText(ruledOutBy)}.`]
  if (broken.length > 0) return ['bad', `This outcome is ruled out: it breaks ${idsText(broken)}.`]

  const [first, ...more] = [...clashes, ...disputes.filter((it) => it.isConflict).map(({ members }) => members)]
  if (first && more.length === 0) return ['bad', `A clash: ${headlineOf(first)} here.`]
  const atLeast = clashes.length === MOST_CLASHES ? 'at least ' : ''
  if (first) return ['bad', `The requirements clash here, in ${atLeast}${more.length + 1} ways.`]

  const guarantees = breaches.map(({ guarantee }) => guarantee)
  if (guarantees.length > 0) return ['bad', `The requirements allow ${idsText(guarantees)} to be broken here.`]
  const [question] = disputes
  if (disputes.length > 1) return ['warn', `There are ${disputes.length} open questions here.`]
  if (question) return ['warn', `There is an open question here, about ${idsText(question.members)}.`]
  if (applying.length === 0) return ['warn', 'No requirement applies here.']
  if (!isComplete) return ['warn', 'The check did not finish, so something may be wrong here that it did not find.']
  const withGaps = new Set(gaps.map(({ of }) => of))
  const unsaid = open.filter((output) => withGaps.has(output))
  if (unsaid.length > 0)
    return ['warn', `Every requirement can be kept here, but nothing says ${listText(unsaid.map(questionText), 'or')}.`]
  if (applying.every(({ requirement }) => requirement.isExact)) return ['good', 'Every requirement can be kept here.']
  return ['plain', `No contradiction was found in the ${counted(applying.length, 'requirement')} in force here.`]
}

function breachLists({ ruledOutBy, broken, breaches }: Trial, tried: Bindings): List[] {
  const outcome = tried.filter(({ of }) => isOutput(of))
  const allowed = breaches.map(({ guarantee, scenario }) => ({
    claim: guarantee,
    remark: `The requirements allow this: ${bindingsText(scenario) || 'anything at all'}.`,
  }))
  return [
    { heading: 'What is assumed', lines: ruledOutBy.map(quotation) },
    { heading: `What is broken if ${bindingsText(outcome, 'present', tried)}`, lines: broken.map(quotation) },
    { heading: 'What is not guaranteed', lines: allowed },
  ]
}

function disagreementLists({ clashes, disputes }: Trial): List[] {
  const proved = clashes.map((members) => ({
    heading: clashes.length > 1 ? headlineOf(members) : 'What clashes',
    lines: members.map(clashLine),
  }))
  const listOf = ({ isConflict, members, text }: Dispute): List =>
    isConflict
      ? { heading: headlineOf(members), lines: members.map(quotation) }
      : { heading: `A question about ${idsText(members)}`, lines: [...members.map(quotation), { remark: text }] }
  return [...proved, ...disputes.toSorted((a, b) => Number(b.isConflict) - Number(a.isConflict)).map(listOf)]
}

function clashLine(claim: Obligation): Line {
  return { claim, remark: `It demands that ${factText(statedOf(claim).response)}${sinceText(claim.stated?.since)}.` }
}

function quotation(claim: Obligation): Line {
  return { claim }
}

function ruleLists(trial: Trial, reached: ReadonlySet<Declaration>): Record<'brought' | 'standing', List[]> {
  const { broken, clashes, disputes, applying, demands, defaults, open } = trial
  const told = new Set([...broken, ...clashes.flat(), ...disputes.flatMap(({ members }) => members)])
  const untold = applying.filter(({ requirement }) => !told.has(requirement))
  const isTriggered = ({ requirement }: Applying): boolean => mentions(requirement.condition, reached)
  const isAlways = ({ requirement }: Applying): boolean => requirement.condition.kind === 'constant'
  const ages = new Map([...reached].map((of, age) => [of, age]))
  const ageOf = ({ requirement }: Applying): number =>
    Math.min(...[...namesIn(requirement.condition)].map((of) => ages.get(of) ?? Infinity))
  const triggered = untold.filter(isTriggered).sort((a, b) => ageOf(a) - ageOf(b))
  // What exact "must" rules ask for is listed under the demands, so it is not repeated for each rule.
  const isSummed = ({ requirement }: Applying): boolean => requirement.isExact && requirement.strength === 'must'
  const ownDemands = demands.filter(({ fact }) => mentions(fact, reached)).map(demandLine)
  const otherDemands = demands.filter(({ fact }) => !mentions(fact, reached)).map(demandLine)
  const leadingDemands = ownDemands.length > 0 || otherDemands.length > MOST_LINES_UNFOLDED ? ownDemands : otherDemands
  const brought = STRENGTHS.map((strength) => {
    const rules = triggered.filter((it) => !isSummed(it) && it.requirement.strength === strength).map(ruleLine)
    return {
      heading: `What the system ${strength} do`,
      lines: strength === 'must' ? [...leadingDemands, ...rules] : rules,
    }
  })
  const heading = told.size > 0 ? 'Other requirements that apply' : 'Requirements that apply'
  brought.push({ heading, lines: triggered.filter(isSummed).map(ruleLine) })
  const unchosen = untold.filter((it) => !isTriggered(it) && !isAlways(it))
  // A plain "if the server does not answer" holds until a box denies it, and several of those bury the chosen rule.
  const hidesChoice = triggered.length > 0 && unchosen.some(({ requirement }) => !requirement.isExact)
  const standing = [
    folded('What else the system must do', leadingDemands === otherDemands ? [] : otherDemands),
    folded('Requirements that apply without your choice', unchosen.map(ruleLine), hidesChoice ? 0 : undefined),
    folded('What holds by default', defaults.map(defaultLine)),
    folded('What is left open', open.map(questionText).map(remark)),
    { heading: 'Requirements that always apply', lines: untold.filter(isAlways).map(ruleLine), isFolded: true },
  ]
  return { brought, standing }
}

/** The chosen names, and the outputs that they lead to through the rules that apply. */
function reachOf(chosen: Bindings, applying: readonly Applying[]): Set<Declaration> {
  const reached = new Set(chosen.map(({ of }) => of))
  for (let size = 0; size < reached.size;) {
    size = reached.size
    for (const { requirement } of applying)
      if (mentions(requirement.condition, reached)) namesIn(requirement.response, reached)
  }
  return reached
}

function mentions(expression: Expression, names: ReadonlySet<Declaration>): boolean {
  return [...namesIn(expression)].some((of) => names.has(of))
}

function ruleLine({ requirement: claim, isCertain }: Applying): Line {
  if (!isCertain) return { claim, remark: 'Whether it applies depends on what the system does.' }
  if (claim.strength === 'must') return { claim }
  const kind = claim.strength === 'may' ? 'a permission' : 'a wish'
  return { claim, remark: `This is ${kind}${claim.isExact ? ', though the check reads it as "shall"' : ''}.` }
}

function demandLine({ fact, condition, since }: OutputDemand): Line {
  return remark((condition ? `if ${factText(condition)}, then ${factText(fact)}` : factText(fact)) + sinceText(since))
}

function defaultLine({ of, value }: Binding): Line {
  return remark(of.partOf ? `${of.partOf.fact} stays ${valueText({ of, value })}` : bindingsText([{ of, value }]))
}

function remark(clause: string): Line {
  return { remark: `${capitalised(clause)}.` }
}

function folded(heading: string, lines: readonly Line[], most = MOST_LINES_UNFOLDED): List {
  return { heading, lines, isFolded: lines.length > most }
}
