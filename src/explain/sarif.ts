import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { explainConflict } from '../checks/conflict/words.js'
import { adviceFor, checkOf, describe, membersOf, type Finding, type Item } from '../checks/items.js'
import { storyText } from '../checks/story.js'
import { analysesIn, type FileResult } from '../lint/result.js'
import { mistakeAbout, type Mistake, type Place } from '../markdown/place.js'
import { describeStop, paragraph } from './sentences.js'

/** GitHub shows no more than this many for one result. */
const MOST_RELATED_LOCATIONS = 100

/** For the results that no check gives. */
const RUBRICS = {
  error: { heading: 'Errors', meaning: 'The file could not be read as a spec.' },
  incomplete: { heading: 'Unfinished', meaning: 'The check stopped at a limit.' },
}

/** The text of a line. Undefined in a file that could not be read. */
type LineOf = (path: string, line: number) => string | undefined

interface Alert {
  readonly kind: Item['kind'] | keyof typeof RUBRICS
  readonly level: 'error' | 'warning'
  readonly text: string
  readonly place: Place
  readonly column?: number
  /** The requirements that it is about, if there are several. */
  readonly members?: readonly { readonly id: string; readonly place: Place }[]
}

/** The results as a SARIF 2.1.0 log, with the fields that GitHub's code scanning asks for. */
export function sarifLog(files: readonly FileResult[]): object {
  const sources = new Map(analysesIn(files).flatMap(({ spec }) => [...spec.files]))
  const lineOf: LineOf = (path, line) => sources.get(path)?.lines[line - 1]
  const alerts = files.flatMap(alertsOf)
  const rules = [...new Set(alerts.map(({ kind }) => kind))].map(ruleOf)
  const fingerprintOf = fingerprinter(lineOf)
  const results = alerts.map((alert) => {
    const related = alert.members
      ?.slice(0, MOST_RELATED_LOCATIONS)
      .map(({ id, place }, index) => ({ id: index, ...locationOf(place, lineOf), message: { text: escaped(id) } }))
    // Code scanning shows a related location only where the message links to it.
    const links = related ? ` See ${related.map(({ id, message }) => `[${message.text}](${id})`).join(', ')}.` : ''
    return {
      ruleId: alert.kind,
      level: alert.level,
      message: { text: escaped(alert.text) + links },
      locations: [locationOf(alert.place, lineOf, alert.column)],
      relatedLocations: related,
      partialFingerprints: { primaryLocationLineHash: fingerprintOf(alert) },
    }
  })
  const executionSuccessful = files.every((file) => file.kind === 'analysed' && !file.analysis.stopped)
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver: { name: 'ears-review', rules } }, invocations: [{ executionSuccessful }], results }],
  }
}

function ruleOf(id: Alert['kind']): object {
  const { heading, meaning } = id === 'error' || id === 'incomplete' ? RUBRICS[id] : checkOf(id)
  return {
    id,
    shortDescription: { text: meaning },
    fullDescription: { text: `${heading}: ${meaning}` },
    help: { text: `${meaning} Run "ears-review lint" on the file for the details.` },
  }
}

function alertsOf(file: FileResult): Alert[] {
  if (file.kind === 'unreadable') return file.mistakes.map((mistake) => errorAt('error', mistake))
  const { findings, warnings } = file.analysis
  const stop = describeStop(file.analysis)
  return [
    ...(stop ? [errorAt('incomplete', mistakeAbout(file.path, stop))] : []),
    ...findings.map((finding) => alertOf(finding, 'error', findingText(finding))),
    ...warnings.map((warning) => alertOf(warning, 'warning', describe(warning))),
  ]
}

function errorAt(kind: Alert['kind'], { path, line, column, message }: Mistake): Alert {
  return { kind, level: 'error', text: message, place: { path, line, endLine: line }, column }
}

function findingText(finding: Finding): string {
  const story = finding.kind === 'conflict' && finding.story ? explainConflict(finding).story : undefined
  return paragraph(describe(finding), story && storyText(story), adviceFor(finding))
}

function alertOf(item: Item, level: Alert['level'], text: string): Alert {
  const members = membersOf(item)
  return { kind: item.kind, level, text, place: item.place, members: members.length > 1 ? members : undefined }
}

/** An alert is known by the text of its lines, so that it outlasts a move, and then by its rank among its likes. */
function fingerprinter(lineOf: LineOf): (alert: Alert) => string {
  const counts = new Map<string, number>()
  return ({ kind, text, place, members = [] }) => {
    const others = kind === 'conflict' ? members.map((member) => member.place) : []
    const lines = [place, ...others].map(({ path, line }) => lineOf(path, line)?.trim())
    const identity = JSON.stringify([kind, place.path, lines[0] === undefined ? text : lines])
    const count = (counts.get(identity) ?? 0) + 1
    counts.set(identity, count)
    return `${bytesToHex(sha256(utf8ToBytes(identity))).slice(0, 16)}:${count}`
  }
}

/** In a SARIF message, square brackets make a link and braces a placeholder. */
function escaped(text: string): string {
  return text.replace(/[[\]\\]/g, '\\$&').replace(/[{}]/g, '$&$&')
}

function locationOf({ path, line, endLine }: Place, lineOf: LineOf, startColumn = 1): object {
  const encoded = path.split('/').map(encodeURIComponent).join('/')
  const uri = path.startsWith('/') ? `file://${encoded}` : encoded
  const endColumn = Math.max((lineOf(path, endLine) ?? '').length + 1, startColumn)
  const region = { startLine: line, startColumn, endLine, endColumn }
  return { physicalLocation: { artifactLocation: { uri }, region } }
}
