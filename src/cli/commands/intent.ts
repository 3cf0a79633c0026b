import { checkIntent } from '../../assist/intent/check.js'
import { claimsOf } from '../../assist/intent/claims.js'
import { provedWeaknesses, translatedWeaknesses } from '../../assist/intent/prechecks.js'
import { intentExitCode, intentJson, intentLines } from '../../assist/intent/report.js'
import { LARGE_MODEL, MODEL_TIMEOUT_SECONDS, NO_TOKENS, SMALL_MODEL } from '../../assist/model.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { secondsOf, TIME_LIMIT_FLAG } from '../flags.js'
import { modelFlags, modelOf, openModel, withProgress } from '../model.js'
import { paletteFor } from '../output.js'
import { openSpec } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] [--informalize-model MODEL] [--compare-model MODEL] [--timeout SECONDS] SPEC',
  description:
    'Asks a language model whether each requirement says what its "intent:" or quoted "source:" says. Needs ANTHROPIC_API_KEY or --model-url.',
  operands: ONE_OPERAND,
  flags: {
    'informalize-model': { value: 'MODEL', help: `Reads the logic without the intent (default ${SMALL_MODEL})` },
    'compare-model': { value: 'MODEL', help: `Holds that reading against the intent (default ${LARGE_MODEL})` },
    ...modelFlags(MODEL_TIMEOUT_SECONDS),
    ...TIME_LIMIT_FLAG,
  },
  async run(invocation) {
    const timeoutSeconds = secondsOf(invocation, 'timeout', MODEL_TIMEOUT_SECONDS)
    const models = {
      informalize: modelOf(invocation, 'informalize-model', SMALL_MODEL),
      compare: modelOf(invocation, 'compare-model', LARGE_MODEL),
    }
    const { spec, checkpoint } = openSpec(invocation)
    const claims = claimsOf(spec).filter(({ statement }) => statement.place.path === spec.path)
    const proved = provedWeaknesses(spec, claims, checkpoint)
    const check =
      claims.length === 0
        ? { results: [], models, usage: NO_TOKENS }
        : await checkIntent(claims, withProgress(await openModel(invocation, timeoutSeconds), invocation), models)

    const report = { ...check, spec, warnings: [...proved, ...translatedWeaknesses(check.results)] }
    invocation.print(intentJson(report), intentLines(report, paletteFor(process.stdout)))
    return intentExitCode(report)
  },
}
