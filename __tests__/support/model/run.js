import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { text } from 'node:stream/consumers'
import { CLI, workspace } from '../cli.js'
import { KEY, onModelApi } from './server.js'

/** Runs a script without blocking, so that the stand-in can answer it. Fails if the key is in what it printed. */
export async function runScript(api, args, { cwd, env } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: { ...api.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] })
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  expect(stdout + stderr).not.toContain(KEY)
  return { status, stdout, stderr, json: stdout.startsWith('{') ? JSON.parse(stdout) : undefined }
}

const asksModel = (args) =>
  args.some((arg) => ['intent', 'draft', '--ask-model'].includes(arg)) && !args.includes('--model-url')

/** Gives `play` a stand-in, and a folder with these files in which to run the bundled command. */
export function withModel(files, respond, play, options) {
  const space = workspace(files)
  const runOn = (api) => (args, env) =>
    runScript(api, [CLI, ...args, ...(asksModel(args) ? api.flags : [])], { cwd: space.folder, env })
  return onModelApi(respond, (api) => play({ ...space, api, run: runOn(api) }), options)
}
