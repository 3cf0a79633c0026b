import { smtScript } from '../../explain/smt.js'
import { ONE_OPERAND, type Command } from '../command.js'
import { loadSpec } from '../specs.js'

export const command: Command = {
  synopsis: '[--json] SPEC',
  description: 'Prints the spec as SMT-LIB 2: the ranges, and one named assertion for each assumption and requirement.',
  operands: ONE_OPERAND,
  flags: {},
  run({ operands, print }) {
    const spec = loadSpec(operands[0])
    const smt = smtScript(spec)
    print({ ok: true, spec: spec.path, smt }, [smt])
    return 0
  },
}
