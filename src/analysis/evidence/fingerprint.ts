// Fingerprints are stored in users' files. A released version must give the same digits for ever, so each is defined on
// the words that people wrote, and on nothing that the parser makes of them. docs/evidence.md states version 1.

import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { namesOf } from '../../model/expression.js'
import { conditionText } from '../../model/phrasing.js'
import type { Declaration, Requirement, Statement, ValueType } from '../../model/spec.js'

export const FINGERPRINT_DIGITS = 12

const CURRENT_VERSION = 'v1'
const CANONICAL_FORMS = { v1: canonicalFormV1 }

export type FingerprintVersion = keyof typeof CANONICAL_FORMS

export function isFingerprintVersion(version: string): version is FingerprintVersion {
  return Object.hasOwn(CANONICAL_FORMS, version)
}

/** Such as `v1:9f2c41d07a3b`. */
export function fingerprintOf(statement: Statement, version: FingerprintVersion = CURRENT_VERSION): string {
  const digest = sha256(utf8ToBytes(CANONICAL_FORMS[version](statement)))
  return `${version}:${bytesToHex(digest).slice(0, FINGERPRINT_DIGITS)}`
}

function canonicalFormV1(statement: Statement | Requirement): string {
  // An inferred name takes its range and wording from other sentences, which the person did not confirm.
  const declared = namesOf([statement]).filter(({ inferredFrom }) => !inferredFrom)
  const lines = [wordsOf(statement.sentence), ...borrowedConditions(statement), ...declared.map(nameLine).sort()]
  return lines.map((line) => `${line}\n`).join('')
}

/** In a file with no declarations, a sentence can take conditions from a lead-in or from the sentence before it. */
function borrowedConditions(statement: Statement | Requirement): string[] {
  if (!('clauses' in statement) || !statement.inference || statement.inference.scenario) return []
  const { clauses, layout } = statement
  return clauses
    .slice(0, clauses.length - layout.clauses.length)
    .map(({ keyword, condition }) => wordsOf(`${keyword} ${conditionText(condition)}`))
}

function nameLine({ name, role, type, phrase = name, action = '', as = '' }: Declaration): string {
  return [role, typeText(type), ...[phrase, action, as].map(wordsOf)].join('\t')
}

function typeText(type: ValueType): string {
  switch (type.kind) {
    case 'bool':
      return 'bool'
    case 'int':
      return `int ${type.min} ${type.max}`
    case 'enum':
      return `enum ${type.enumeration.variants.map(wordsOf).sort().join(' ')}`
  }
}

/** Words and signs with one space between them. Going by way of upper case makes `ß` and `SS` the same. */
function wordsOf(text: string): string {
  const folded = text
    .toUpperCase()
    .toLowerCase()
    .normalize('NFC')
    .replace(/[\u00ad\u200b-\u200d\u2060\ufeff]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„]/g, '"')
    .trimEnd()
    .replace(/\.$/, '')
  return (folded.match(/[\p{L}\p{M}\p{N}_]+|\S/gu) ?? []).join(' ')
}
