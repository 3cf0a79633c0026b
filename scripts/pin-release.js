// Records what users can rely on in the bundles that are in dist/: `node scripts/pin-release.js COMMIT`.
// Run it once for each release. __tests__/releases/ then holds every later version to the record.
import { writeFileSync } from 'node:fs'
import { distinct, fixture, keysOf, SPECS, surface, withFiles } from '../__tests__/releases/surface.js'
import { pullRequestEvent, runAction } from '../__tests__/support/github/runner.js'
import { GitHub } from '../__tests__/support/github/server.js'

/** The spec with each of its rules confirmed, which stores their fingerprints. */
function confirmed(name) {
  return withFiles({ [name]: fixture(name) }, (run, read) => {
    for (const id of fixture(name).match(/(?<=^- )R\d+/gm)) run(`confirm ${name} ${id} --by Sales --date 2026-03-02`)
    return read(name)
  })
}

/** The markers that the action leaves on a pull request which adds the specs. */
async function reviewed(specs) {
  const github = await GitHub.start({})
  github.git.commit('main', { 'README.txt': 'A shop.\n' })
  const pull = github.openPull(specs)
  const { report } = await runAction(github, pullRequestEvent(pull), { paths: '*.md' })
  await github.stop()
  const markerIn = ({ body }) => body.split('\n')[0]
  return {
    report: distinct(keysOf(report)),
    summary: markerIn(pull.issueComments[0]),
    threads: pull.threads.map(({ path, line, comments }) => ({ path, line, marker: markerIn(comments[0]) })),
  }
}

const now = await surface()
const specs = SPECS.filter((name) => !now[`lint ${name}`].includes('exit 2'))
for (const name of SPECS) if (!specs.includes(name)) delete now[`lint ${name}`]
const record = {
  surface: now,
  confirmed: Object.fromEntries(specs.map((name) => [name, confirmed(name)])),
  pull: await reviewed(Object.fromEntries(specs.map((name) => [name, fixture(name)]))),
}
const path = new URL(`../__tests__/releases/fixtures/${process.argv[2]}.json`, import.meta.url)
writeFileSync(path, `${JSON.stringify(record, null, 2)}\n`)
