import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.js'],
    globals: true,
    globalSetup: ['scripts/bundle.js', '__tests__/support/scratch.js'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // The test files of one worker share their modules, so the source is loaded and optimised once.
    isolate: false,
    // Tests of retries and time-outs really wait, and the spare worker has the core meanwhile.
    maxWorkers: availableParallelism() + 1,
    // No core is spare for deep inlining or for garbage.
    execArgv: ['--max-inlined-bytecode-size=30', '--min-semi-space-size=64', '--single-threaded-gc'],
  },
})
