import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import typescript from 'typescript-eslint'

/** Data flows one way, so each folder may import only the folders listed for it. */
const TEXT = ['common', 'markdown', 'values', 'model']
const READER = [...TEXT, 'syntax', 'english', 'binding', 'editing']
const ENGINE = [...READER, 'analysis', 'checks', 'lint', 'import', 'explain']
const MAY_IMPORT = {
  common: [],
  markdown: ['common'],
  values: ['common'],
  model: ['common', 'markdown', 'values'],
  syntax: TEXT,
  english: [...TEXT, 'syntax'],
  binding: [...TEXT, 'syntax', 'english'],
  editing: [...TEXT, 'syntax', 'english', 'binding'],
  solver: ['common'],
  analysis: [...READER, 'solver'],
  checks: [...TEXT, 'analysis'],
  lint: [...READER, 'analysis', 'checks'],
  import: [...READER, 'solver', 'analysis', 'checks', 'lint'],
  explain: ENGINE,
  page: ENGINE,
  assist: ENGINE,
  review: [...ENGINE, 'assist'],
  github: [...ENGINE, 'assist', 'review'],
  llm: ['common', 'assist'],
  cli: [...ENGINE, 'assist', 'review', 'llm'],
}
const DOES_IO = ['github', 'llm', 'cli']
const OWNED_LIBRARIES = {
  markdown: ['unified', 'remark-*'],
  github: ['@octokit/*', '@actions/github', '@actions/github/*'],
  llm: ['@anthropic-ai/*', 'openai', 'openai/*'],
}

function boundaryOf(folder) {
  const others = Object.keys(MAY_IMPORT).filter((other) => other !== folder)
  const barred = others.filter((other) => !MAY_IMPORT[folder].includes(other))
  const patterns = [
    { regex: `^(\\.\\./)+(${barred.join('|')})/`, message: `${folder}/ must not depend on that folder.` },
    { group: others.flatMap((other) => OWNED_LIBRARIES[other] ?? []), message: 'Another folder wraps this library.' },
  ]
  const isPure = !DOES_IO.includes(folder)
  if (isPure) patterns.push({ regex: '^node:(fs|child_process|http|net|os|process)', message: 'Take a function.' })
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-globals': isPure ? ['error', 'process', 'fetch', 'console'] : 'off',
    },
  }
}

export default defineConfig(
  { ignores: ['dist/', 'build/', 'coverage/'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.vitest } },
  {
    files: ['src/**/*.{ts,cts}'],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': ['error', { considerDefaultExhaustiveForUnions: true }],
    },
  },
  // The solver's hot loops index flat arrays whose bounds are invariants of the algorithm.
  { files: ['src/solver/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  Object.keys(MAY_IMPORT).map(boundaryOf),
)
