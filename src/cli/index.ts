import { setFlagsFromString } from 'node:v8'
import { SHORT_RUN_FLAGS } from '../common/v8-flags.js'
import { main } from './main.js'

setFlagsFromString(SHORT_RUN_FLAGS)

// A reader that has seen enough, such as `head`, closes the pipe. That changes neither the work nor the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  process.stderr.write(`ears-review: could not write the output: ${error.message}\n`)
  process.exit(2)
})

void main(process.argv.slice(2)).then((code) => (process.exitCode = code))
