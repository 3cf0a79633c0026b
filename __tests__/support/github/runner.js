// Runs the bundled action as a runner does: a child process, with an event file and files for its results.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { fileURLToPath } from 'node:url'

const ACTION = fileURLToPath(new URL('../../../dist/action/index.js', import.meta.url))

export const SERVER_URL = 'https://github.example'

/** The event is fixed when it is made, so a test can move the pull request on before the run. */
export function pullRequestEvent({ number, head, base, knownBase, baseBranch, testMerge }, name = 'pull_request') {
  const payload = { number, pull_request: { number, head: { sha: head }, base: { sha: knownBase, ref: baseBranch } } }
  if (name === 'pull_request_target') return { name, payload, sha: base, ref: 'refs/heads/main' }
  return { name, payload, sha: testMerge ?? head, ref: `refs/pull/${number}/merge` }
}

/** Only `changes.base` tells a change of base from an edit of the title. */
export function editedEvent(pull, changes = { title: { from: 'Draft' } }) {
  const event = pullRequestEvent(pull)
  return { ...event, payload: { ...event.payload, action: 'edited', changes } }
}

/** Queues the pull requests, and gives the event of the last. Its `base_sha` is the entry before it. */
export function mergeGroupEvent({ git }, pulls) {
  const [{ base, baseBranch }] = pulls
  const entries = [base]
  for (const { head } of pulls) entries.push(git.merge(entries.at(-1), head))
  const group = { base_ref: `refs/heads/${baseBranch}`, base_sha: entries.at(-2), head_sha: entries.at(-1) }
  return { name: 'merge_group', payload: { merge_group: group }, sha: group.head_sha }
}

export function pushEvent(before, after, branch = 'main') {
  return { name: 'push', payload: { before, after }, sha: after, ref: `refs/heads/${branch}` }
}

export async function runAction(github, event, inputs = {}, moreEnv = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'ears-review-run-'))
  const file = (name, content = '') => {
    writeFileSync(join(folder, name), content)
    return join(folder, name)
  }
  const given = Object.entries({ 'github-token': github.token, ...inputs })
  const env = {
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)])),
    GITHUB_ACTIONS: 'true',
    GITHUB_API_URL: github.apiUrl,
    GITHUB_GRAPHQL_URL: github.graphqlUrl,
    GITHUB_SERVER_URL: SERVER_URL,
    GITHUB_REPOSITORY: github.repository,
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify({ repository: { default_branch: 'main' }, ...event.payload })),
    GITHUB_SHA: event.sha,
    GITHUB_REF: event.ref,
    GITHUB_OUTPUT: file('outputs'),
    GITHUB_STEP_SUMMARY: file('summary.md'),
    GITHUB_WORKSPACE: folder,
    RUNNER_TEMP: folder,
    ...moreEnv,
  }
  try {
    const firstRequest = github.requests.length
    const child = spawn(process.execPath, [ACTION], { cwd: folder, env })
    const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
    const outputs = outputsIn(readFileSync(env.GITHUB_OUTPUT, 'utf8'))
    const json = (path) => (path && existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined)
    return {
      status,
      log: stdout + stderr,
      commands: commandsIn(stdout + stderr),
      outputs,
      jobSummary: readFileSync(env.GITHUB_STEP_SUMMARY, 'utf8'),
      report: json(outputs.report),
      sarif: json(inputs['sarif-file'] && join(folder, inputs['sarif-file'])),
      requests: github.requests.slice(firstRequest),
    }
  } finally {
    rmSync(folder, { recursive: true })
  }
}

function outputsIn(content) {
  const matches = content.matchAll(/^(.+)<<(.+)\r?\n([^]*?)\r?\n\2$/gm)
  return Object.fromEntries([...matches].map(([, name, , value]) => [name, value]))
}

/** Every line that a runner would take for a command, in the current form or the old one. */
function commandsIn(log) {
  return log.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, list = '', message] =
      /^\s*::([\w-]+) ?(.*?)::(.*)$/.exec(line) ?? /##\[([\w-]+)(.*?)\](.*)/.exec(line) ?? []
    const properties = list.split(',').map((pair) => pair.split('=').map(decodeURIComponent))
    return name ? [{ name, message, ...Object.fromEntries(properties.filter(([key]) => key)) }] : []
  })
}
