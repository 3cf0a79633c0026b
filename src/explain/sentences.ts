import { MOST_CONFLICTS } from '../analysis/checks/conflicts.js'
import type {
  Analysis,
  BehaviourChange,
  Bindings,
  Conflict,
  Exception,
  Finding,
  Gap,
  Testability,
  Unused,
  Warning,
  Wording,
} from '../analysis/findings.js'
import { isOutput, namesOf } from '../language/expression.js'
import { nameText } from '../language/phrasing.js'
import { quoted } from '../language/words.js'
import { headlineOf, whenText } from './conflict.js'
import { describeEvidence, describeJudgement, evidenceAdvice } from './evidence.js'
import { bindingsText, counted, idsText, listText, questionText } from './words.js'

/** What is wrong, as plain text with nothing escaped. */
export function describe(item: Finding | Warning): string {
  switch (item.kind) {
    case 'conflict':
      return `${headlineOf(item.members)} ${whenText(item)}.`
    case 'gap':
      return describeGap(item)
    case 'misuse': {
      const events = item.events.map((event) => quoted(nameText(event)))
      return `${item.requirement.id} puts an unwanted event after "when": ${listText(events, 'and')}.`
    }
    case 'wording':
      return describeWording(item)
    case 'vacuous':
      return `${item.requirement.id} never applies, because its condition can never be true.`
    case 'duplicate':
      return `${item.requirement.id} says the same as ${item.sameAs.id}.`
    case 'redundant':
      return `${item.requirement.id} adds nothing, because the other requirements already demand it.`
    case 'unused':
      return describeUnused(item)
    case 'guarantee':
      return describeJudgement(item)
    case 'evidence':
      return describeEvidence(item)
    case 'waived':
      return `${describe(item.item)} This is waived: ${item.waiver.reason}`
    case 'open':
      return `In some situations nothing decides ${questionText(item.of)}${situationText(item.situation, ', for example when')}.`
    case 'testability':
      return describeTestability(item)
    case 'exception':
      return describeException(item)
    case 'unread':
      return `This reads like a requirement, but it was not checked: ${quoted(item.sentence)}`
    case 'empty':
      return 'This file has no requirements, so nothing was checked.'
    case 'repeated-id':
      return `The id ${item.id} is already used on line ${item.first.line}.`
  }
}

/** What to do about it. It never says which requirement should win. */
export function adviceFor(finding: Finding): string {
  switch (finding.kind) {
    case 'conflict':
      return conflictAdvice(finding)
    case 'gap':
      if (finding.mentioned) return 'Decide what should happen there, and add a requirement that says so.'
      return `Add a requirement that mentions it, or remove the declaration of ${finding.of.name}.`
    case 'misuse':
      return 'Write it as "If …, then …", so that readers see the case as a fault.'
    case 'wording':
      return WORDING_ADVICE[finding.fault]
    case 'vacuous':
      return `Correct the condition, or remove ${finding.requirement.id}.`
    case 'duplicate':
      return `Remove ${finding.requirement.id} or ${finding.sameAs.id}, or correct the one that was meant to differ.`
    case 'redundant':
      return `Remove ${finding.requirement.id}, or correct it if it was meant to say more.`
    case 'unused':
      if (!('of' in finding)) return `Use it in a requirement, or remove it from ${finding.enumeration.name}.`
      if (isOutput(finding.of)) return 'Add a requirement that sets it, or declare it as a state or an input.'
      return 'Use it in a requirement, or remove its declaration.'
    case 'guarantee':
      return `Add or tighten a requirement that rules this out, or change ${finding.guarantee.id} if it promises too much.`
    case 'evidence':
      return evidenceAdvice(finding)
  }
}

export function describeChange({ by, scenario }: BehaviourChange, direction: 'allowed' | 'forbidden'): string {
  const names = new Set('sentence' in by ? namesOf([by]).map(({ name }) => name) : [by.name])
  const shown = bindingsText(scenario.filter(({ of }) => names.has(of.name))) || 'anything at all'
  if (!('sentence' in by))
    return `The declaration of ${by.name} ${direction === 'allowed' ? 'now' : 'no longer'} allows this: ${shown}.`
  return `${by.id} ${direction === 'allowed' ? 'no longer rules' : 'now rules'} this out: ${shown}.`
}

