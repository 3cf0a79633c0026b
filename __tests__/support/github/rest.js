// The REST endpoints that the stand-in serves. Each is named by its path in GitHub's OpenAPI description.
import { demand, found, Refusal } from './refusal.js'

const MOST_LISTED_FILES = 3000
const MOST_COMPARED_FILES = 300
const MOST_REVIEW_COMMENTS = 30
const MOST_ANNOTATIONS = 50
const LONGEST_CHECK_SUMMARY = 65_535

const pullOf = ({ github, params }) => found(github.pulls[(params.pull_number ?? params.issue_number) - 1])

function fileJson(github, { path, sha, status, previous, hunks }) {
  const patch = hunks.map(({ text }) => text).join('')
  const hasPatch = patch !== '' && patch.length <= github.largestPatch
  return { filename: path, sha, status, previous_filename: previous, patch: hasPatch ? patch.slice(0, -1) : undefined }
}

function diffOf(github, base, head) {
  if (!github.makesDiffs) throw new Refusal(422, 'Server Error: Sorry, this diff is taking too long to generate.')
  return github.git.diff(base, head)
}

function getTree({ github, params, query }) {
  const { trees, commits } = github.git
  const sha = commits.get(params.tree_sha)?.tree ?? params.tree_sha
  const list = (id, prefix) =>
    found(trees.get(id)).flatMap((entry) => {
      const path = prefix + entry.path
      return [{ ...entry, path }, ...(entry.type === 'tree' && query.recursive ? list(entry.sha, `${path}/`) : [])]
    })
  const entries = list(sha, '')
  return { sha, tree: entries.slice(0, github.largestTree), truncated: entries.length > github.largestTree }
}

function createReview(request) {
  const { github, body } = request
  const pull = pullOf(request)
  demand(body.event === 'COMMENT' && body.body && github.git.commits.has(body.commit_id), 'event, body or commit_id')
  demand(body.comments.length <= MOST_REVIEW_COMMENTS, 'too many comments')
  demand(!body.comments.some((comment) => 'subject_type' in comment), 'subject_type is not a field of a review')
  pull.threads.push(...body.comments.map((comment) => pull.draftThread(github.viewer, body.commit_id, comment)))
  pull.reviews.push({ id: github.nextId(), ...body })
  return pull.reviews.at(-1)
}

function createReviewComment(request) {
  const pull = pullOf(request)
  pull.threads.push(pull.draftThread(request.github.viewer, request.body.commit_id, request.body))
  return pull.threads.at(-1).comments[0]
}

function createReply(request) {
  const pull = pullOf(request)
  const { comments } = found(pull.threads.find((it) => it.comments[0].id === Number(request.params.comment_id)))
  comments.push(pull.newComment(request.github.viewer, request.body.body))
  return comments.at(-1)
}

/** As on GitHub, a token that may write can change anybody's comment. It is for the bot not to. */
function findComment({ github, params }, listsOf) {
  const places = github.pulls.flatMap((pull) =>
    listsOf(pull).flatMap((list) => list.map((comment) => ({ pull, list, comment }))),
  )
  return found(places.find(({ comment }) => comment.id === Number(params.comment_id)))
}
const reviewComments = (pull) => pull.threads.map(({ comments }) => comments)
const issueComments = (pull) => [pull.issueComments]

const editIn = (listsOf) => (request) => {
  const { pull, comment } = findComment(request, listsOf)
  return Object.assign(comment, { body: pull.newComment(comment.user, request.body.body).body })
}

function deleteReviewComment(request) {
  const { pull, list, comment } = findComment(request, reviewComments)
  list.splice(list.indexOf(comment), 1)
  pull.threads = pull.threads.filter(({ comments }) => comments.length > 0)
}

function writeCheck(run, { output: { annotations = [], ...output }, ...fields }) {
  demand(Buffer.byteLength(output.summary) <= LONGEST_CHECK_SUMMARY, 'summary is too long')
  demand(annotations.length <= MOST_ANNOTATIONS, 'too many annotations')
  return Object.assign(run, fields, { output, annotations: [...run.annotations, ...annotations] })
}

function createCheck({ github, body }) {
  demand(github.git.commits.has(body.head_sha), 'no commit found for head_sha')
  github.checkRuns.push(writeCheck({ id: github.nextId(), annotations: [] }, body))
  return github.checkRuns.at(-1)
}

