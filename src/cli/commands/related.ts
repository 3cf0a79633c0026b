import { startDeadline } from '../../analysis/deadline.js'
import { indexOfRules } from '../../analysis/related.js'
import { located } from '../../checks/entries.js'
import { counted } from '../../common/text.js'
import { plain } from '../../explain/terminal.js'
import { eachOnce } from '../../lint/merge.js'
import type { ExitCode } from '../../lint/result.js'
import { inContext, ownId } from '../../model/clauses.js'
import { UsageError, type Command } from '../command.js'
import { countOf, limitsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { paletteFor } from '../output.js'
import { expandOperands, loadSpec } from '../specs.js'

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
    const [limit, limits] = [countOf(invocation, 'limit', DEFAULT_LIMIT), limitsOf(invocation)]
    const paths = await expandOperands(invocation.operands)
    const all = paths.flatMap((path) => loadSpec(path, startDeadline(limits)).requirements)
    // Several of the specs may include one file.
    const rules = eachOnce(all)
    const found = indexOfRules(rules)(text, limit).map(({ rule }) => rule)

    const related = found.map((it) => ({ id: ownId(it), ...located(it.place), sentence: it.sentence }))
    const { bold } = paletteFor(process.stdout)
    const lines = found.map(
      (it) => `${bold(plain(`${it.place.path}:${it.place.line}`))}: ${plain(`${ownId(it)} ${inContext(it)}`)}`,
    )
    const nothing = `Nothing is related, among ${counted(rules.length, 'requirement')}.`
    invocation.print({ ok: true, related }, found.length > 0 ? lines : [nothing])
    return 0
  },
}
