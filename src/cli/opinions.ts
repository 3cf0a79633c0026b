/** What `lint --ask-model` adds. It is imported only then, since it brings in the search index and the schemas. */
import { corpusOf } from '../assist/opinions/corpus.js'
import { readWithModel, type ModelReader } from '../assist/opinions/read.js'
import { modelReadingJson, opinionLines, withOpinions } from '../assist/opinions/report.js'
import { fileJson, filesJson } from '../explain/json.js'
import { analysesIn, specsOf, type FileResult } from '../lint/result.js'
import { paletteFor } from './output.js'

/** Every line counts as changed. The `json` is the whole report, and the `lines` follow those of the lint. */
export async function opinionsOn(
  results: readonly FileResult[],
  reader: ModelReader,
): Promise<{ readonly json: object; readonly lines: readonly string[] }> {
  const analyses = analysesIn(results)
  const reported = analyses.flatMap(({ findings, warnings }) => [...findings, ...warnings])
  const reading = await readWithModel(corpusOf(specsOf(analyses)), reported, reader)
  const files = results.map((result) => withOpinions(fileJson(result), reading))
  const json = { ...filesJson(files), opinions: modelReadingJson(reading) }
  return { json, lines: opinionLines(reading, paletteFor(process.stdout)) }
}