/** Each is `[permission, handler]`. An array that a handler returns is served in pages. */
export const ROUTES = {
  'GET /git/blobs/{file_sha}': [
    'contents',
    ({ github, params }) => {
      const bytes = found(github.git.blobs.get(params.file_sha))
      const content = bytes.toString('base64').replace(/.{60}/g, '$&\n')
      return { sha: params.file_sha, size: bytes.length, encoding: 'base64', content }
    },
  ],
  'GET /git/trees/{tree_sha}': ['contents', getTree],
  'GET /git/commits/{commit_sha}': [
    'contents',
    ({ github, params }) => {
      const { sha, tree, parents } = found(github.git.commits.get(params.commit_sha))
      return { sha, tree: { sha: tree }, parents: parents.map((parent) => ({ sha: parent })) }
    },
  ],
  'GET /git/ref/{ref}': [
    'contents',
    ({ github, params }) => {
      const [, number, branch] = found(/^(?:pull\/(\d+)\/merge|heads\/(.+))$/.exec(params.ref))
      const sha = found(branch ? github.git.branches.get(branch) : github.pulls[number - 1]?.testMerge)
      return { ref: `refs/${params.ref}`, object: { type: 'commit', sha } }
    },
  ],
  'GET /commits': [
    'contents',
    ({ github, query }) => github.git.history(found(github.git.resolve(query.sha))).map((sha) => ({ sha })),
  ],
  'GET /compare/{basehead}': [
    'contents',
    ({ github, params }) => {
      const [base, head] = params.basehead.split('...').map((ref) => found(github.git.resolve(ref)))
      const sha = github.git.mergeBase(base, head)
      if (!sha) throw new Refusal(404, 'No common ancestor')
      const files = diffOf(github, base, head).slice(0, MOST_COMPARED_FILES)
      return { merge_base_commit: { sha }, files: files.map((file) => fileJson(github, file)) }
    },
  ],
  'GET /pulls/{pull_number}': [
    'pull-requests',
    (request) => {
      const { number, state, locked, head, knownBase, testMerge } = pullOf(request)
      const mergeable = request.github.makesTestMerges ? testMerge !== undefined : null
      const merge = request.github.namesTestMerge ? { merge_commit_sha: testMerge ?? null } : {}
      return { number, state, locked, head: { sha: head }, base: { sha: knownBase }, mergeable, ...merge }
    },
  ],
  'GET /pulls/{pull_number}/files': [
    'pull-requests',
    (request) =>
      diffOf(request.github, pullOf(request).base, pullOf(request).head)
        .slice(0, MOST_LISTED_FILES)
        .map((file) => fileJson(request.github, file)),
  ],
  'POST /pulls/{pull_number}/reviews': ['pull-requests', createReview],
  'POST /pulls/{pull_number}/comments': ['pull-requests', createReviewComment],
  'POST /pulls/{pull_number}/comments/{comment_id}/replies': ['pull-requests', createReply],
  'PATCH /pulls/comments/{comment_id}': ['pull-requests', editIn(reviewComments)],
  'DELETE /pulls/comments/{comment_id}': ['pull-requests', deleteReviewComment],
  'GET /issues/{issue_number}/comments': ['pull-requests', (request) => pullOf(request).issueComments],
  'POST /issues/{issue_number}/comments': [
    'pull-requests',
    (request) => {
      const pull = pullOf(request)
      pull.issueComments.push(pull.newComment(request.github.viewer, request.body.body))
      return pull.issueComments.at(-1)
    },
  ],
  'PATCH /issues/comments/{comment_id}': ['pull-requests', editIn(issueComments)],
  'POST /check-runs': ['checks', createCheck],
  'PATCH /check-runs/{check_run_id}': [
    'checks',
    ({ github, params, body }) =>
      writeCheck(found(github.checkRuns.find(({ id }) => id === Number(params.check_run_id))), body),
  ],
  'GET /commits/{ref}/check-runs': [
    'checks',
    ({ github, params, query }) => {
      const runs = github.checkRuns.filter(({ head_sha, name }) => head_sha === params.ref && name === query.check_name)
      return { total_count: runs.slice(-1).length, check_runs: runs.slice(-1) }
    },
  ],
}
