import { once } from 'node:events'
import { createServer } from 'node:http'
import { text } from 'node:stream/consumers'
import { Git } from './git.js'
import { answerGraphql } from './graphql.js'
import { PullRequest } from './pull-request.js'
import { Refusal } from './refusal.js'
import { ROUTES } from './rest.js'

/** The addresses are those of Enterprise Server, so that a client which assumes github.com's layout fails. */
const REST = '/api/v3'
const GRAPHQL = '/api/graphql'

/** No two stand-ins give the same id, so a test may copy comments from one to another. */
let lastId = 3_000_000_000

/** A stand-in for GitHub with one repository: a real HTTP server on loopback, over real state. */
export class GitHub {
  repository = 'acme/shop'
  token = 'stand-in-token'
  viewer = { login: 'github-actions[bot]', type: 'Bot' }
  permissions = { contents: 'read', 'pull-requests': 'write', checks: 'write' }
  makesTestMerges = true
  /** Only older versions of the API have `merge_commit_sha`. */
  namesTestMerge = false
  /** False for a change so large that its listing and its comparison are refused. */
  makesDiffs = true
  /** Whether `viewerDidAuthor` and `resolvedBy` work for a bot, which GitHub does not promise. */
  takesBotsForUsers = true
  longestBlobText = 512_000
  largestPatch = 100_000
  largestTree = 100_000
  refusesLinesIn = () => false
  /** Given each request, returns what is wrong with it. */
  validate = () => []
  /** Given each request, may return `{ status, headers, message, errors, afterEffect }`, `{ json }`, `{ cutOff }` or `{ hangUp }`. */
  fault = () => undefined

  git = new Git()
  pulls = []
  checkRuns = []
  requests = []
  /** Requests that GitHub's API does not have, and the stand-in's own failures. */
  violations = []
  #writesUnderWay = 0
  /** An idle connection stays open. Were it closed just as a slow run used it again, that request would fail. */
  #server = createServer({ keepAliveTimeout: 0 }, (request, response) => void this.#serve(request, response))

  static async start(settings = {}) {
    const github = Object.assign(new GitHub(), settings)
    await once(github.#server.listen(0, '127.0.0.1'), 'listening')
    github.origin = `http://127.0.0.1:${github.#server.address().port}`
    return github
  }

  async stop() {
    this.#server.closeAllConnections()
    await new Promise((resolve) => this.#server.close(resolve))
  }

  get apiUrl() {
    return this.origin + REST
  }

  get graphqlUrl() {
    return this.origin + GRAPHQL
  }

  nextId() {
    return ++lastId
  }

  openPull(changes, baseBranch = 'main') {
    const pull = new PullRequest(this, this.pulls.length + 1, `change-${this.pulls.length + 1}`)
    pull.baseBranch = baseBranch
    this.git.branches.set(pull.branch, pull.base)
    this.pulls.push(pull)
    pull.push(changes)
    return pull
  }

  async #serve(incoming, response) {
    const request = this.#parse(incoming, await text(incoming))
    this.requests.push(request)
    this.violations.push(...(request.route ? this.validate(request) : [`No such route: ${incoming.url}`]))
    if (request.isWrite && this.#writesUnderWay++ > 0) this.violations.push('Two writes at once')
    await new Promise(setImmediate)

    const fault = this.fault(request) ?? {}
    const answer = (fault.status || fault.hangUp) && !fault.afterEffect ? undefined : this.#answer(request)
    if (request.isWrite) this.#writesUnderWay--
    if (fault.hangUp) return response.destroy()
    const { message = 'Failed', errors } = fault
    const { status, headers, json } = fault.status ? { ...fault, json: fault.json ?? { message, errors } } : answer
    const body = JSON.stringify(json)
    response.writeHead(status, { 'content-type': 'application/json; charset=utf-8', ...headers })
    if (fault.cutOff) response.write(body.slice(0, body.length / 2), () => response.destroy())
    else response.end(body)
  }

  #parse({ method, url: target, headers }, content) {
    const url = new URL(target, this.origin)
    const body = content === '' ? undefined : JSON.parse(content)
    const request = { github: this, method, url, headers, body, query: Object.fromEntries(url.searchParams) }
    if (method === 'POST' && url.pathname === GRAPHQL) {
      return { ...request, route: 'POST /graphql', isWrite: body.query.startsWith('mutation') }
    }
    for (const route of Object.keys(ROUTES)) {
      const pattern = route.replace(' ', ` ${REST}/repos/${this.repository}`).replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')
      const match = new RegExp(`^${pattern}$`).exec(`${method} ${url.pathname}`)
      if (!match) continue
      const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)])
      return { ...request, route, params: Object.fromEntries(params), isWrite: method !== 'GET' }
    }
    return request
  }

  #answer(request) {
    try {
      if (request.headers.authorization?.split(' ')[1] !== this.token) throw new Refusal(401, 'Bad credentials')
      if (!request.route) throw new Refusal(404, 'Not Found')
      if (request.route === 'POST /graphql') return { status: 200, json: answerGraphql(this, request.body) }
      const [permission, handle] = ROUTES[request.route]
      if (!(request.isWrite ? ['write'] : ['read', 'write']).includes(this.permissions[permission])) {
        throw new Refusal(403, 'Resource not accessible by integration')
      }
      const json = handle(request)
      if (Array.isArray(json)) return pageOf(json, request)
      return { status: json === undefined ? 204 : request.method === 'POST' ? 201 : 200, json }
    } catch (error) {
      if (!(error instanceof Refusal)) this.violations.push(error.stack)
      return { status: error.status ?? 500, json: { message: error.message } }
    }
  }
}

function pageOf(items, { url, query }) {
  const size = Math.min(Number(query.per_page ?? 30), 100)
  const page = Number(query.page ?? 1)
  const next = new URL(url)
  next.searchParams.set('page', page + 1)
  const headers = page * size < items.length ? { link: `<${next}>; rel="next"` } : {}
  return { status: 200, headers, json: items.slice((page - 1) * size, page * size) }
}
