import { join } from 'node:path'
import { glob } from 'tinyglobby'
import { SETTINGS_PATH } from '../../common/paths.js'
import { plain } from '../../explain/terminal.js'
import type { ExitCode } from '../../lint/result.js'
import { DEFAULT_PATHS } from '../../review/policy.js'
import { LAYOUTS, pathsInput, pathsLinesFor, type PathsLine } from '../../review/tool-layouts.js'
import { UsageError, type Command } from '../command.js'
import { pathOf } from '../files.js'
import { SKIPPED } from '../specs.js'
import { createFile } from '../write.js'

const PLACEHOLDER = 'OWNER/ears-review@main'

const FIRST_SPEC = `# Shipping

Declare each thing once, give it a phrase, and write the requirements with those phrases.

event submitted: Bool "The customer confirms the basket." phrase "an order is submitted"
state in_stock: Bool "Every item is on the shelf." phrase "stock is available"
output shipped: Bool "A parcel leaves." phrase "the order is shipped" action "ship the order"

- R1 While stock is available, when an order is submitted, the Shop shall ship the order.
- R2 While stock is not available, the Shop shall not ship the order.
- R3 While an order is not submitted, the Shop shall not ship the order.
`

/** Far enough down for the packages of a monorepo. */
const DEEPEST_PROJECT = 4

function workflowUsing(action: string): string {
  return `name: Requirements

# No \`paths:\` filter: a required check whose workflow does not run stays pending for ever.
on:
  pull_request:
    types: [opened, synchronize, reopened, edited] # A change of base is an edit.
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  pull-requests: write
  checks: write

# Runs take turns: two at once could each post the same comment, and a cancelled one can block the merge.
concurrency:
  group: requirements-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: false

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: ${action}
        # To have a language model read plain English, add its key as a secret, and uncomment these lines.
        # with:
        #   ask-model: true
        #   anthropic-api-key: \${{ secrets.ANTHROPIC_API_KEY }}
`
}

function settingsFor(paths: readonly string[]): string {
  return `only-new: true # What the base branch already has does not block.
fail-on: conflicts, guarantees
${pathsInput(paths).join('\n')}
`
}

export const command: Command = {
  synopsis: '[--json] [--action REFERENCE] [FOLDER]',
  description:
    'Writes a workflow and its settings into FOLDER, by default the current one. They cover the Kiro, OpenSpec and Spec Kit specs that are there, and with none it writes a first spec. It overwrites nothing.',
  operands: { min: 0, max: 1 },
  flags: { action: { value: 'REFERENCE', help: `Where the workflow gets the action (default ${PLACEHOLDER})` } },
  async run({ operands: [folder = '.'], valueOf, print }): Promise<ExitCode> {
    const action = valueOf('action') ?? PLACEHOLDER
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
      throw new UsageError(`--action must look like ${PLACEHOLDER}, not "${action}"`)
    const found = await pathsLinesIn(folder)
    const globs = found.map(({ glob }) => glob)
    const inFolder = (path: string): string => pathOf(join(folder, path))
    const workflow = inFolder('.github/workflows/requirements.yml')
    const settings = inFolder(SETTINGS_PATH)
    const paths = [DEFAULT_PATHS, ...globs]
    const spec = inFolder(globs[0] ?? 'requirements/shipping.ears.md')

    const files = new Map([
      [workflow, workflowUsing(action)],
      [settings, settingsFor(paths)],
    ])
    if (found.length === 0) files.set(spec, FIRST_SPEC)
    const written: string[] = []
    const kept: string[] = []
    for (const [path, content] of files) (createFile(path, content) ? written : kept).push(path)

    const isNew = written.includes(settings)
    const needsOwner = written.includes(workflow) && action === PLACEHOLDER
    const lines = [
      ...written.map((path) => `Wrote ${path}`),
      ...kept.map((path) => `Kept ${path}, which already exists`),
      ...found.map(({ tool, glob }) => `Found ${tool}. "paths" ${isNew ? 'has' : 'needs'} ${glob}`),
      ...(needsOwner ? ['In the workflow, replace OWNER with the account that hosts ears-review.'] : []),
      `Next: ears-review lint ${found.length > 0 ? globs.map((glob) => `"${inFolder(glob)}"`).join(' ') : spec}`,
    ]
    print({ ok: true, spec, written, kept, paths }, lines.map(plain))
    return 0
  },
}

async function pathsLinesIn(folder: string): Promise<PathsLine[]> {
  const markers = LAYOUTS.map(({ marker }) => `**/${marker}`)
  const options = { cwd: folder, dot: true, onlyDirectories: true, expandDirectories: false, ignore: SKIPPED }
  return pathsLinesFor(await glob(markers, { ...options, deep: DEEPEST_PROJECT }))
}
