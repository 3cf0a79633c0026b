import type { Citation, Opinion } from '../../assist/opinions/opinion.js'
import { headlineOf, situationOf } from '../../assist/opinions/report.js'
import { titleOf } from '../../assist/opinions/sections.js'
import { blocks, code, fence, table } from '../../explain/markdown.js'
import { ownId } from '../../model/clauses.js'
import { isNameless } from '../identity.js'
import type { Suggestion } from '../suggestion.js'
import { prose, type SourceLinks } from './links.js'

interface OpinionSetting {
  readonly links: SourceLinks
  readonly suggestion: Suggestion | undefined
  readonly blocks: boolean
}

export function opinionText(opinion: Opinion, setting: OpinionSetting): string {
  const { links, suggestion } = setting
  const [own, other] = opinion.sides
  const rows = opinion.sides.map((side) => {
    const where = links.to(side.place, own.place.path)
    return [[prose(idOf(side)), where].filter(Boolean).join(', '), prose(side.sentence), prose(side.quote)]
  })
  const file = other.place.path === own.place.path ? '' : `${other.place.path}#`
  const heading = other.block.headings.map(titleOf).at(-1)?.replace(/,.*/, '')
  const waiver = code(
    `- waive: question with ${file}${idOf(other) || (heading ?? `L${other.block.place.line}`)}, REASON`,
  )
  return blocks(
    `**${headlineOf(opinion)}**`,
    table(['', 'says', 'the words at issue'], rows),
    `For example: ${prose(situationOf(opinion))}`,
    `**Which should win?** Change the one that should give way.${suggestion ? ' The model suggests this wording, which nothing has checked.' : ''}`,
    suggestion && fence(suggestion.text, 'suggestion'),
    `<sub>A language model wrote this, and it can be wrong. ${setting.blocks ? 'It blocks the merge. If both are right,' : 'It does not block the merge. If both are right, resolve this thread, or'} put this under the passage: ${waiver}</sub>`,
  )
}

function idOf({ requirement }: Citation): string {
  return requirement && !isNameless(requirement) ? ownId(requirement) : ''
}
