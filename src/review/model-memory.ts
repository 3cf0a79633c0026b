/** A model's answers, as the `memory` field of the summary's marker. It is a stored format: docs/pull-requests.md describes it. */
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import * as z from 'zod'
import { KEPT_ANSWER, type KeptAnswer } from '../assist/opinions/answers.js'
import { MEMORY_BYTES } from './marker.js'

const VERSION = '1:'
const LONGEST_JSON = 2 ** 22

/** Where there is not room for all, the oldest are forgotten, and so may be asked again. */
export function memoryOf(answers: readonly KeptAnswer[]): string {
  // A marker's field cannot hold a hyphen.
  const packed = VERSION + deflateRawSync(JSON.stringify(answers)).toString('base64url').replaceAll('-', '.')
  return packed.length <= MEMORY_BYTES ? packed : memoryOf(answers.slice(1))
}

/** What cannot be read counts as never answered. */
export function answersIn(memory: string | undefined): KeptAnswer[] {
  if (!memory?.startsWith(VERSION)) return []
  try {
    const packed = Buffer.from(memory.slice(VERSION.length).replaceAll('.', '-'), 'base64url')
    return z.array(KEPT_ANSWER).parse(JSON.parse(inflateRawSync(packed, { maxOutputLength: LONGEST_JSON }).toString()))
  } catch {
    return []
  }
}
