import { pullRequestEvent, runAction } from './github/runner.js'
import { validateRequest } from './github/schemas.js'
import { GitHub } from './github/server.js'
import { CLASHING, CLEAN, SPEC } from './shop.js'

export const MAY_RESOLVE = { permissions: { contents: 'write', 'pull-requests': 'write', checks: 'write' } }

/** Gives `play` a stand-in of its own, and fails if any request was one that GitHub's schemas do not allow. */
export async function onGitHub(play) {
  const github = await GitHub.start({ validate: validateRequest })
  const open = (head = { [SPEC]: CLASHING }, base = { [SPEC]: CLEAN }) => {
    github.git.commit('main', base)
    return github.openPull(head)
  }
  const run = (pull, inputs, env) => runAction(github, pullRequestEvent(pull), inputs, env)
  try {
    return await play({ github, open, run })
  } finally {
    await github.stop()
    expect(github.violations).toEqual([])
  }
}

/** A test of the bundled action. They run side by side, since each mostly waits for a process. */
export function scenario(name, play) {
  test.concurrent(name, () => onGitHub(play))
}

export const bodyOf = (thread) => thread.comments[0].body
export const openLines = (pull) => pull.openThreads.map(({ line }) => line).sort((a, b) => a - b)
export const threadOn = (pull, line) => pull.openThreads.find((thread) => thread.line === line)
export const summaryOf = (pull) => pull.issueComments.find(({ user }) => user.type === 'Bot')?.body
export const commentWrites = ({ requests }) =>
  requests.filter(({ isWrite, route }) => isWrite && !route.includes('check-runs')).map(({ route }) => route)

/** The text of one section of a summary, or an empty string. */
export function sectionOf(summary, title) {
  return summary.split(/^(?=\*\*|<sub>)/m).find((section) => section.startsWith(`**${title}**`)) ?? ''
}

export const isBlobQuery = ({ body }) => /object\(oid/.test(body?.query)

/** A fault for the first `times` requests to `route`. */
export function failing(route, fault, times = Infinity) {
  let left = times
  return (request) => (request.route === route && left-- > 0 ? fault : undefined)
}

/** The text of the fold whose label matches, or an empty string. */
export function foldOf(summary, label) {
  return summary.split(/^(?=<details>|<sub>)/m).find((part) => label.test(part.split('\n')[0])) ?? ''
}
