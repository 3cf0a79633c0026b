import { sarifLog } from '../../src/explain/sarif.js'
import { reviewOf } from '../support/in-memory.js'
import { apart, R1, R2, r7, shop, SPEC } from '../support/shop.js'

async function fingerprintsOf(...lines) {
  const { results } = sarifLog((await reviewOf({}, { [SPEC]: shop(...lines) })).results).runs[0]
  return results.filter(({ ruleId }) => ruleId === 'conflict').map((it) => it.partialFingerprints)
}

test("an alert's fingerprint outlasts a move, and the fixing of another conflict on its line", async () => {
  const [first, second] = await fingerprintsOf(R1, R2.replace('R2', 'R3').replace('999', '800'), R2, r7(500))

  expect(first).not.toEqual(second)
  expect(await fingerprintsOf(apart('a'), R1, R2, r7(500))).toEqual([second])
})
