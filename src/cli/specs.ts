import { startDeadline, type Checkpoint } from '../analysis/deadline.js'
import { readSpec } from '../binding/read.js'
import { lintFiles } from '../lint/lint.js'
import type { Analysis } from '../lint/result.js'
import type { Spec } from '../model/spec.js'
import { BadInput, type Invocation } from './command.js'
import { pathOf, readerFor, readInput } from './files.js'
import { limitsOf } from './limits.js'

/** Reads the spec that an operand names. Throws `BadInput`. */
export function loadSpec(operand = '', checkpoint?: Checkpoint): Spec {
  const path = pathOf(operand)
  const reading = readSpec(path, readInput(path), { readFile: readerFor([path]), checkpoint })
  if (!reading.ok) throw new BadInput(reading.mistakes)
  return reading.spec
}

/** Starts the clock, and reads the spec that the first operand names. */
export function openSpec(invocation: Invocation): { readonly spec: Spec; readonly checkpoint: Checkpoint } {
  const checkpoint = startDeadline(limitsOf(invocation))
  return { spec: loadSpec(invocation.operands[0], checkpoint), checkpoint }
}

/** Lints the spec that the first operand names. Throws `BadInput`. */
export function lintOperand(invocation: Invocation): Analysis {
  const path = pathOf(invocation.operands[0] ?? '')
  const [result] = lintFiles([path], readerFor([path]), limitsOf(invocation))
  if (result?.kind !== 'analysed') throw new BadInput(result?.mistakes ?? [])
  return result.analysis
}
