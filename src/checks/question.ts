import type { Question } from '../analysis/findings.js'
import { listText, quoted } from '../common/text.js'
import { none, type WarningCheck } from './check.js'

export const question: WarningCheck<Question> = {
  heading: 'Questions',
  meaning: 'Two requirements that probably disagree.',
  warnings: ({ questions }) => questions,
  describe: (item) =>
    [differenceOf(item), DOUBTS[item.doubt ?? 'none'], QUESTIONS[item.ground]].filter(Boolean).join(' '),
  members: ({ members }) => members,
  details: none,
  waivedUnder: ({ members }) => members,
}

const DOUBTS: Readonly<Record<NonNullable<Question['doubt']> | 'none', string>> = {
  none: '',
  files: '',
  headings: 'Only their headings or labels set them apart.',
  states: 'They have the same trigger, and nothing says that their other conditions never hold together.',
  units: 'That depends on whether a KB is 1,000 bytes or 1,024.',
}

const QUESTIONS: Readonly<Record<Question['ground'], string>> = {
  opposed: 'Can both be kept?',
  values: 'Which one is meant?',
  amounts: 'Which one is meant?',
  only: 'Is that allowed?',
  copy: 'Is one of them out of date?',
}

function differenceOf({ members: [other, own], differs: [theirs, ours], shared, ground, doubt }: Question): string {
  const difference = `${own.id} says ${inQuotes(ours)} where ${other.id} says ${inQuotes(theirs)}`
  if (ground === 'copy') return `${difference}, and the rest is the same.`
  if (doubt) return `${difference}, and the two cannot both hold in one situation.`
  const telling = shared.filter((word) => !ours.includes(word) || !theirs.includes(word))
  return `${difference}, and both speak of ${listText((telling.length > 0 ? telling : shared).map(inQuotes), 'and') || 'the same action'}.`
}

function inQuotes(text: string): string {
  return quoted(text.replace(/^["“']([^"“”']*)["”']$/, '$1'))
}
