// The verdict and the figures at the top of the page.

import { counted } from '../../../common/text.js'
import type { Analysis } from '../../../lint/result.js'
import { countUnread, describeStop } from '../../sentences.js'
import type { Tone } from '../../trial.js'
import type { Dossier } from '../dossier.js'
import { isExact } from './claims.js'
import { html, type Content, type Markup } from './markup.js'
import { doubtsOf } from './questions.js'

export function summaryOf(analysis: Analysis, dossiers: readonly Dossier[]): Markup {
  const { spec, guarantees = [] } = analysis
  const proven = guarantees.filter(({ status }) => status === 'proven').length
  const confirmed = dossiers.filter(({ signatures }) => signatures.some(({ isCurrent }) => isCurrent)).length
  const figure = (label: string, value: Content): Markup => html`<div><dt>${label}</dt><dd>${value}</dd></div>`
  const [tone, verdict] = verdictOf(analysis)
  return html`<p class="verdict ${tone}">${verdict} ${describeStop(analysis)}</p>
    <dl class="figures">
      ${figure('Requirements', dossiers.length)} ${figure('Open questions', countQuestions(analysis))}
      ${spec.guarantees.length > 0 && figure('Guarantees proven', `${proven} of ${spec.guarantees.length}`)}
      ${dossiers.some(({ signatures }) => signatures.length > 0) && figure('Confirmed as written', `${confirmed} of ${dossiers.length}`)}
    </dl>`
}

function countQuestions(analysis: Analysis): number {
  return analysis.findings.length + doubtsOf(analysis).length
}

function verdictOf(analysis: Analysis): readonly [Tone, string] {
  const { spec, findings, stopped } = analysis
  const conflicts = findings.filter(({ kind }) => kind === 'conflict').length
  if (conflicts > 0)
    return ['bad', `Some requirements contradict each other. The check found ${counted(conflicts, 'conflict')}.`]
  if (stopped) return ['warn', 'These requirements were not checked in full.']
  if (spec.requirements.length === 0) return ['warn', 'This file has no requirements, so nothing was checked.']
  const [questions, unread] = [countQuestions(analysis), countUnread(spec)]
  const consistent =
    unread > 0 || !spec.requirements.every(isExact)
      ? `No ${doubtsOf(analysis).length > 0 ? 'certain ' : ''}contradiction was found in the sentences that could be compared.`
      : `These requirements can all be kept, in every situation${spec.assumptions.length > 0 ? ' that the assumptions allow' : ''}.`
  const reservations = [
    ...(questions > 0 ? [`The check raised ${counted(questions, 'open question')}.`] : []),
    ...(unread > 0 ? [`${counted(unread, 'sentence')} could not be read.`] : []),
  ]
  return [reservations.length > 0 ? 'warn' : 'good', [consistent, ...reservations].join(' ')]
}
