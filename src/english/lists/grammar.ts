// Words that hold a sentence together and say nothing of its subject matter.

import type { Opener } from '../../model/reading.js'

export const ARTICLES = 'the a an its their his her your our this these those some any each every all both either'

export const AUXILIARIES = `is are was were be been being am has have had do does did will would can could may might
  shall must should get gets got become becomes became`

/** Each opens a phrase of its own. The words of one entry mean the same to us. */
export const OPENERS: Readonly<Record<Exclude<Opener, 'without'>, string>> = {
  to: 'to into onto toward towards',
  in: 'in inside within on at upon across throughout among',
  from: 'from',
  with: 'with using via through alongside',
  for: 'for',
  by: 'by',
  as: 'as',
  per: 'per',
  about: 'about regarding concerning',
  before: 'before',
  after: 'after following since',
  until: 'until till',
  during: 'during',
  between: 'between',
  under: 'under below beneath',
  over: 'over above',
  outside: 'outside beyond',
  against: 'against',
  than: 'than',
  when: 'when whenever if while where once',
  that: 'that which who whose whom whether what how why',
  including: 'including',
  regardless: 'regardless irrespective',
}

export const COPULA = /^(?:is|are|was|were|be|been|being|gets?|got|becomes?|became)$/

/** What may stand between `shall` and its verb. */
export const ADVERB =
  /^(?:\w{3,}(?<!pp|ep|mp|ip|mi)ly|also|always|then|still|now|first|just|already|not|never|no|longer|yet|auto|cascade|soft|hard|bulk|pre|re|each|itself|ever)$/

export const OTHER_GRAMMAR = `of and or but nor it they them there he she him we you i itself themselves also then so such
  only not no never without neither none nothing anything rather instead even just still already yet always ever too very
  here because whatever whichever though otherwise else either one ones etc e.g i.e eg ie`

/** These are in so many requirements that two sentences which share one have little in common. */
export const LIGHT_WORDS = `user system application data information value field page screen item new current existing
  appropriate automatically immediately successfully correctly properly specific specified given corresponding
  associated relevant respective available provide use make perform action operation request attempt try able
  feature function functionality support handle process time way case result content detail option message
  indicate contain include least again same other further additional directly explicitly simply clearly silently
  permanently fully entirely completely actual particular own whole entire named called`

/** The names that any system goes by. */
export const ANY_SYSTEM =
  'system application app software product platform tool program implementation solution service'

/** The plain form, and then the forms that no rule of spelling leads back to it. */
export const IRREGULAR = `add added adding, begin began begun, break broke broken, bring brought, build built, buy bought, catch caught,
  child children, choose chose chosen, come came, criterion criteria, draw drew drawn, fall fell fallen, find found,
  forbid forbade forbidden, forget forgot forgotten, freeze froze frozen, give gave given, go goes went gone, hide hid hidden,
  hold held, index indices, keep kept, know knew known, leave left, light lit, lose lost, make made, meet met,
  override overrode overridden, overwrite overwrote overwritten, pay paid, person people, rebuild rebuilt,
  resend resent, rethrow rethrown, rewrite rewrote rewritten, ring rang rung, rise rose risen, run ran, say said, see saw seen, sell sold,
  send sent, show shown, spend spent, status statuses, take took taken, tell told, throw threw thrown, undo undone,
  withdraw withdrew withdrawn, withhold withheld, write wrote written`

/** Participles that look like the plain form. */
export const UNCHANGED_PARTICIPLES = 'set reset put read cut shut split let broadcast run input output'

/** A stemmer would take each for a shorter word that means something else. */
export const WHOLE_WORDS = `successfully completely clearly correctly optional optionally information author authority activity important general generic organization university
  position positive receiver container provider publisher customer custom public publication settings critical
  responsive responsible executive personal internal international severe several relative department experiment
  manager operator viewer editor reviewer developer maintainer driver player caller moderator subscriber`

export const PEOPLE = `user person customer client visitor guest member administrator owner manager operator agent
  editor viewer moderator author reviewer developer maintainer employee staff student teacher player buyer seller
  driver patient tenant subscriber caller anyone everyone nobody`
