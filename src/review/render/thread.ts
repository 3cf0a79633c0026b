import { breachWords } from '../../checks/guarantee.js'
import { adviceFor, describe } from '../../checks/items.js'
import { counted } from '../../common/text.js'
import { blocks, details, fence, storyBlocks } from '../../explain/markdown.js'
import { describeMend } from '../../explain/sentences.js'
import type { ThreadAnswer } from '../answers.js'
import { describeCause } from '../guarantees.js'
import { describeToAuthor } from '../questions.js'
import type { Suggestion } from '../suggestion.js'
import type { ThreadNote } from '../thread-notes.js'
import { exceptionAdvice, explanationOf, furtherQuestions, headlineOf, questionDetails, repairText } from './clash.js'
import { prose, type Audience } from './links.js'

/** GitHub takes 65,536 characters. The rest is room for the marker, and for the words that close the thread. */
const LONGEST_COMMENT = 60_000
const MOST_FOLDS = 3
const RULE = '\n\n---\n\n'

interface Wording {
  /** Says what is wrong, in a sentence. */
  readonly lead: string
  readonly rest?: string
}

interface ThreadSetting extends Audience {
  readonly isOnLines: boolean
  /** How many more findings the line has. */
  readonly leftOut: number
}

/** A comment applies one suggestion, so only the first note has its own. On a file, none can. */
export function threadText([first, ...others]: readonly [ThreadNote, ...ThreadNote[]], setting: ThreadSetting): string {
  const { isOnLines, leftOut } = setting
  const suggestion = isOnLines ? first.spot.suggestion : undefined
  const main = wordingOf(first, setting, suggestion !== undefined)
  const questions = others.flatMap((note) => (note.kind === 'question' ? note.question : []))
  // Long conflicts that differ only in the middle read the same, and saying so twice tells nobody anything.
  const more = others
    .filter(({ kind }) => kind !== 'question')
    .map((note) => wordingOf(note, setting, false))
    .filter(({ lead }, index, all) => lead !== main.lead && all.findIndex((other) => other.lead === lead) === index)
  const unsaid = leftOut + others.length - more.length - questions.length
  const ending = unsaid > 0 ? [`This line is in ${counted(unsaid, 'more finding')}: see the summary.`] : []

  const full = [
    blocks(main.lead, main.rest, suggestion && fence(suggestion.text, 'suggestion')),
    ...more.map(({ lead, rest }, at) => blocks(lead, at < MOST_FOLDS && rest && details('Example and options', rest))),
    ...(questions.length > 0 ? [furtherQuestions(questions, { ...setting, path: first.spot.path })] : []),
    ...ending,
  ].join(RULE)
  if (full.length <= LONGEST_COMMENT) return full
  return `${main.lead}${RULE}There is too much to say here. \`ears-review lint\` lists every finding on this line.`
}

function wordingOf(note: ThreadNote, setting: ThreadSetting, isSuggested: boolean): Wording {
  const { links, isOnLines } = setting
  const { path, member, suggestion } = note.spot
  const suggested = isSuggested ? suggestion?.repair : undefined
  const viewpoint = { ...setting, path, member: isOnLines ? member : undefined, suggested }
  switch (note.kind) {
    case 'explanation':
      return { lead: headlineOf(note.disagreement), rest: explanationOf(note.disagreement, viewpoint) }
    case 'question': {
      const lead = `**Do these two rules disagree?** ${prose(describeToAuthor(note.question))}`
      return { lead, rest: questionDetails(note.question, viewpoint) }
    }
    case 'pointer': {
      const { disagreement, explainedAt } = note
      const lead = `${headlineOf(disagreement)} See ${prose(explainedAt.id)}, ${links.to(explainedAt.place, path)}.`
      if (disagreement.kind === 'exception') return { lead, rest: exceptionAdvice(disagreement, viewpoint) }
      if (!suggested) return { lead }
      return { lead, rest: `${repairText(disagreement, suggested, true)} Apply only one of the suggestions.` }
    }
    case 'finding': {
      const { finding } = note
      const [where, advice] = [isOnLines ? '' : `${links.to(finding.place, path)}: `, prose(adviceFor(finding))]
      if (finding.kind !== 'guarantee' || !finding.story)
        return { lead: `${where}${prose(describe(finding))} ${advice}` }
      const rest = blocks(storyBlocks(breachWords(finding), prose), advice)
      return { lead: `${where}${prose(finding.guarantee.id)} is not guaranteed.`, rest }
    }
    case 'broken': {
      const { finding, cause } = note
      const { id, place, sentence } = finding.guarantee
      const lead = `**This change breaks the guarantee ${prose(id)}** (${links.to(place, path)}): ${prose(sentence)}`
      const story = storyBlocks(breachWords(finding, 'The requirements now allow this'), prose)
      return { lead, rest: blocks(cause && prose(describeCause(cause)), story, prose(adviceFor(finding))) }
    }
    case 'unread':
      return {
        lead: `**This line was not checked.** ${prose(describe(note.warning))}`,
        rest: 'If it is a rule, give it an id and write it as "When CONDITION, the SYSTEM shall RESPONSE." If it is not, resolve this thread.',
      }
    case 'mistake': {
      const { line, message, mends: [mend] = [] } = note.mistake
      const undeclared = `**This rule has words that are not declared:** ${prose(message)}`
      if (mend && isSuggested) return { lead: undeclared, rest: prose(describeMend(mend)) }
      const where = isOnLines ? 'this line' : links.to({ path, line, endLine: line }, path)
      return { lead: `**The file was not checked, because ${where} could not be read:** ${prose(message)}` }
    }
  }
}

export function answerText({ title, detail, text }: ThreadAnswer & Suggestion): string {
  return blocks(`**${title}** ${prose(detail)}`, fence(text, 'suggestion'))
}
