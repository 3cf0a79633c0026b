import type { Command } from './command.js'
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
