import { coincidence } from './coincidence.js'
import { conflict } from './conflict/conflict.js'
import { duplicate } from './duplicate.js'
import { empty } from './empty.js'
import { evidence } from './evidence.js'
import { exception } from './exception.js'
import { gap } from './gap.js'
import { guarantee } from './guarantee.js'
import { idleOverride } from './idle-override.js'
import { deadEnd, openEnd, unreachable } from './life-cycle.js'
import { misuse } from './misuse.js'
import { nearMiss } from './near-miss.js'
import { open } from './open.js'
import { question } from './question.js'
import { redundant } from './redundant.js'
import { repeatedId } from './repeated-id.js'
import { testability } from './testability.js'
import { twinNames } from './twin-names.js'
import { unread } from './unread.js'
import { unused } from './unused.js'
import { vacuous } from './vacuous.js'
import { wording } from './wording.js'

/** Every kind of result, in the order of the JSON report. */
export const CHECKS = {
  conflict,
  gap,
  misuse,
  wording,
  redundant,
  duplicate,
  vacuous,
  unused,
  evidence,
  guarantee,
  unread,
  'near-miss': nearMiss,
  'twin-names': twinNames,
  empty,
  'repeated-id': repeatedId,
  'idle-override': idleOverride,
  open,
  unreachable,
  'dead-end': deadEnd,
  'open-end': openEnd,
  coincidence,
  testability,
  exception,
  question,
}
