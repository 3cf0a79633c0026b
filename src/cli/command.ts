import type { ExitCode } from '../lint/result.js'
import type { Mistake } from '../markdown/place.js'
import type { Settings } from '../review/settings.js'

export interface Flag {
  /** What the value stands for, such as `FILE`. A flag without one is a switch. */
  readonly value?: string
  readonly help: string
  /** The working tree's settings file can give it too. A command with such a flag is given that file. */
  readonly isSetting?: boolean
}

export interface LocalSettings {
  readonly path: string
  /** The folder from which its globs start. */
  readonly root: string
  readonly values: Partial<Settings>
}

/** A command's arguments, checked against its `Command`. */
export interface Invocation {
  /** There are as many as the command takes. */
  readonly operands: readonly string[]
  readonly json: boolean
  readonly has: (flag: string) => boolean
  readonly valueOf: (flag: string) => string | undefined
  readonly settings?: LocalSettings
}

export interface Command {
  /** What follows the command's name in its usage line. */
  readonly synopsis: string
  readonly description: string
  readonly operands: { readonly min: number; readonly max: number }
  /** By name, without the dashes. Every command also takes `--json` and `--help`. */
  readonly flags: Readonly<Record<string, Flag>>
  readonly run: (invocation: Invocation) => ExitCode | Promise<ExitCode>
}

export const ONE_OPERAND = { min: 1, max: 1 }

/** The arguments are wrong. It is reported with the command's usage line. */
export class UsageError extends Error {}

/** A file is missing or wrong. */
export class BadInput extends Error {
  readonly mistakes: readonly Mistake[]

  constructor(mistakes: readonly Mistake[]) {
    super(mistakes[0]?.message)
    this.mistakes = mistakes
  }

  /** About a file as a whole. */
  static about(path: string, message: string): BadInput {
    return new BadInput([{ path, line: 1, column: 1, message }])
  }
}
