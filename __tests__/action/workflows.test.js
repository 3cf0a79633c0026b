import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { devNull } from 'node:os'
import { join } from 'node:path'
import { parse } from 'yaml'
import { example, ROOT, workspace } from '../support/cli.js'

const read = (path) => readFileSync(join(ROOT, path), 'utf8')
const WORKFLOW = example('workflow.yml')

test('init and the README have the example workflow, word for word, and the same settings', () => {
  const { run, read: written } = workspace()
  run(['init'])
  const [workflow, settings] = [...read('README.md').matchAll(/```yaml\n([^]*?)```/g)].map(([, text]) => text)

  expect([String(written('.github/workflows/requirements.yml')), workflow]).toEqual([WORKFLOW, WORKFLOW])
  expect(parse(String(written('.github/ears-review.yml')))).toMatchObject(parse(settings))
})

test('our own workflow differs from the example only in its steps', () => {
  expect({ ...parse(read('.github/workflows/requirements.yml')), jobs: {} }).toMatchObject({
    ...parse(WORKFLOW),
    jobs: {},
  })
})

test('the workflow runs again on a change of base, and its runs take turns without cancelling one another', () => {
  const { on, concurrency } = parse(WORKFLOW)

  expect(on.pull_request.types).toContain('edited')
  expect(concurrency).toEqual({ group: expect.stringContaining('pull_request.number'), 'cancel-in-progress': false })
})

describe('the release workflow', () => {
  const { jobs } = parse(read('.github/workflows/release.yml'))
  const env = { PATH: process.env.PATH, GIT_CONFIG_GLOBAL: devNull, GIT_CONFIG_NOSYSTEM: '1' }
  const IDENTITY = ['-c', 'user.name=test', '-c', 'user.email=test@example.com']

  function repository() {
    const [origin, { folder, write }] = [workspace().folder, workspace({ 'dist/index.js': 'old' })]
    const git = (...args) => execFileSync('git', [...IDENTITY, ...args], { cwd: folder, env, encoding: 'utf8' }).trim()
    git('init', '--quiet', '--bare', origin)
    git('init', '--quiet')
    git('remote', 'add', 'origin', origin)
    const tag = (name) => {
      git('add', '--all')
      git('commit', '--quiet', '--allow-empty', '--message', name)
      git('tag', '--annotate', '--message', name, name)
      return git('rev-parse', 'HEAD')
    }
    const lastStepOf = ({ steps }, GITHUB_REF_NAME) =>
      spawnSync('bash', ['-e', '-c', steps.at(-1).run], { cwd: folder, env: { ...env, GITHUB_REF_NAME } }).status
    return { git, write, tag, lastStepOf }
  }

  test('stops at a dist/ that a fresh build changes', () => {
    const { write, tag, lastStepOf } = repository()
    tag('v1.0.0')
    expect(lastStepOf(jobs.check)).toBe(0)
    write('dist/chunk.js', 'new')
    expect(lastStepOf(jobs.check)).toBe(1)
    expect(jobs.tag.needs).toBe('check')
  })

  test('moves the major tag forward, and never back', () => {
    const { git, tag, lastStepOf } = repository()
    const release = (name) => {
      const commit = tag(name)
      expect(lastStepOf(jobs.tag, name)).toBe(0)
      return git('ls-remote', 'origin', `refs/tags/${name.split('.')[0]}`).startsWith(commit)
    }
    expect(['v1.9.0', 'v1.10.0', 'v1.9.1', 'v2.0.0', 'v1.10.1'].map(release)).toEqual([true, true, false, true, true])
  })
})
