/** A language model's reading of a change. Import it only when one is asked, since it brings in the index and the schemas. */
import type { KeptAnswer } from '../assist/opinions/answers.js'
import { corpusOf } from '../assist/opinions/corpus.js'
import type { Citation, Opinion } from '../assist/opinions/opinion.js'
import { readWithModel, type ModelReader } from '../assist/opinions/read.js'
import { headlineOf, situationOf } from '../assist/opinions/report.js'
import { rewriteOf } from '../assist/opinions/rewrite.js'
import { titleOf } from '../assist/opinions/sections.js'
import { blocks, fence, table } from '../explain/markdown.js'
import { analysesIn, specsOf } from '../lint/result.js'
import { ownId } from '../model/clauses.js'
import type { Spec } from '../model/spec.js'
import type { Advisory, ModelRemark } from './advisory.js'
import { isNameless } from './identity.js'
import type { Policy } from './policy.js'
import { prose, waiverHint, type SourceLinks } from './render/links.js'
import type { Review } from './review.js'
import { specsIn } from './scope.js'
import { suggestionOf, type Suggestion } from './suggestion.js'
import { opinionBlocks } from './verdict.js'
import { specAt } from './versions.js'

/** `earlier` are the answers of earlier runs. Only what they do not cover is asked. */
export async function withModelReading(review: Review, reader: ModelReader, earlier?: KeptAnswer[]): Promise<Review> {
  const now = specsOf(analysesIn(review.results))
  const specs = now.some(({ inferred }) => inferred) ? [...now, ...otherSpecsOf(review)] : []
  const reported = [...review.findings, ...review.warnings].map(({ item }) => item)
  const corpus = corpusOf(specs, { now, before: review.earlier })
  return { ...review, modelReading: await readWithModel(corpus, reported, reader, earlier) }
}

/** The word rules have read some of them already, but pass over a file that is all prose. */
function otherSpecsOf(review: Review): Spec[] {
  const affected = new Set(review.results.map(({ path }) => path))
  const known = new Map(review.neighbours.read.map((spec) => [spec.path, spec]))
  const others = specsIn(review.change.judged, review.policy).filter((path) => !affected.has(path))
  return others.flatMap((path) => known.get(path) ?? specAt(path, review) ?? [])
}

export function advisoryOnOpinions({ modelReading, lines, policy }: Review, links: SourceLinks): Advisory {
  const remarks = (modelReading?.opinions ?? []).map((opinion): ModelRemark => {
    const [{ block, place }] = opinion.sides
    const rows = block.lines.map((_, at) => ({ ...place, line: block.place.line + at, endLine: block.place.line + at }))
    return {
      path: place.path,
      key: opinion.key,
      places: [place, ...rows],
      suggest: () => {
        const edit = rewriteOf(opinion)
        return edit && suggestionOf(place.path, edit, lines)
      },
      text: (suggestion) => opinionText(opinion, policy, links, suggestion),
    }
  })
  return { topic: 'opinion', subjects: remarks, remarks }
}

function opinionText(opinion: Opinion, policy: Policy, links: SourceLinks, suggestion?: Suggestion): string {
  const [own, other] = opinion.sides
  const rows = opinion.sides.map((side) => {
    const where = links.to(side.place, own.place.path)
    return [[prose(idOf(side)), where].filter(Boolean).join(', '), prose(side.sentence), prose(side.quote)]
  })
  const heading = other.block.headings.map(titleOf).at(-1)?.replace(/,.*/, '')
  const name = idOf(other) || (heading ?? `L${other.block.place.line}`)
  const waiver = waiverHint('question', own.place, other.place, name)
  return blocks(
    `**${headlineOf(opinion)}**`,
    table(['', 'says', 'the words at issue'], rows),
    `For example: ${prose(situationOf(opinion))}`,
    `**Which should win?** Change the one that should give way.${suggestion ? ' The model suggests this wording, which nothing has checked.' : ''}`,
    suggestion && fence(suggestion.text, 'suggestion'),
    `<sub>A language model wrote this, and it can be wrong. ${opinionBlocks(opinion, policy) ? 'It blocks the merge. If both are right,' : 'It does not block the merge. If both are right, resolve this thread, or'} put this under the passage: ${waiver}</sub>`,
  )
}

function idOf({ requirement }: Citation): string {
  return requirement && !isNameless(requirement) ? ownId(requirement) : ''
}
