import { setFlagsFromString } from 'node:v8'
import { main } from './main.js'

// A run is over in seconds, which is too soon for deep inlining to repay the time that it takes to compile.
setFlagsFromString('--max-inlined-bytecode-size=30')

// A reader that has seen enough, such as `head`, closes the pipe. That changes neither the work nor the exit code.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  process.stderr.write(`ears-review: could not write the output: ${error.message}\n`)
  process.exit(2)
})

void main(process.argv.slice(2)).then((code) => (process.exitCode = code))
