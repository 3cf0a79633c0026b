/** What `lint --ask-model` adds. It is imported only then, since it brings in the search index and the schemas. */
import { INTENT_TIMEOUT_SECONDS, LARGE_MODEL, describeUsage } from '../assist/model.js'
import { describeOpinion } from '../assist/opinion-words.js'
import { askOpinions, type Opinion, type Opinions } from '../assist/opinion.js'
import { requirementEntry } from '../checks/entries.js'
import { counted } from '../common/text.js'
import { fileJson } from '../explain/json.js'
import { plain, type Palette } from '../explain/terminal.js'
import { relationsOf } from '../lint/relations.js'
import { analysesIn, plainRulesIn, type FileResult } from '../lint/result.js'
import type { WarningEntry } from '../model/reports.js'
import type { Invocation } from './command.js'
import { secondsOf } from './limits.js'
import { modelOf, openModel } from './model.js'

export async function opinionsOn(results: readonly FileResult[], invocation: Invocation): Promise<Opinions> {
  const model = modelOf(invocation, 'model', LARGE_MODEL)
  const ask = await openModel(invocation, secondsOf(invocation, 'timeout', INTENT_TIMEOUT_SECONDS))
  const analyses = analysesIn(results)
  const specs = analyses.map(({ spec }) => spec)
  const reported = analyses.flatMap(({ findings, warnings }) => [...findings, ...warnings])
  return askOpinions(relationsOf(specs.flatMap(plainRulesIn), specs, reported), ask, model)
}

/** The report of `lint --json`, with each opinion among the warnings of its file. */
export function jsonWithOpinions(results: readonly FileResult[], { opinions, usage, ...rest }: Opinions): object {
  const files = results.map((result) => {
    const report = fileJson(result)
    const own = opinions.filter(({ members }) => members[1].place.path === result.path)
    return 'warnings' in report ? { ...report, warnings: [...report.warnings, ...own.map(entryOf)] } : report
  })
  const whole = files.length === 1 ? files[0] : { ok: files.every(({ ok }) => ok), files }
  return { ...whole, opinions: { ...rest, tokenUsage: usage } }
}

export function opinionLines({ opinions, judged, errors, model, usage }: Opinions, palette: Palette): string[] {
  const lines = opinions.map((opinion) => {
    const { path, line } = opinion.members[1].place
    return `${palette.bold(plain(`${path}:${line}:1`))}: ${palette.yellow('warning (question)')}: ${plain(entryOf(opinion).text)}`
  })
  const tally = `${model} read ${counted(judged, 'pair')} of related rules, and has ${counted(opinions.length, 'question')}.`
  const failures = errors.map((error) => `Some pairs were not read. ${error}`)
  return ['', ...lines, ...[`${tally} ${describeUsage(usage)}`, ...failures].map(plain)]
}

function entryOf(opinion: Opinion): WarningEntry & { readonly opinion: true } {
  const [first, own] = opinion.members
  const { path, line } = own.place
  const other = first.place.path === path ? first : { ...first, id: `${first.place.path}#${first.id}` }
  return {
    kind: 'question',
    line,
    text: describeOpinion(opinion, [other.id, own.id]),
    requirements: [other, own].map((member) => requirementEntry(member, path)),
    opinion: true,
  }
}
