import { file } from './shop.js'

export const MARKUP = '</script><b id=bold>x</b> | & $& <!-- \u001b[2J'
const INLINE_MARKUP = '</script><b id=bold>x</b> | & $&'

/** A spec with a conflict, in which each piece of free text would mean something to a browser, a spreadsheet or Gherkin. */
export const MARKUP_SPEC = file(
  `# Title ${MARKUP}`,
  '',
  '```ears',
  `event go: Bool "It shall ${INLINE_MARKUP}" phrase "go ${INLINE_MARKUP}"`,
  'output on: Bool "A lamp." phrase "the lamp is on" action "light the lamp"',
  '```',
  '',
  'Our margin on this is a secret.',
  '',
  '- R1 When go, the Panel shall light the lamp.',
  `  - why: =1+1;=2+2 "so", ${INLINE_MARKUP}`,
  '  - source: @SUM(A1)',
  '  - verify: `-1+2`',
  '  - confirmed: +Ana, 2026-01-01, v1:000000000000',
  '- R2 The Panel shall not light the lamp.',
)
