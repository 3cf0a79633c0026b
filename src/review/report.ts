import { modelReadingJson, opinionEntry, withOpinions } from '../assist/opinions/report.js'
import { describe, isDisagreement, membersOf } from '../checks/items.js'
import { fileJson } from '../explain/json.js'
import type { Tracked } from './comparison.js'
import type { Review } from './review.js'
import { blocks, opinionBlocks, type Verdict } from './verdict.js'

/** The review as JSON. `files` is what `lint --json` gives for each, and lines are those of the judged commit. */
export function reportOf(review: Review, verdict: Verdict): object {
  const { change, policy, findings, fixed, results, modelReading } = review
  const { commit: judged, mergedWith } = change.judged
  const judgedJson = (it: Tracked): object => ({ ...trackedJson(it), new: it.isNew, blocks: blocks(it, policy) })
  const opinions = (modelReading?.opinions ?? []).map((opinion) => {
    const entry = opinionEntry(opinion)
    const ids = entry.requirements?.map(({ id }) => id)
    return { ...entry, path: opinion.sides[0].place.path, ids, new: true, blocks: opinionBlocks(opinion, policy) }
  })
  return {
    ...verdictJson(verdict),
    commits: { head: change.head.commit, base: change.base?.commit ?? null, judged, mergedWith },
    findings: findings.map(judgedJson),
    questions: [...review.warnings.filter(({ item }) => isDisagreement(item)).map(judgedJson), ...opinions],
    fixed: fixed.map(trackedJson),
    files: results.map(fileJson).map((file) => (modelReading ? withOpinions(file, modelReading) : file)),
    opinions: modelReading && modelReadingJson(modelReading),
  }
}

export function failureReport(verdict: Verdict, error: string): object {
  return { ...verdictJson(verdict), error, findings: [], questions: [], fixed: [], files: [] }
}

function verdictJson({ lintExitCode, passes, conclusion, title }: Verdict): object {
  return { ok: lintExitCode === 0, passes, conclusion, title }
}

function trackedJson({ item }: Tracked): object {
  const { path, line } = item.place
  return { kind: item.kind, path, line, ids: membersOf(item).map(({ id }) => id), text: describe(item) }
}
