/** What the action tells the runner: log lines, annotations, outputs and the job summary. None needs a permission. */
import { appendFileSync, mkdirSync, mkdtempSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join, resolve } from 'node:path'
import * as core from '@actions/core'
import type { Annotation } from '../review/annotations.js'

/** A step shows ten annotations of each level. One of each is kept for the verdict and for notices. */
const ANNOTATIONS_OF_A_LEVEL = 9
const MOST_LOG_LINES = 200

/** The runner takes a line that starts with `::`, or that holds `##[`, for a command. */
function inert(words: string): string {
  return words
    .replace(/[\p{Cc}\u2028\u2029]+/gu, ' ')
    .replace(/:(?=:)/g, ': ')
    .replaceAll('##[', '## [')
}

export function log(level: 'info' | 'warning', words: string): void {
  core[level](inert(words))
}

export function fail(words: string): void {
  core.setFailed(inert(words))
}

/** The log lists them all. It annotates only if the check run has not, or each would show twice on its line. */
export function annotate(annotations: readonly Annotation[], isAnnotated: boolean): void {
  const used = { error: 0, warning: 0, notice: 0 }
  for (const { level, place, title, message } of annotations.slice(0, MOST_LOG_LINES)) {
    const file = place.path.replaceAll('##[', '## [')
    const properties = { title, file, startLine: place.line, endLine: place.endLine }
    if (!isAnnotated && used[level]++ < ANNOTATIONS_OF_A_LEVEL) core[level](inert(message), properties)
    else log('info', `${place.path}:${place.line}: ${message}`)
  }
  if (annotations.length > MOST_LOG_LINES) log('info', `The report has ${annotations.length - MOST_LOG_LINES} more.`)
}

export function setOutputs(outputs: Readonly<Record<string, string | number>>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value)
}

export function writeJobSummary(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY
  if (path) appendFileSync(path, `${markdown}\n`)
}

/** In a folder of its own, since a job may run the action twice. Returns the file's path. */
export function writeReport(report: object): string {
  const { RUNNER_TEMP: temporary = '' } = process.env
  const parent = temporary === '' ? tmpdir() : temporary
  mkdirSync(parent, { recursive: true })
  const path = join(mkdtempSync(join(parent, 'ears-review-')), 'report.json')
  writeJson(path, report)
  return path
}

export function writeJson(path: string, value: object): void {
  const file = resolve(process.env.GITHUB_WORKSPACE ?? '', path)
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, `${JSON.stringify(value)}\n`)
}

/** The page for a first-time reader, at the version that runs. An action that the runner does not name is a local one. */
export function helpUrlOf(env: NodeJS.ProcessEnv, repositoryUrl: string, head: string): string {
  const { GITHUB_ACTION_REPOSITORY: repository, GITHUB_ACTION_REF: ref } = env
  const home = repository && ref ? `${new URL(repositoryUrl).origin}/${repository}/blob/${encodeURI(ref)}` : undefined
  return `${home ?? `${repositoryUrl}/blob/${head}`}/docs/what-now.md`
}
