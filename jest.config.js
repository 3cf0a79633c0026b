export default {
  testMatch: ['<rootDir>/__tests__/**/*.test.js'],
  testTimeout: 120_000,
  // Most tests wait for a child process, so the default of one core fewer would leave half of a small machine idle.
  maxWorkers: '100%',
  extensionsToTreatAsEsm: ['.ts'],
  transform: { '\\.ts$': ['@swc/jest', { jsc: { target: 'es2023', parser: { syntax: 'typescript' } } }] },
  // Source files import each other by the names that they have once compiled.
  moduleNameMapper: { '^(\\.{1,2}/.*)\\.js$': '$1' },
  modulePathIgnorePatterns: ['<rootDir>/dist/', '<rootDir>/build/'],
}
