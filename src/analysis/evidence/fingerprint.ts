// Fingerprints are stored in users' files. A released version must give the same digits for ever, so each is defined on
// the words that people wrote, and on nothing that the parser makes of them. docs/evidence.md states them.

import { sha256 } from '@noble/hashes/sha2.js'
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js'
import { allOf, isInferred, namesOf } from '../../model/expression.js'
import { asWritten } from '../../model/overrides.js'
import type { Declaration, Inference, Requirement, Statement, ValueType } from '../../model/spec.js'
import { isClock } from '../../model/times.js'
import { numeralText } from '../../values/quantity.js'
import { borrowedConditionsV1 } from './v1/borrowed.js'

export const FINGERPRINT_DIGITS = 12

/** The versions differ only in how they spell the conditions that a plain sentence borrows. */
const BORROWED_CONDITIONS = { v1: borrowedConditionsV1, v2: ({ borrowed }: Inference) => borrowed }

export type FingerprintVersion = keyof typeof BORROWED_CONDITIONS

export function isFingerprintVersion(version: string): version is FingerprintVersion {
  return Object.hasOwn(BORROWED_CONDITIONS, version)
}

/** Such as `v1:9f2c41d07a3b`. Only a sentence that borrows a condition needs the newer version. */
export function fingerprintOf(statement: Statement | Requirement, wanted?: FingerprintVersion): string {
  const inference = 'inference' in statement ? statement.inference : undefined
  const { leadIns = [], clauses = [] } = 'clauses' in statement ? statement : {}
  const version = wanted ?? (inference?.borrowed.length || leadIns.length > 0 ? 'v2' : 'v1')
  // v1 was released before a lead-in counted in a declared spec.
  const own = clauses.slice(leadIns.flatMap((leadIn) => leadIn.clauses).length).map(({ condition }) => condition)
  const confirmed =
    version === 'v1' && leadIns.length > 0 ? { ...asWritten(statement), condition: allOf(own) } : asWritten(statement)
  // An inferred name or a time takes its range and wording from other sentences, which the person did not confirm.
  const declared = namesOf([confirmed]).filter((of) => !isInferred(of) && !isClock(of))
  const labels = version === 'v1' ? [] : leadIns.map(({ text }) => text)
  const borrowed = inference ? BORROWED_CONDITIONS[version](inference) : labels

  const lines = [...[statement.sentence, ...borrowed].map(wordsOf), ...declared.map(nameLine).sort()]
  const digest = sha256(utf8ToBytes(lines.map((line) => `${line}\n`).join('')))
  return `${version}:${bytesToHex(digest).slice(0, FINGERPRINT_DIGITS)}`
}

function nameLine({ name, role, type, phrase = name, action = '', as = '', opposite }: Declaration): string {
  return [role, typeText(type), ...[phrase, action, as].concat(opposite ?? []).map(wordsOf)].join('\t')
}

function typeText(type: ValueType): string {
  if (type.kind === 'bool') return 'bool'
  if (type.kind === 'enum') {
    const variants = type.enumeration.variants.map((variant) => wordsOf(variant).replaceAll(' ', '_'))
    return `enum ${variants.sort().join(' ')}`
  }
  const range = `int ${numeralText(type, type.min)} ${numeralText(type, type.max)}`
  return type.unit ? `${range} ${wordsOf(type.unit.label)}` : range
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
