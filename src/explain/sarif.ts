import { adviceFor, describe, type Finding, type Warning } from '../checks/items.js'
import type { FileResult } from '../lint/result.js'
import type { Place } from '../markdown/place.js'
import { rubricOf, type Kind } from './kinds.js'
import { describeStop } from './sentences.js'

/** GitHub shows no more than this many for one result. */
const MOST_RELATED_LOCATIONS = 100

interface Result {
  readonly ruleId: Kind
  readonly level: 'error' | 'warning'
  readonly message: { readonly text: string }
  readonly locations: readonly object[]
  readonly relatedLocations?: readonly object[]
}

/** The results as a SARIF 2.1.0 log. */
export function sarifLog(files: readonly FileResult[]): object {
  const results = files.flatMap(resultsOf)
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].map((id) => ({
    id,
    shortDescription: { text: rubricOf(id).meaning },
  }))
  const executionSuccessful = files.every((file) => file.kind === 'analysed' && !file.analysis.stopped)
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'ears-review', rules } }, invocations: [{ executionSuccessful }], results }],
  }
}

function resultsOf(file: FileResult): Result[] {
  if (file.kind === 'unreadable')
    return file.mistakes.map(({ path, line, column, message }) =>
      resultOf('error', 'error', message, locationOf({ path, line, endLine: line }, column)),
    )
  const { findings, warnings } = file.analysis
  const stop = describeStop(file.analysis)
  return [
    ...(stop ? [resultOf('incomplete', 'error', stop, locationOf({ path: file.path, line: 1, endLine: 1 }))] : []),
    ...findings.map(findingResult),
    ...warnings.map((warning: Warning) =>
      resultOf(warning.kind, 'warning', describe(warning), locationOf(warning.place)),
    ),
  ]
}

function findingResult(finding: Finding): Result {
  const result = resultOf(
    finding.kind,
    'error',
    `${describe(finding)} ${adviceFor(finding)}`,
    locationOf(finding.place),
  )
  if (finding.kind !== 'conflict') return result
  const relatedLocations = finding.members
    .slice(0, MOST_RELATED_LOCATIONS)
    .map(({ id, place }, index) => ({ id: index, ...locationOf(place), message: messageOf(id) }))
  return { ...result, relatedLocations }
}

function resultOf(ruleId: Kind, level: Result['level'], text: string, location: object): Result {
  return { ruleId, level, message: messageOf(text), locations: [location] }
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function messageOf(text: string): Result['message'] {
  return { text: text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&') }
}

function locationOf({ path, line, endLine }: Place, startColumn = 1): object {
  const encoded = path.split('/').map(encodeURIComponent).join('/')
  const uri = path.startsWith('/') ? `file://${encoded}` : encoded
  return { physicalLocation: { artifactLocation: { uri }, region: { startLine: line, startColumn, endLine } } }
}
