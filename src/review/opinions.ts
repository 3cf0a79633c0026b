/** A language model's reading of a change. Import it only when one is asked, since it brings in the index and the schemas. */
import { type Limits } from '../analysis/deadline.js'
import type { KeptAnswer } from '../assist/opinions/answers.js'
import { corpusOf } from '../assist/opinions/corpus.js'
import { readWithModel, type ModelReader } from '../assist/opinions/read.js'
import { rewriteOf } from '../assist/opinions/rewrite.js'
import { analysesIn } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import type { Advisory } from './advisory.js'
import { specAt } from './neighbours.js'
import type { SourceLinks } from './render/links.js'
import { opinionText } from './render/opinion.js'
import type { Review } from './review.js'
import { specsIn } from './scope.js'
import { suggestionOf } from './suggestion.js'
import { opinionBlocks } from './verdict.js'

/** `earlier` are the answers of earlier runs. Only what they do not cover is asked. */
export async function withModelReading(
  review: Review,
  reader: ModelReader,
  limits: Limits,
  earlier: readonly KeptAnswer[] = [],
): Promise<Review> {
  const now = analysesIn(review.results).map(({ spec }) => spec)
  const specs = now.some(({ inferred }) => inferred) ? [...now, ...otherSpecsOf(review, limits)] : []
  const reported = [...review.findings, ...review.warnings].map(({ item }) => item)
  const corpus = corpusOf(specs, { now, before: review.earlier })
  return { ...review, modelReading: await readWithModel(corpus, reported, reader, earlier) }
}

/** The word rules have read some of them already, but pass over a file that is all prose. */
function otherSpecsOf(review: Review, limits: Limits): Spec[] {
  const { change, policy, results, neighbours } = review
  const [affected, known] = [
    new Set(results.map(({ path }) => path)),
    new Map(neighbours.read.map((it) => [it.path, it])),
  ]
  return specsIn(change.judged, policy).flatMap((path) =>
    affected.has(path) ? [] : (known.get(path) ?? specAt(path, review, limits) ?? []),
  )
}

export function advisoryOnOpinions({ modelReading, lines, policy }: Review, links: SourceLinks): Advisory {
  const remarks = (modelReading?.opinions ?? []).map((opinion): Advisory['remarks'][number] => {
    const [{ block, place }] = opinion.sides
    return {
      path: place.path,
      key: opinion.key,
      places: [
        place,
        ...block.lines.map((_, at) => ({ ...place, line: block.place.line + at, endLine: block.place.line + at })),
      ],
      suggest: () => {
        const edit = rewriteOf(opinion)
        return edit && suggestionOf(place.path, edit, lines)
      },
      text: (suggestion) => opinionText(opinion, { links, suggestion, blocks: opinionBlocks(opinion, policy) }),
    }
  })
  return { topic: 'opinion', subjects: remarks, remarks }
}
