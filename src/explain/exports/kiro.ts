import { withKey } from '../../analysis/evidence/notes.js'
import { isSoftening } from '../../checks/slips.js'
import { counted, oneLine } from '../../common/text.js'
import { typeText } from '../../model/clauses.js'
import { asWritten } from '../../model/overrides.js'
import { conditionText, responseText, termText } from '../../model/phrasing.js'
import type { Clause, Declaration, Requirement, Spec, Statement } from '../../model/spec.js'
import { blocks, bullets, code, text } from '../markdown.js'
import { bySection, titleOf, type Section } from './headings.js'

/** The name of an included file stays part of an id, in a form that still reads as one. */
const FILE_IN_ID = /^(.*?)(?:\.ears)?(?:\.\w+)?#/
const NEXT_STEP = /\s(?=(?:GIVEN|WHEN|THEN|AND|BUT|Given|When|Then|then|And|But)\b)/

/** The spec in the layout and notation of Kiro's requirements.md. It invents no user stories. */
export function kiroOf(spec: Spec): string {
  const { path, inferred, declarations, assumptions, requirements, guarantees } = spec
  const terms = inferred ? [] : declarations.filter(({ partOf }) => !partOf)
  const claims = (title: string, statements: readonly Statement[]): string | false =>
    statements.length > 0 &&
    blocks(`## ${title}`, bullets(statements.map(({ id, sentence }) => text(`${id}: ${sentence}`))))
  const document = blocks(
    '# Requirements Document',
    '## Introduction',
    `${quotation(titleOf(spec))} has ${counted(requirements.length, 'requirement')}, exported from ${code(path)}.`,
    terms.length > 0 && '## Glossary',
    bullets(terms.map(glossaryEntry)),
    '## Requirements',
    ...bySection(spec).map(requirementSection),
    claims('Assumptions', assumptions),
    claims('Guarantees', guarantees),
  )
  return `${document}\n`
}

function glossaryEntry(of: Declaration): string {
  const description = of.description && `: ${quotation(of.description)}`
  return `**${text(termText(of))}** (${of.lifeCycle ? 'mode' : of.role}, ${text(typeText(of))})${description}`
}

function requirementSection({ title, items }: Section, index: number): string {
  const topic = title !== undefined && `**Topic:** ${quotation(title)}`
  const criteria = items.map((requirement, position) => criterion(requirement, `${position + 1}. `))
  return blocks(`### Requirement ${index + 1}`, topic, '#### Acceptance Criteria', criteria.join('\n').trim())
}

/** In quotation marks, a "shall" is not taken for one more requirement. */
function quotation(words: string): string {
  return text(`“${words.replace(/[“”]/g, '"')}”`)
}

function criterion(requirement: Requirement, marker: string): string {
  const { inference, notes } = requirement
  const prefixOf = (file: string): string => `${upper(file.replace(/[^a-z\d]+/gi, '-'))}-`
  const id = text(requirement.id.replace(FILE_IN_ID, (_, file: string) => prefixOf(file)))
  const reasons = ['why', 'overrides'].flatMap((key) => withKey(notes, key).map((note) => `${key}: ${text(note.text)}`))
  // A scenario's steps need have no "shall", and as one sentence they would no longer read as a requirement.
  if (inference?.scenario)
    return `\n##### ${id}\n\n${bullets([...requirement.sentence.split(NEXT_STEP).map(text), ...reasons])}\n`
  const sentence = inference ? plainSentence(requirement) : declaredSentence(asWritten(requirement))
  return [`${marker}**${id}** ${text(sentence)}`, ...reasons].join(`\n${' '.repeat(marker.length)}- `)
}

/** Each name gets one wording throughout, since a reader without the vocabulary has only the words to go by. */
function declaredSentence(requirement: Requirement): string {
  const { clauses, response, slips, origin, layout } = requirement
  const lead = `${clausesText(clauses)}${clauses.some(({ keyword }) => keyword === 'if') ? 'THEN ' : ''}THE SYSTEM`
  const isSoft = slips.some(({ kind }) => isSoftening(kind))
  // A "should" or an "if possible" is read as "shall", but an export must not promise more than its author did.
  if (isSoft) return shouted(`${lead} ${oneLine(origin.passage.text.slice(layout.verb, origin.end))}`)
  // An output with no verb of its own stays the subject.
  if (requirement.freeText === '') return plainSentence(requirement)
  return shouted(`${lead} shall ${responseText(response)}.`)
}

/** A plain rule is exported in its author's words, since no declaration gives it another wording. */
function plainSentence({ sentence, clauses, layout, system, inference, leadIns = [] }: Requirement): string {
  // The condition of an "unless" has no place in the layout either, and stands in the sentence already.
  const borrowed = inference?.borrowed.length
    ? clauses.slice(0, clauses.length - layout.clauses.length)
    : leadIns.flatMap((it) => it.clauses)
  const named = sentence.replace(/^it\s/i, () => `the ${system} `)
  return clausesText(borrowed) + shouted(named.replace(/(?<=^|,\s)(?:while|when|if|where|then)\b/gi, upper))
}

function clausesText(clauses: readonly Clause[]): string {
  return clauses.map(({ keyword, condition }) => `${upper(keyword)} ${conditionText(condition)}, `).join('')
}

function shouted(sentence: string): string {
  return sentence.replace(/\b(?:the system )?(?:shall|must)(?: not)?\b/i, (it) => upper(it).replace('MUST', 'SHALL'))
}

function upper(words: string): string {
  return words.toUpperCase()
}
