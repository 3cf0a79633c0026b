import { availableParallelism } from 'node:os'

// The V8 flags of `npm test` save time: each test file compiles the source afresh, and no core is spare for garbage.
export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  globalSetup: '<rootDir>/scripts/bundle.js',
  testTimeout: 120_000,
  testEnvironment: '<rootDir>/__tests__/support/environment.js',
  // Tests of retries and time-outs really wait, and the spare worker has the core meanwhile.
  maxWorkers: availableParallelism() + 1,
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  // Source files import each other by the names that they have once compiled.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/build/'],
}
