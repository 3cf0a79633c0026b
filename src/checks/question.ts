import type { Question } from '../analysis/findings.js'
import { quoted } from '../common/text.js'
import type { WarningCheck } from './check.js'

export const question: WarningCheck<Question> = {
  heading: 'Questions',
  meaning: 'Two requirements that probably disagree.',
  warnings: ({ questions }) => questions,
  describe: describeQuestion,
  members: ({ members }) => members,
  waivedUnder: ({ members }) => members,
}

const CLASH = 'and the two cannot both hold in one situation.'

const ENDINGS: Readonly<Record<Question['reason'], string>> = {
  files: `${CLASH} Which one is meant?`,
  headings: `${CLASH} Only their headings or labels set them apart. Are they about different things?`,
  states: `${CLASH} They have the same trigger. Can their other conditions hold together?`,
  units: `${CLASH} That depends on whether a KB is 1,000 bytes or 1,024. Which is meant?`,
  context: `${CLASH} Do the words around them make them about different things?`,
  copy: 'and the rest is the same. Is one of them out of date?',
}

function describeQuestion({ members: [other, own], differs: [theirs, ours], reason }: Question): string {
  return `${own.id} says ${inQuotes(ours)} where ${other.id} says ${inQuotes(theirs)}, ${ENDINGS[reason]}`
}

function inQuotes(text: string): string {
  return quoted(text.replace(/^["“']([^"“”']*)["”']$/, '$1'))
}
