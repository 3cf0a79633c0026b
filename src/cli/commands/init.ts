import { join } from 'node:path'
import { plain } from '../../explain/terminal.js'
import { UsageError, type Command } from '../command.js'
import { pathOf } from '../files.js'
import { printJson, printLines } from '../output.js'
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

# Two runs at once on one pull request could each post the same comment.
concurrency:
  group: requirements-\${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  requirements:
    runs-on: ubuntu-latest
    steps:
      - uses: ${action}
        with:
          only-new: true
`
}

export const command: Command = {
  synopsis: '[--json] [--action REFERENCE] [FOLDER]',
  description:
    'Writes a workflow file and a first spec into FOLDER, by default the current one. It overwrites nothing.',
  operands: { min: 0, max: 1 },
  flags: { action: { value: 'REFERENCE', help: `Where the workflow gets the action (default ${PLACEHOLDER})` } },
  run({ operands: [folder = '.'], valueOf, json }) {
    const action = valueOf('action') ?? PLACEHOLDER
    if (!/^[\w.-]+\/[\w./-]+@[\w./-]+$/.test(action))
      throw new UsageError(`--action must look like ${PLACEHOLDER}, not "${action}"`)
    const workflow = pathOf(join(folder, '.github/workflows/requirements.yml'))
    const spec = pathOf(join(folder, 'requirements/shipping.ears.md'))
    const written: string[] = []
    const kept: string[] = []
    for (const [path, content] of [
      [workflow, workflowUsing(action)],
      [spec, FIRST_SPEC],
    ] as const)
      (createFile(path, content) ? written : kept).push(path)
    const needsOwner = action === PLACEHOLDER && written.includes(workflow)
    if (json) printJson({ ok: true, spec, written, kept })
    else
      printLines(
        [
          ...written.map((path) => `Wrote ${path}`),
          ...kept.map((path) => `Kept ${path}, which already exists`),
          ...(needsOwner ? ['In the workflow, replace OWNER with the account that hosts ears-review.'] : []),
          `Next: ears-review lint ${spec}`,
        ].map(plain),
      )
    return 0
  },
}
