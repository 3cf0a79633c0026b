import { startDeadline } from '../../analysis/deadline.js'
import { indexOfRules } from '../../analysis/related.js'
import { counted } from '../../common/text.js'
import { plain } from '../../explain/terminal.js'
import { whereaboutsOf } from '../../lint/merge.js'
import type { ExitCode } from '../../lint/result.js'
import { ownId } from '../../model/clauses.js'
import { inContext } from '../../model/context.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { expandOperands } from '../operands.js'
import { limitsOf, TIME_LIMIT_FLAG } from '../limits.js'
import { paletteFor, printJson, printLines } from '../output.js'
import { loadSpec } from '../specs.js'

const DEFAULT_LIMIT = 3

export const command: Command = {
  synopsis: '[--json] [--limit N] --text "SENTENCE" SPEC...',
  description:
    'Lists the rules that are most about the same thing as the sentence, best first. It does not say whether they agree with it.',
  operands: { min: 1, max: Infinity },
  flags: {
    text: { value: 'SENTENCE', help: 'The rule that you mean to add, or a few words' },
    limit: { value: 'N', help: `List at most this many (default ${DEFAULT_LIMIT})` },
    ...TIME_LIMIT_FLAG,
  },
  async run(invocation): Promise<ExitCode> {
    const text = invocation.valueOf('text') ?? ''
    if (!/[\p{L}\p{N}]/u.test(text)) throw new UsageError('--text needs a sentence')
    const [limit, limits] = [limitOf(invocation), limitsOf(invocation)]
    const paths = await expandOperands(invocation.operands)
    const all = paths.flatMap((path) => loadSpec(path, startDeadline(limits)).requirements)
    // Several of the specs may include one file.
    const rules = [...new Map(all.map((rule) => [whereaboutsOf(rule), rule])).values()]
    const found = indexOfRules(rules)(text, limit).map(({ rule }) => rule)

    if (invocation.json) {
      const related = found.map((it) => ({
        id: ownId(it),
        path: it.place.path,
        line: it.place.line,
        sentence: it.sentence,
      }))
      printJson({ ok: true, related })
    } else {
      const { bold } = paletteFor(process.stdout)
      const lines = found.map(
        (it) => `${bold(plain(`${it.place.path}:${it.place.line}`))}: ${plain(`${ownId(it)} ${inContext(it)}`)}`,
      )
      printLines(found.length > 0 ? lines : [`Nothing is related, among ${counted(rules.length, 'requirement')}.`])
    }
    return 0
  },
}

function limitOf({ valueOf }: Invocation): number {
  const given = valueOf('limit') ?? String(DEFAULT_LIMIT)
  if (/^0*[1-9]\d*$/.test(given)) return Number(given)
  throw new UsageError(`--limit must be a whole number above 0, not "${given}"`)
}
