import { followLine, linesOf } from './diff.js'
import { demand, Refusal } from './refusal.js'

const LONGEST_COMMENT = 65_536
const SUGGESTION = /^(`{3,})suggestion\n([^]*?)^\1$/m

export const person = (login) => ({ login, type: 'User' })

/** One pull request: its diff, its conversation, and what people can do to them. */
export class PullRequest {
  baseBranch = 'main'
  state = 'open'
  locked = false
  /** The `base.sha` of events and answers. It lags behind the base branch, until the next push or change of base. */
  knownBase
  reviews = []
  threads = []
  issueComments = []
  #github
  #merge

  constructor(github, number, branch) {
    this.#github = github
    this.number = number
    this.branch = branch
  }

  get head() {
    return this.#github.git.resolve(this.branch)
  }

  get base() {
    return this.#github.git.resolve(this.baseBranch)
  }

  /** It is remade only for a new head or a new merge base, so a commit to the base branch leaves it as it is. */
  get testMerge() {
    const { git, makesTestMerges } = this.#github
    if (!makesTestMerges) return undefined
    if (this.#merge?.head !== this.head || this.#merge.mergeBase !== git.mergeBase(this.base, this.head))
      this.remakeTestMerge()
    return this.#merge.sha
  }

  /** As GitHub also does after 12 hours. In a stack, the first parent is the lower layer's own test merge. */
  remakeTestMerge() {
    const { git, pulls } = this.#github
    const onto = pulls.find(({ branch }) => branch === this.baseBranch)?.testMerge ?? this.base
    this.#merge = { head: this.head, mergeBase: git.mergeBase(this.base, this.head), sha: git.merge(onto, this.head) }
  }

  /** The "Update branch" button. */
  updateBranch() {
    const { git } = this.#github
    git.branches.set(this.branch, git.merge(this.head, this.base))
    this.knownBase = this.base
  }

  get openThreads() {
    return this.threads.filter(({ resolvedBy }) => !resolvedBy)
  }

  diff(commit = this.head) {
    return this.#github.git.diff(this.base, commit)
  }

  read(path) {
    return this.#github.git.read(this.head, path)
  }

  /** Threads follow their lines, and are outdated, with no line, once one of those is rewritten. */
  push(changes) {
    const before = this.head
    const { git } = this.#github
    git.commit(this.branch, changes)
    this.knownBase = this.base
    this.remakeTestMerge()
    for (const thread of this.threads.filter(({ line }) => line !== null)) {
      const [was, now] = [before, this.head].map((commit) => git.read(commit, thread.path) ?? '')
      const lines = Array.from({ length: thread.line - thread.startLine + 1 }, (_, offset) =>
        followLine(was, now, thread.startLine + offset),
      )
      const isIntact = lines.every((line, offset) => line !== null && line === lines[0] + offset)
      Object.assign(thread, isIntact ? { startLine: lines[0], line: lines.at(-1) } : { line: null, isOutdated: true })
    }
  }

  newComment(user, body) {
    if (this.locked) throw new Refusal(403, 'Unable to create comment because issue is locked.')
    demand(body?.length > 0 && body.length <= LONGEST_COMMENT, 'body is empty or too long')
    return { id: this.#github.nextId(), user, body }
  }

  /** Checks a review comment as GitHub does, and returns its thread without adding it. */
  draftThread(user, commit, { path, body, line, start_line: startLine, side, start_side: startSide, subject_type }) {
    const file = this.diff(commit).find((change) => change.path === path)
    demand(file, 'path is not part of the diff')
    const thread = {
      id: `PRRT_${this.#github.nextId()}`,
      path,
      isOutdated: false,
      comments: [this.newComment(user, body)],
    }
    if (subject_type === 'file') return { ...thread, line: null, isOnFile: true }

    demand(side === 'RIGHT' && (startLine === undefined || startSide === 'RIGHT'), 'side must be given')
    demand(startLine === undefined || startLine < line, 'start_line must precede the end line')
    const hunks = this.#github.refusesLinesIn(path) ? [] : file.hunks
    demand(
      hunks.some(({ first, last }) => first <= (startLine ?? line) && line <= last),
      'line must be part of the diff',
    )
    return { ...thread, line, startLine: startLine ?? line }
  }

  comment(login, body) {
    this.issueComments.push(this.newComment(person(login), body))
  }

  startThread(login, path, line, body) {
    this.threads.push(this.draftThread(person(login), this.head, { path, line, body, side: 'RIGHT' }))
  }

  reply(thread, login, body) {
    thread.comments.push(this.newComment(person(login), body))
  }

  resolve(thread, login) {
    thread.resolvedBy = person(login)
  }

  /** The "Commit suggestion" button of a comment or reply. The new lines end as the ones they replace did. */
  applySuggestion({ path, startLine, line, comments }, position = 0) {
    const hunks = this.diff().flatMap((file) => (file.path === path ? file.hunks : []))
    if (hunks.some(({ afterDeleted }) => afterDeleted.some((next) => startLine < next && next <= line)))
      throw new Error('Applying suggestions on deleted lines is not supported.')
    const lines = linesOf(this.read(path))
    const ending = lines[line - 1].endsWith('\r\n') ? '\r\n' : '\n'
    lines.splice(startLine - 1, line - startLine + 1, suggestionIn(comments[position].body).replaceAll('\n', ending))
    this.push({ [path]: lines.join('') })
  }
}

export function suggestionIn(body) {
  return SUGGESTION.exec(body)?.[2]
}
