import { stringify } from 'csv-stringify/sync'
import { fingerprintOf } from '../../analysis/evidence/fingerprint.js'
import { describe, type Finding, type Warning } from '../../checks/items.js'
import type { Analysis } from '../../lint/result.js'
import { referencesUnder } from '../../model/overrides.js'
import { plain } from '../terminal.js'
import { dossiersOf, type Dossier } from './dossier.js'

/** A spreadsheet's cell holds 32,767 characters. */
const MOST_ITEMS_IN_A_CELL = 50

/** Each value of a cell is one of its lines. Columns are only ever added, at the end. */
const COLUMNS: Readonly<Record<string, (dossier: Dossier) => readonly string[]>> = {
  id: ({ requirement }) => [requirement.id],
  file: ({ requirement }) => [requirement.place.path],
  line: ({ requirement }) => [String(requirement.place.line)],
  pattern: ({ pattern }) => [pattern],
  sentence: ({ requirement }) => [requirement.sentence],
  status: ({ status }) => [status],
  why: ({ reasons }) => reasons,
  sources: ({ sources }) => sources,
  confirmation: ({ signatures }) =>
    signatures.map(({ who, date, isCurrent }) => `${who}, ${date}, ${isCurrent ? 'current' : 'stale'}`),
  checks: ({ checks }) =>
    checks.map(({ command, failsWhen }) => (failsWhen ? `${command} (fails when: ${failsWhen})` : command)),
  findings: ({ findings }) => described(findings),
  warnings: ({ warnings }) => described(warnings),
  guarantees: ({ proves }) => proves.map(({ id }) => id),
  fingerprint: ({ requirement }) => [fingerprintOf(requirement)],
  overrides: ({ requirement }) => referencesUnder(requirement).map(({ reference }) => reference),
}

/** A row for each requirement, as RFC 4180 has it. */
export function csvOf(analysis: Analysis): string {
  const cell = (values: readonly string[]): string => values.map(plain).join('\n').trim()
  const rows = dossiersOf(analysis).map((dossier) => Object.values(COLUMNS).map((valuesOf) => cell(valuesOf(dossier))))
  // Every cell is quoted, so that a spreadsheet that splits on semicolons cannot find a formula inside one.
  const body = stringify(rows, { record_delimiter: 'windows', quoted: true, escape_formulas: true })
  return `${Object.keys(COLUMNS).join()}\r\n${body}`
}

function described(items: readonly (Finding | Warning)[]): string[] {
  const more = items.length - MOST_ITEMS_IN_A_CELL
  const lines = items.slice(0, MOST_ITEMS_IN_A_CELL).map((item) => `${item.kind}: ${describe(item)}`)
  return more > 0 ? [...lines, `and ${more} more`] : lines
}
