import { specOf } from '../support/reading.js'

function frameOf(sentence) {
  const [{ response }] = specOf(`- R1 ${sentence}.`).requirements[0].inference.reading.demands
  const { verb, permission, terms } = response.frame
  return [verb?.key, permission, ...terms.map(({ role, word }) => `${role} ${word.key}`)]
}

// Each row has an idiom, its plain wording, and a sentence with the same verb that it must leave alone.
test.each([
  ['The link shall stay valid', 'The app shall keep the link', 'The link shall stay active longer'],
  [
    'The app shall take the user to the inbox',
    'The app shall navigate the user to the inbox',
    'The app shall take the file to the inbox',
  ],
  ['The door shall remain locked', 'The app shall lock the door', 'The door shall remain in the frame'],
  ['The size shall default to 25', 'The default size shall be 25', 'The size shall default to the width'],
  ['The app shall ensure that the door is locked', 'The app shall lock the door', 'The app shall ensure door locks'],
  ['The app shall try to lock the door', 'The app shall lock the door', 'The app shall try the door lock'],
  ['The app shall keep ringing the bell', 'The app shall ring the bell', 'The app shall keep pending bells'],
  [
    'The app shall let guests print labels',
    'Guests shall be able to print labels',
    'The app shall allow access to labels',
  ],
  [
    'The app shall give guests the option to print labels',
    'Guests shall be able to print labels',
    'The app shall give guests the labels to print',
  ],
  [
    'The app shall prevent deletion of files',
    'The app shall refuse to delete files',
    'The app shall prevent files from loss',
  ],
  ['The app shall turn the heater off', 'The app shall disable the heater', 'The app shall turn the heater around'],
  ['The app shall keep the session alive', 'The app shall retain the session', 'The app shall keep the session short'],
  [
    'The app shall leave drafts out of the list',
    'The app shall exclude drafts from the list',
    'The app shall leave drafts in the list',
  ],
  ['The app shall treat the name as optional', 'The name shall be optional', 'The app shall treat the name as text'],
  ['The app shall keep the door locked', 'The app shall lock the door', 'The app shall keep locked doors'],
  ['The app shall set the status to green', 'The status shall be green', 'The app shall set the green status'],
])('"%s" is "%s", and "%s" is not', (idiom, plain, other) => {
  expect(frameOf(idiom)).toEqual(frameOf(plain))
  expect(frameOf(other)).not.toEqual(frameOf(plain))
})
