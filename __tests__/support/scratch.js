// One folder for the files of a whole test run, which is removed when the run ends.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), 'ears-review-'))
  provide('scratch', scratch)
  return () => rmSync(scratch, { recursive: true, force: true })
}
