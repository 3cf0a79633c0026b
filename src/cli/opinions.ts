/** What `lint --ask-model` adds. It is imported only then, since it brings in the search index and the schemas. */
import { corpusOf } from '../assist/opinions/corpus.js'
import type { Opinion } from '../assist/opinions/opinion.js'
import { readWithModel, type ModelReader, type ModelReading } from '../assist/opinions/read.js'
import {
  describeModelReading,
  describeUnread,
  headlineOf,
  modelReadingJson,
  situationOf,
  withOpinions,
} from '../assist/opinions/report.js'
import { rewriteOf } from '../assist/opinions/rewrite.js'
import { oneLine } from '../common/text.js'
import { fileJson, filesJson } from '../explain/json.js'
import { plain, type Palette } from '../explain/terminal.js'
import { analysesIn, type FileResult } from '../lint/result.js'
import type { Place } from '../markdown/place.js'

/** Every line counts as changed. */
export function opinionsOn(results: readonly FileResult[], reader: ModelReader): Promise<ModelReading> {
  const analyses = analysesIn(results)
  const reported = analyses.flatMap(({ findings, warnings }) => [...findings, ...warnings])
  return readWithModel(corpusOf(analyses.map(({ spec }) => spec)), reported, reader)
}

export function jsonWithOpinions(results: readonly FileResult[], reading: ModelReading): object {
  const files = results.map((result) => withOpinions(fileJson(result), reading))
  return { ...filesJson(files), opinions: modelReadingJson(reading) }
}

export function opinionLines(reading: ModelReading, { bold, yellow }: Palette): string[] {
  const warning = ({ path, line }: Place, kind: string, words: string): string =>
    `${bold(plain(`${path}:${line}:1`))}: ${yellow(`warning (${kind})`)}: ${plain(words)}`
  const linesOf = (opinion: Opinion): string[] => {
    const rewrite = rewriteOf(opinion)
    const details = [
      ...opinion.sides.map(({ place, quote }) => `${place.path}:${place.line}: "${quote}"`),
      `For example: ${situationOf(opinion)}`,
      ...(rewrite ? [`The model would write: ${oneLine(rewrite.text)}`] : []),
    ]
    const head = warning(opinion.sides[0].place, 'question', headlineOf(opinion))
    return [head, ...details.map((it) => `  ${plain(it)}`), '']
  }
  // A reason is told once for each file, at its first section.
  const unread = new Map(reading.unread.toReversed().map((it) => [it.place.path + it.reason, it]))
  return [
    '',
    ...reading.opinions.flatMap(linesOf),
    ...[...unread.values()].reverse().map(({ place, reason }) => warning(place, 'unread', describeUnread(reason))),
    plain(describeModelReading(reading)),
  ]
}
