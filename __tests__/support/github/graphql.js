// Enough of GraphQL to answer any query over the objects below with exactly the fields that it selects.

class GraphqlError extends Error {
  constructor(type, message) {
    super(message)
    this.type = type
  }
}

const actorOf = ({ login, type }) => ({ __typename: type, login: login.replace(/\[bot\]$/, '') })

const isRecognised = (github, { type }) => type === 'User' || github.takesBotsForUsers

function blobNode(github, oid) {
  const bytes = github.git.blobs.get(oid)
  if (!bytes) return null
  return { text: bytes.includes(0) ? null : bytes.subarray(0, github.longestBlobText).toString() }
}

function connection(items, { first, after }) {
  if (!(first >= 1 && first <= 100)) throw new GraphqlError('EXCESSIVE_PAGINATION', '`first` must be from 1 to 100')
  const end = Number(after ?? 0) + first
  return { nodes: items.slice(end - first, end), pageInfo: { hasNextPage: end < items.length, endCursor: String(end) } }
}

function threadNode(github, { id, path, line, isOutdated, resolvedBy, comments }) {
  const nodes = comments.map((comment) => ({
    fullDatabaseId: String(comment.id),
    body: comment.body,
    author: actorOf(comment.user),
    viewerDidAuthor: comment.user.login === github.viewer.login && isRecognised(github, comment.user),
  }))
  return {
    id,
    path,
    line,
    isOutdated,
    resolvedBy: resolvedBy && isRecognised(github, resolvedBy) ? resolvedBy : null,
    isResolved: !!resolvedBy,
    comments: (page) => connection(nodes, page),
  }
}

function rootOf(github) {
  const pullRequest = ({ number }) => {
    const nodes = github.pulls[number - 1].threads.map((thread) => threadNode(github, thread))
    return { reviewThreads: (page) => connection(nodes, page) }
  }
  const resolveReviewThread = ({ threadId }) => {
    if (github.permissions.contents !== 'write' || github.permissions['pull-requests'] !== 'write') {
      throw new GraphqlError('FORBIDDEN', 'Resource not accessible by integration')
    }
    const thread = github.pulls.flatMap(({ threads }) => threads).find(({ id }) => id === threadId)
    if (!thread) throw new GraphqlError('NOT_FOUND', 'Could not resolve to a node')
    thread.resolvedBy = github.viewer
    return { thread: threadNode(github, thread) }
  }
  const object = ({ oid }) => {
    if (!github.permissions.contents) throw new GraphqlError('FORBIDDEN', 'Resource not accessible by integration')
    return blobNode(github, oid)
  }
  return { viewer: actorOf(github.viewer), repository: { pullRequest, object }, resolveReviewThread }
}

/** Reads fields up to the closing brace. The fields of an input object count as arguments. */
function parseSelection(tokens, variables) {
  const fields = []
  for (let token = tokens.shift(); token !== '}'; token = tokens.shift()) {
    if (token === '{') fields.at(-1).selection = parseSelection(tokens, variables)
    else if (token.startsWith('...')) fields.push(...parseSelection(tokens, variables))
    else if (token.endsWith(':')) fields.push({ key: token.slice(0, -1), name: tokens.shift(), args: {} })
    else if (!token.startsWith('(')) fields.push({ key: token, name: token, args: {} })
    for (const [, name, variable, number] of token.matchAll(/(\w+): (?:\$(\w+)|(\d+))/g)) {
      fields.at(-1).args[name] = variable ? variables[variable] : Number(number)
    }
  }
  return fields
}

function select(value, fields) {
  if (value === undefined || value === null || !fields) return value ?? null
  if (Array.isArray(value)) return value.map((item) => select(item, fields))
  const entries = fields.map(({ key, name, args, selection }) => {
    if (!(name in value)) throw new Error(`The stand-in has no field "${name}".`)
    return [key, select(typeof value[name] === 'function' ? value[name](args) : value[name], selection)]
  })
  return Object.fromEntries(entries)
}

export function answerGraphql(github, { query, variables }) {
  const tokens = query.match(/\([^)]*\)|\.\.\. on \w+ \{|[{}]|\w+:?/g)
  try {
    return { data: select(rootOf(github), parseSelection(tokens.slice(tokens.indexOf('{') + 1), variables)) }
  } catch (error) {
    if (error instanceof GraphqlError) return { data: null, errors: [{ type: error.type, message: error.message }] }
    throw error
  }
}
