import { applyEdit } from '../../src/editing/apply.js'
import { lint, parse } from '../../src/index.js'

export const lintText = (text, options) => lint(parse(text), options)

export const edited = (text, edit) => Buffer.from(applyEdit(Buffer.from(text), edit)).toString()

/** Names the seed and the spec when a property fails. */
export function withContext(seed, text, check) {
  try {
    check()
  } catch (error) {
    error.message = `seed ${seed}\n${text}\n${error.message}`
    throw error
  }
}
