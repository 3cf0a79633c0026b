import { COMMON_FLAGS, type Command } from './command.js'
import { command as lint } from './commands/lint.js'

export interface Listing {
  readonly summary: string
  /** Start-up is most of a small lint, so every other command is loaded only when it runs. */
  readonly load: () => Promise<{ readonly command: Command }>
}

export const COMMANDS: ReadonlyMap<string, Listing> = new Map(
  Object.entries<Listing>({
    lint: { summary: 'Find conflicts, gaps and other faults in specs', load: () => Promise.resolve({ command: lint }) },
    fix: {
      summary: 'List the repairs of each conflict, or apply the one you name',
      load: () => import('./commands/fix.js'),
    },
    related: {
      summary: 'List the rules that are about the same thing as a sentence',
      load: () => import('./commands/related.js'),
    },
    report: { summary: 'Print the findings as a Markdown document', load: () => import('./commands/report.js') },
    diff: { summary: 'Say what changed in behaviour between two versions', load: () => import('./commands/diff.js') },
    review: {
      summary: 'Review the commit HEAD as the action would a pull request',
      load: () => import('./commands/review.js'),
    },
    check: { summary: 'Say which requirements a scenario breaks', load: () => import('./commands/check.js') },
    scenarios: {
      summary: 'Give accepted and rejected examples of each requirement',
      load: () => import('./commands/scenarios.js'),
    },
    policy: {
      summary: 'Show what is allowed and forbidden, or test a property',
      load: () => import('./commands/policy.js'),
    },
    'emit-smt': { summary: 'Print the spec as SMT-LIB 2', load: () => import('./commands/emit-smt.js') },
    confirm: { summary: 'Record that someone agreed to a requirement', load: () => import('./commands/confirm.js') },
    export: {
      summary: 'Write a spec as Kiro requirements, CSV, Gherkin or a web page',
      load: () => import('./commands/export.js'),
    },
    import: { summary: 'Turn plain sentences into a declared spec', load: () => import('./commands/import.js') },
    draft: { summary: 'Have a language model turn a plan into a spec', load: () => import('./commands/draft.js') },
    intent: {
      summary: 'Ask a language model whether each requirement says what was meant',
      load: () => import('./commands/intent.js'),
    },
    init: { summary: 'Write a workflow file and a first spec', load: () => import('./commands/init.js') },
  }),
)

/** A test keeps this equal to the version in package.json, which the bundle cannot count on finding. */
export const VERSION = '0.1.0'

export function usageOf(name: string, { synopsis }: Command): string {
  return `ears-review ${name} ${synopsis}`
}

export function overview(): string[] {
  const summaries = [...COMMANDS].map(([name, { summary }]) => [name, summary] as const)
  return [
    'ears-review finds requirements that cannot all hold.',
    '',
    'Usage: ears-review COMMAND [ARGUMENTS]',
    '',
    ...columns([...summaries, ['help', 'Show this list, or the help of one command']]),
    '',
    'Exit codes: 0 clean, 1 something was found, 2 could not look.',
    'Run "ears-review COMMAND --help" for more, or "ears-review --version".',
  ]
}

export function helpOf(name: string, command: Command): string[] {
  const flags = Object.entries({ ...command.flags, ...COMMON_FLAGS }).map(
    ([flag, { value, help }]) => [value ? `--${flag} ${value}` : `--${flag}`, help] as const,
  )
  return [`Usage: ${usageOf(name, command)}`, '', command.description, '', ...columns(flags)]
}

function columns(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`)
}
