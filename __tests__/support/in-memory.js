import { entryKindOf } from '../../src/review/change.js'
import { scopeOf } from '../../src/review/marker.js'
import { DEFAULT_PATHS, parseFailOn, parsePaths } from '../../src/review/policy.js'
import { linksInto } from '../../src/review/render/links.js'
import { COMMENT_BYTES, summaryText } from '../../src/review/render/summary.js'
import { reviewChange } from '../../src/review/review.js'
import { planThreads } from '../../src/review/threads.js'
import { verdictOf } from '../../src/review/verdict.js'
import { Git } from './github/git.js'

/** Reviews a change from `base` to `head`, each given as files by path, with no server and no process. */
export async function reviewOf(base, head, { failOn = 'all', onlyNew = false, limits } = {}) {
  const git = new Git()
  const [before, after] = [base, head].map((files) => {
    const commit = git.commit('main', files)
    const entries = [...git.filesOf(commit)].map(([path, { mode, sha, size }]) => [
      path,
      { kind: entryKindOf(mode), id: sha, size },
    ])
    return { commit, entries: new Map(entries) }
  })
  const readBlobs = async (entries) => new Map(entries.map(({ id }) => [id, git.blobs.get(id)]))
  const change = { base: before, head: after, judged: after, everySpec: false, diffs: new Map(), readBlobs }
  const review = await reviewChange(
    change,
    { isSpec: parsePaths(DEFAULT_PATHS), failOn: parseFailOn(failOn), onlyNew },
    limits,
  )

  const verdict = verdictOf(review)
  const name = 'EARS review'
  const links = linksInto('https://github.example/acme/shop', review.lines)
  return {
    ...review,
    verdict,
    summary: summaryText(review, verdict, { name, links, bytes: COMMENT_BYTES }),
    plan: (threads = [], maxComments = 20) =>
      planThreads(review, threads, { scope: scopeOf(name), links, maxComments }),
  }
}

/** The threads that are there once a plan's new ones are posted. */
export function posted({ create }) {
  return create.map(({ path, lines, body, answers = [] }, id) => ({
    id,
    commentId: id,
    path,
    line: lines?.endLine,
    body,
    state: 'open',
    hasReplies: false,
    answers: answers.map((it) => ({ body: it })),
  }))
}