export function countUnread({ remarks }: Analysis['spec']): number {
  return remarks.filter(({ kind }) => kind === 'unread').length
}

export function describeReading({ spec }: Analysis): string {
  const unread = countUnread(spec)
  const read = `Read ${counted(spec.requirements.length, 'requirement')}`
  const skipped = unread > 0 ? `; ${counted(unread, 'sentence')} could not be read` : ''
  const inferred = spec.inferred
    ? ' The file declares no vocabulary, so it was inferred: clashes between sentences that use different words, or unrelated triggers, are not caught.'
    : ''
  return `${read}${skipped}.${inferred}`
}

export function describeStop({ stopped }: Analysis): string | undefined {
  if (stopped === 'time-limit') return 'The check stopped at the time limit, so there may be more than it found.'
  return stopped && `The check stopped after ${MOST_CONFLICTS} conflicts, and there are more.`
}

function situationText(situation: Bindings, lead: string): string {
  return situation.length > 0 ? `${lead} ${bindingsText(situation)}` : ''
}

function conflictAdvice({ members, repairs }: Conflict): string {
  const decide = members.length === 1 ? 'Decide what should happen there' : 'Decide which should win'
  return repairs.length > 0
    ? `${decide}, then apply one of the repairs.`
    : `${decide}, then change ${idsText(members, 'or')}.`
}

function describeGap({ of, mentioned, situation }: Gap): string {
  // A number in the situation is only the least of many.
  const lead = situation.some((binding) => binding.of.type.kind === 'int') ? ', for example when' : ' when'
  if (mentioned) return `Nothing says ${questionText(of)}${situationText(situation, lead)}.`
  return isOutput(of)
    ? `No requirement says ${questionText(of)}.`
    : `No requirement says what happens when ${bindingsText([{ of, value: 1 }])}.`
}

function describeUnused(finding: Unused): string {
  if (!('of' in finding)) return `Nothing mentions the variant ${finding.variant} of ${finding.enumeration.name}.`
  const { of } = finding
  const name = of.phrase === undefined ? of.name : `${of.name} (${quoted(of.phrase)})`
  return isOutput(of) ? `Requirements depend on ${name}, but none sets it.` : `Nothing mentions the ${of.role} ${name}.`
}

const WORDING_ADVICE: Readonly<Record<Wording['fault'], string>> = {
  vague: 'Replace it with something that can be measured.',
  solution: 'Say what people should see happen, and leave the design open.',
  'statement-as-response': 'Give the name an "action" or "as" wording, and use that after "shall".',
  'action-as-condition': 'Use the name\'s "phrase" in a condition, and keep the action for after "shall".',
  'not-before-phrase': 'Put "not" after "is".',
  'negated-trigger': 'Name the event that does happen, or use "while" for a state.',
}

function describeWording({ fault, word, subject }: Wording): string {
  const where = 'id' in subject ? subject.id : `the description of ${subject.name}`
  const faults: Readonly<Record<Wording['fault'], string>> = {
    vague: 'is too vague to test',
    solution: 'names a design, not a behaviour',
    'statement-as-response': 'is a statement, where "shall" needs a verb',
    'action-as-condition': 'is an action, where a condition needs a statement',
    'not-before-phrase': 'has "not" in an awkward place',
    'negated-trigger': 'waits for something not to happen, which is no trigger',
  }
  return `In ${where}, ${quoted(word)} ${faults[fault]}.`
}

function describeTestability({ fault, words, requirement: { id } }: Testability): string {
  switch (fault) {
    case 'weak-verb':
      return `${id} says ${quoted(words)}, so no test can fail it. It was read as "shall".`
    case 'escape':
      return `${id} says ${quoted(words)}, which excuses any failure. It was read without that.`
    case 'hedge':
      return `${id} says ${quoted(words)}, which no test can pin down. It was read without that.`
    case 'several-outputs':
      return `${id} sets several outputs (${words}). One requirement for each is easier to test and to trace.`
  }
}

function describeException({ rule, exception, reason, conflict }: Exception): string {
  const clash = `${rule.id} and ${exception.id} disagree ${whenText(conflict)}`
  return reason === 'narrower'
    ? `${clash}. Is ${exception.id} meant as an exception to ${rule.id}? If so, say that in ${rule.id}.`
    : `${clash}, but one of them is only a preference. Is it meant to give way there?`
}
