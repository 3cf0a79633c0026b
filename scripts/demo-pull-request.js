import { readFileSync } from 'node:fs'
import { pullRequestEvent, runAction } from '../__tests__/support/github/runner.js'
import { GitHub } from '../__tests__/support/github/server.js'

/** A spec with declarations, which the pull request edits. */
export const PATH = 'specs/shipping.ears.md'

const example = (name) => readFileSync(new URL(`../examples/demo/${name}.ears.md`, import.meta.url), 'utf8')

/**
 * Opens the example pull request on a stand-in for GitHub, and runs the bundled action on it. It also adds a file in
 * plain English, which disagrees with one that it does not touch.
 */
export async function reviewDemoPullRequest() {
  const github = await GitHub.start()
  try {
    github.git.commit('main', { [PATH]: example('before'), 'specs/accounts.ears.md': example('accounts') })
    const pull = github.openPull({ [PATH]: example('after'), 'specs/records.ears.md': example('records') })
    const run = await runAction(github, pullRequestEvent(pull))
    if (pull.threads.length === 0) throw new Error(`The action posted no comment. Its log:\n${run.log}`)
    return { pull, run, check: github.checkRuns[0] }
  } finally {
    await github.stop()
  }
}
