import type { Judgement, OpenGuarantee, VacuousGuarantee } from '../analysis/findings.js'
import { bindingsText, idsText } from '../model/clauses.js'
import { namesOf, rangeOf } from '../model/expression.js'
import type { GuaranteeEntry } from '../model/reports.js'
import type { Binding } from '../model/spec.js'
import type { BlockingCheck } from './check.js'
import { headlineOf } from './conflict/words.js'
import { namedValues, requirementEntry } from './entries.js'
import { storyEntries, storyText, storyWords, type StoryWords } from './story.js'

export const guarantee: BlockingCheck<OpenGuarantee, VacuousGuarantee> = {
  heading: 'Guarantees',
  meaning: 'A guarantee that the requirements do not prove.',
  failOn: 'guarantees',
  findings: ({ guarantees }) => guarantees.filter((judgement) => judgement.status === 'open'),
  warnings: ({ guarantees }) => guarantees.filter((judgement) => judgement.status === 'vacuous'),
  describe: describeJudgement,
  advise: ({ guarantee: { id }, story }) =>
    `${story?.trap ? 'Add a requirement that leads on from there' : 'Add or tighten a requirement that rules this out'}, or change ${id} if it promises too much.`,
  members: (item) => [item.guarantee],
  details: ({ status }) => [status],
  waivedUnder: (item) => [item.guarantee],
  json: ({ guarantees, spec }) => ({ guarantees: guarantees.map((judgement) => guaranteeEntry(judgement, spec.path)) }),
  ownsWarnings: true,
}

/** Up to this many names, a counterexample is told whole. */
const MOST_VALUES_TOLD = 8

export function describeJudgement(judgement: Judgement): string {
  const { id } = judgement.guarantee
  switch (judgement.status) {
    case 'proven':
      if (judgement.isOverStories) return `${id} holds in every story.`
      if (judgement.by.length === 0) return `${id} holds whatever the requirements say.`
      return `${id} is proven by ${idsText(judgement.by)}.`
    case 'open':
      return `${id} is not guaranteed. ${storyText(breachWords(judgement))}`
    case 'vacuous':
      if (!judgement.conflict) return `${id} holds only because its condition never arises.`
      return `${id} holds only because the requirements conflict there: ${headlineOf(judgement.conflict.members)}.`
  }
}

/** What breaks it: a story, or one scenario. */
export function breachWords(open: OpenGuarantee, lead = 'The requirements allow this'): StoryWords {
  if (open.story) return storyWords(open.story, `${lead} story:`)
  return { lead: `${lead}: ${counterexampleText(open)}.`, steps: [], ending: undefined }
}

function counterexampleText({ guarantee, counterexample }: OpenGuarantee): string {
  const own = new Set(namesOf([guarantee]))
  const telling = counterexample.filter(({ of }) => own.has(of))
  // In a large spec most names have nothing to do with it, and those keep their least value.
  const isTold = ({ of, value }: Binding): boolean =>
    counterexample.length <= MOST_VALUES_TOLD || value !== rangeOf(of).min
  const others = counterexample.filter((binding) => !own.has(binding.of) && isTold(binding))
  const setting = others.length > 0 ? ` (while ${bindingsText(others)})` : ''
  return (bindingsText(telling) || 'anything at all') + setting
}

function guaranteeEntry(judgement: Judgement, home: string): GuaranteeEntry {
  return {
    ...requirementEntry(judgement.guarantee, home),
    status: judgement.status,
    by: judgement.status === 'proven' ? judgement.by.map(({ id }) => id) : [],
    counterexample: judgement.status === 'open' ? namedValues(judgement.counterexample) : [],
    ...(judgement.status === 'open' && judgement.story && { story: storyEntries(judgement.story) }),
    text: describeJudgement(judgement),
  }
}
