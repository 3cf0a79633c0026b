import type { Opinion } from '../assist/opinion.js'
import { fold } from '../common/text.js'
import type { Advisory, Subject } from './advisory.js'
import { digestOf } from './identity.js'
import { opinionText } from './render/advice.js'
import type { SourceLinks } from './render/links.js'
import type { Review } from './review.js'

export function advisoryOnRelations({ related }: Review, opinions: readonly Opinion[], links: SourceLinks): Advisory {
  return {
    topic: 'opinion',
    subjects: related.flatMap(({ rule, related: others }) => others.map((other) => subjectOf([other, rule]))),
    remarks: opinions.map((opinion) => ({
      ...subjectOf(opinion.members),
      places: [opinion.members[1].place],
      text: opinionText(opinion, links),
    })),
  }
}

function subjectOf(members: Opinion['members']): Subject {
  return { path: members[1].place.path, key: digestOf(...members.map(({ sentence }) => fold(sentence)).sort()) }
}
