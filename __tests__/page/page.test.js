/* global axe, document, getComputedStyle, history, innerHeight, location, scrollY */
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import axeCore from 'axe-core'
import { describeInBrowsers, LAPTOP, PHONE } from '../support/browser.js'
import { example, workspace } from '../support/cli.js'
import { MARKUP_SPEC } from '../support/markup-spec.js'
import { CLASHING } from '../support/shop.js'
import { CONTEXTS, FEES, KIRO, LARGE, QUESTIONED, RETURNS, WEAK } from './specs.js'

const urls = new Map()
function urlOf(text) {
  if (!urls.has(text)) {
    const { run, folder } = workspace({ 'a.ears.md': text })
    expect(run(['export', 'a.ears.md', '--format', 'html', '--out', 'a.html']).status).toBe(0)
    urls.set(text, pathToFileURL(join(folder, 'a.html')).href)
  }
  return urls.get(text)
}

const textOf = (page, selector) => page.$eval(selector, (found) => found.innerText.trim())
const shown = (page, selector) =>
  page.$$eval(selector, (all) => all.filter((it) => it.checkVisibility()).map((it) => it.innerText.trim()))
const answerOf = (page) => textOf(page, '.answer')
const verdictOf = (page) => page.$eval('#verdict', (it) => [it.classList[1], it.innerText])
const control = (page, label) => page.$(`::-p-xpath(//label[contains(., "${label}")]//input)`)
const tryButton = (what) => `[aria-label^="Try it: ${what}"]`

async function tick(page, label) {
  const box = await control(page, label)
  await page.$eval('#panel', (panel) => panel.scrollIntoView())
  await box.evaluate((it) => it.scrollIntoView({ block: 'nearest' }))
  await box.click()
}

async function press(page, selector) {
  await page.focus(selector)
  await page.keyboard.press('Enter')
}

async function retype(page, label, text) {
  await (await control(page, label)).evaluate((field) => [field.focus(), field.select()])
  await page.keyboard.type(text)
}

/** Back or Forward, until the selector has the focus. */
async function travel(page, steps, focused) {
  await page.evaluate((by) => history.go(by), steps)
  await page.waitForFunction((it) => document.activeElement.matches(it), { timeout: 10_000 }, focused)
}

/** It is whole in the window, and nothing lies over it. */
const isInView = (page, selector) =>
  page.$eval(selector, (found) => {
    const { top, bottom, left, right } = found.getBoundingClientRect()
    const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2)
    return top >= 0 && bottom <= innerHeight && found.contains(onTop)
  })

describeInBrowsers((browser, openUrl) => {
  const open = (text, options) => openUrl(urlOf(text), options)
  const isChromium = browser === 'Chromium'
  // What the page says is the same in any browser. Typing, focus, history and layout are not.
  const testOnce = (name, body) => isChromium && test(name, body)
  const CLASH = ['bad', 'A clash: R2 and R7 cannot both hold here.']

  test('changing a driver by keyboard makes the clash appear and go', async () => {
    const page = await open(CLASHING)
    expect(await answerOf(page)).toMatch(/Every requirement can be kept[^]*The order is not shipped[^]*R1/)
    await (await control(page, 'An order is submitted')).focus()
    for (const key of [' ', 'Tab', '4', '9', '9']) await page.keyboard.press(key)
    expect(await answerOf(page)).toMatch(/Every requirement can be kept[^]*The order is shipped[^]*R2/)
    expect([await isInView(page, ':focus'), await isInView(page, '#verdict')]).toEqual([true, true])
    await retype(page, 'The total', '500')
    expect(await verdictOf(page)).toEqual(CLASH)
    await page.keyboard.press('End')
    await page.keyboard.press('0')
    expect(await answerOf(page)).not.toContain('clash')
    await page.keyboard.press('0')
    expect(await verdictOf(page)).toEqual([
      'warn',
      expect.stringMatching(/^The total: "50000" is not.* from 0 to 5000/),
    ])
  })

  test('Back returns to the button, and Forward or a return from elsewhere to the same clash', async () => {
    const page = await open(CLASHING)
    const state = async () => [await page.$eval('#drivers [type=text]', (it) => it.value), await verdictOf(page)]
    await press(page, tryButton('R2 and R7'))
    expect([await state(), await isInView(page, '#verdict')]).toEqual([['500', CLASH], true])
    await travel(page, -1, tryButton('R2 and R7'))
    expect(await isInView(page, ':focus')).toBe(true)
    expect(await state()).toEqual(['0', ['good', 'Every requirement can be kept here.']])
    await travel(page, 1, '#verdict')
    expect([await state(), await isInView(page, '#verdict')]).toEqual([['500', CLASH], true])
    await page.reload()
    expect(await state()).toEqual(['500', CLASH])
    await page.goto(urlOf(WEAK))
    // A script that leaves its own document may never answer, so the browser is told to go back.
    await page.goBack()
    await page.waitForSelector('#verdict.bad')
    expect(await page.evaluate(() => location.hash)).toBe('#panel')
    expect(await state()).toEqual(['500', CLASH])
  })

  testOnce('a rule keeps its lead-in, role or label, and the panel has no clash that lint has not', async () => {
    const page = await open(CONTEXTS)
    expect(await textOf(page, '#requirements')).toMatch(
      /customer is a minor.*ask a parent[^]*Admin.*shall show[^]*Guest.*shall not show[^]*Kiosk mode.*dim/,
    )
    await tick(page, 'A report is opened')
    expect(await answerOf(page)).toMatch(/No contradiction[^]*R2 .*Admin[^]*R3 .*Guest/)
  })

  testOnce('a "should" is a wish and a "may" a permission', async () => {
    const page = await open(CONTEXTS)
    await tick(page, 'A report is opened')
    expect(await answerOf(page)).toMatch(/must do\s+R2.*\s+R3.*\s+What the system should do\s+R4[^]*may do\s+R5/)
    const declared = await open(WEAK)
    await tick(declared, 'An order is submitted')
    expect(await shown(declared, '#trial h3')).toEqual(['What the system may do'])
  })

  testOnce('choices are told as choices, and a guarantee that fails as that', async () => {
    const page = await open(RETURNS)
    await press(page, `#guarantees ${tryButton('the case that breaks G1')}`)
    expect(await verdictOf(page)).toEqual(['bad', 'The requirements allow G1 to be broken here.'])
    const answer = await answerOf(page)
    expect(answer).toContain('a product is faulty and the product is not repaired')
    expect(answer).toContain('The grace period is 7 or the grace period is 14.')
    expect(answer).toContain('The product is repaired or the product is replaced.')
    expect(answer).not.toMatch(/between|left open/)
  })

  testOnce('a ruled-out case says what it breaks, until a condition changes', async () => {
    const page = await open(CLASHING)
    await press(page, tryButton('the case that R1 rules out'))
    expect(await verdictOf(page)).toEqual(['bad', 'This outcome is ruled out: it breaks R1.'])
    expect(await answerOf(page)).toContain('What is broken if the order is shipped')
    await tick(page, 'An order is submitted')
    expect((await verdictOf(page))[0]).toBe('good')
  })

  testOnce('a question of lint’s is an open question', async () => {
    const page = await open(QUESTIONED)
    expect(await shown(page, 'header .verdict.warn')).toEqual([expect.stringContaining('2 open questions')])
    expect(await textOf(page, '.figures')).toMatch(/Open questions\s+2/)
    await press(page, tryButton('the question about R1 and R2'))
    expect(await verdictOf(page)).toEqual(['warn', 'There is an open question here, about R1 and R2.'])
    await press(page, tryButton('the question about R3 and R4'))
    expect(await answerOf(page)).toMatch(/open question here[^]*\(Free plan\)[^]*\(Pro plan\)[^]*R4 says /)
  })

  test.each(isChromium ? [PHONE, LAPTOP] : [PHONE])(
    'at 300 rules and $width px, the answer stays in view',
    async (viewport) => {
      const page = await open(LARGE, { viewport })
      expect(await isInView(page, '.options li')).toBe(true)
      expect(await page.$eval('#panel', (it) => it.offsetHeight)).toBeLessThan(viewport.height)
      await press(page, tryButton(''))
      expect((await verdictOf(page))[1]).toMatch(/^A clash: R1.1 and R10.31/)
      await page.click('.chip')
      await tick(page, 'The merged survey is lost')
      expect(await shown(page, '#trial li')).toEqual([
        expect.stringContaining('restore the merged survey (Requirement 10: The survey)'),
      ])
      expect(await shown(page, '#trial summary')).toEqual(['Requirements that always apply (100)'])
      await page.type('#filter', 'parcel signed')
      expect(await shown(page, '#drivers label')).toEqual(['The parcel is signed', 'The signed parcel is lost'])
      for (const part of ['#verdict', '.chip', '#trial li'])
        expect([part, await isInView(page, part)]).toEqual([part, true])
      await press(page, '#trial li a')
      expect([await textOf(page, ':target h4'), await isInView(page, ':target')]).toEqual(['R10.29', true])
      await travel(page, -1, '#trial li a')
    },
  )

  test('the search and the contents find a rule, and Back returns to the results', async () => {
    const page = await open(LARGE)
    await page.click('#contents summary')
    await page.click('#contents ::-p-text(The refund)')
    expect([await textOf(page, ':target h3'), await isInView(page, ':target h3')]).toEqual([
      'Requirement 9: The refund',
      true,
    ])
    await page.type('[type=search]', 'RESTORE rated coupon')
    expect(await shown(page, 'main :is(h2, h3, h4)')).toEqual(['Requirements', 'Requirement 4: The coupon', 'R4.26'])
    expect([await textOf(page, '#searched'), await page.evaluate(() => scrollY)]).toEqual(['1 result', 0])
    await press(page, tryButton('a case in which R4.26'))
    expect([await shown(page, '.chip'), await isInView(page, '.chip')]).toEqual([['The rated coupon is lost'], true])
    await travel(page, -1, tryButton('a case in which R4.26'))
    expect([await textOf(page, '#searched'), await isInView(page, ':focus')]).toEqual(['1 result', true])
  })

  test('a life cycle lists its moves, and a time is typed in the unit that the spec writes', async () => {
    const page = await open(example('billing.ears.md'))
    expect(await textOf(page, '#life-cycles .card')).toMatch(
      /starts as trial, and may end as cancelled[^]*Past due\s+Becomes active, by R1\.\s+Becomes cancelled, by R6, R7\.\s+Cancelled\s+Stays as it is/,
    )
    await press(page, '#life-cycles ::-p-text(R6)')
    expect([await textOf(page, ':target h4'), await isInView(page, ':target')]).toEqual(['R6', true])
    expect(await textOf(page, ':target')).toMatch(/past due for 31 days.*but the account stayed past due/)

    await press(page, tryButton('the case that R6 allows'))
    const time = await control(page, 'any number of days')
    expect(await time.evaluate((it) => it.value)).toBe('31 days')
    expect(await answerOf(page)).toMatch(/is 31 days[^]*The account becomes cancelled/)
    await retype(page, 'any number of days', '30')
    await retype(page, 'The price ($0.00 to $5,000.00)', '200')
    expect(await answerOf(page)).toMatch(/The late fee is \$3\.00[^]*The account stays past due/)
    await retype(page, 'any number of days', '-1')
    expect(await verdictOf(page)).toEqual(['warn', expect.stringContaining('"-1" is not a time')])
    expect(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0)
  })

  test('a field reads units, commas and thousands as a spec does, or says why it cannot', async () => {
    const page = await open(example('billing.ears.md'))
    expect(await textOf(page, '[id^=R5-]')).toMatch(
      /Allows.*\s.*past due for 8 days.*fee was \$1\.50.*price was \$100\.00/,
    )
    await page.select('select', '2')
    await retype(page, 'The age', '2 weeks')
    await retype(page, 'any number of days', '36 hours')
    await retype(page, 'The price', '12,50')
    expect((await shown(page, '.chip')).join()).toMatch(/price is \$12\.50,.* 1\.5 days,.*invoice is 14 days/)
    expect(await answerOf(page)).toMatch(/can be kept[^]*The account stays past due/)
    await retype(page, 'The age', '2 months')
    await retype(page, 'The price', '2k')
    expect([await verdictOf(page), await textOf(page, '#trial'), await textOf(page, '.chip')]).toEqual([
      ['warn', 'The age of the invoice: "2 months" is in months, which cannot be turned into days.'],
      '',
      'The price is $2,000.00',
    ])

    await page.goto(urlOf(example('refunds.ears.md')))
    await retype(page, 'What the customer paid, in cents.', '$50')
    expect(await verdictOf(page)).toEqual(['warn', expect.stringMatching(/^The payment: "\$50" is in \$, and this/)])
  })

  test('a plain file keeps its whole items, takes any amount, and has a box for a whole clause', async () => {
    const page = await open(KIRO)
    const applying = () => shown(page, '#trial li strong')
    expect(await shown(page, '.card .unchecked')).toEqual([
      expect.stringMatching(/^Not checked\s+This does not apply to gift cards\.$/),
      expect.stringMatching(/^Not checked\s+It checks these:\s+the name\s+the address$/),
    ])
    await tick(page, 'An item is returned')
    expect(await answerOf(page)).toMatch(/refund the order\.\s+Not checked\s+This does not apply to gift cards/)
    await page.click('.chip')

    await retype(page, 'The refund (any amount in $)', '25000')
    expect(await applying()).toEqual(['R1.3', 'R1.4'])
    await retype(page, 'The refund', '500.50')
    expect([await applying(), await shown(page, '.chip')]).toEqual([['R1.3'], ['The refund is $500.50']])
    await page.click('.chip')

    await tick(page, '1440 CSS pixels')
    expect([await applying(), await shown(page, '.chip')]).toEqual([['R1.5'], ['At 320, 768 and 1440 CSS pixels']])
    for (const words of [
      '1440',
      'basket is full',
      'password is old',
      'basket is full',
      'is missing or fails to decode',
    ])
      await tick(page, words)
    expect(await applying()).toEqual(['R1.6', 'R1.8'])
    expect(await shown(page, '#drivers label')).toHaveLength(8)
  })

  test('the search finds stories and the glossary, takes quotes and commas, and passes over badges', async () => {
    const page = await open(KIRO)
    const found = async (query) => {
      await page.$eval('#search', (box) => [box.focus(), box.select()])
      await page.keyboard.type(query)
      return shown(page, 'main [data-found]:not(#panel *)')
    }
    expect(await found('"gift card"')).toEqual([
      expect.stringContaining('R1.1'),
      'Gift_Card: A card with <b id=bold>credit & no name.',
    ])
    expect(await found('shop,money')).toEqual([expect.stringMatching(/^User Story: As a customer/)])
    expect([await found('findings'), await found('try it')]).toEqual([[], []])
    if (!isChromium) return
    await page.emulateMediaType('print')
    expect([(await shown(page, '#requirements .card')).length, await shown(page, '#searched')]).toEqual([9, []])
  })

  test('on a phone on its side, and at 320 px, the answer has several lines', async () => {
    const page = await open(example('billing.ears.md'))
    for (const viewport of [
      { width: 568, height: 320 },
      { width: 320, height: 480 },
    ]) {
      await page.setViewport(viewport)
      await press(page, tryButton('the case that R5 allows'))
      expect([await isInView(page, '#verdict'), await isInView(page, '#trial')]).toEqual([true, true])
      expect(await page.$eval('#trial', (it) => it.clientHeight)).toBeGreaterThan(100)
    }
  })

  // The rest differs little between browsers, and Firefox takes twice as long.
  if (!isChromium) return

  testOnce('the panel follows chains, and knows the assumptions', async () => {
    const page = await open(example('shop.ears.md'))
    await tick(page, 'Payment is declined')
    expect(await answerOf(page)).toContain('taken to be impossible, by A1')
    await page.click('[aria-label="Remove: Payment is declined"]')
    await tick(page, 'An order is submitted')
    await page.keyboard.press('Tab')
    await page.keyboard.press('Tab')
    await page.keyboard.type('100')
    expect(await answerOf(page)).toMatch(/The lane is express[^]*R4[^]*R1/)
  })

  test('an amount is shown and typed in its unit', async () => {
    const page = await open(FEES)
    await press(page, tryButton('R1 and R2'))
    expect((await verdictOf(page))[0]).toBe('bad')
    expect(await shown(page, '.chip')).toEqual([expect.stringMatching(/\$5\.\d/)])
    const type = async (text) => {
      await retype(page, 'The refund', text)
      return verdictOf(page)
    }
    expect([(await type('5.5'))[0], (await type('5.9'))[0]]).toEqual(['plain', 'bad'])
    expect([(await type('5.5001'))[0], (await type('5.99999'))[0], (await type('6'))[0]]).toEqual([
      'bad',
      'bad',
      'plain',
    ])
  })

  testOnce('deadlines and durations are told with what they time', async () => {
    const page = await open(example('incubator.ears.md'))
    await retype(page, 'The temperature (-40.0 °C to 125.0 °C)', '42.1')
    await tick(page, 'The door is open')
    await retype(page, 'any number of seconds', '30')
    expect(await shown(page, '#trial > :first-child li')).toEqual([
      'The mode becomes fault within 100 ms.',
      'The system turns off the heater within 2 s.',
    ])
    await page.keyboard.type('.5')
    expect(await shown(page, '#trial > :first-child li')).toContain('The system sounds the buzzer.')
    await press(page, tryButton('the case that R5 rules out'))
    expect(await answerOf(page)).toMatch(/it breaks R5[^]*if the system turns off the heater after just over 2 s/)
    await press(page, tryButton('the case that R3 rules out'))
    expect(await answerOf(page)).toMatch(/it breaks R3[^]*if the mode stays standby\n/)
  })

  testOnce('a broken guarantee has its story as a numbered list, with links to the rules', async () => {
    const page = await open(example('mistakes/story.ears.md'))
    expect(await shown(page, '.card ol li')).toEqual([
      expect.stringMatching(/^First the owner disputes a charge/),
      'Then the owner cancels: the account becomes cancelled (R4).',
      expect.stringMatching(/^Then the bank upholds the charge/),
      'Then the month ends: the card is charged (R5).',
    ])
    await press(page, '.card ol ::-p-text(R4)')
    expect(await textOf(page, ':target')).toContain('R4')
  })

  testOnce('the panel says what a time counts from', async () => {
    const page = await open(`event order: Bool phrase "an order arrives"
output pack: Bool phrase "the order is packed" action "pack the order" default false
output ship: Bool phrase "the order is shipped" action "ship the order" default false

- R1 When an order arrives, the system shall pack the order within 2 days.
- R2 When the order is packed, the system shall ship the order within 2 days.`)
    await tick(page, 'An order arrives')
    expect(await shown(page, '#trial > :first-child li')).toEqual([
      'The order is packed within 2 days.',
      'The order is shipped within 2 days, counted from when the order is packed.',
    ])
  })

  testOnce('a life cycle marks a value that is never reached, and one with no way out', async () => {
    const page = await open(example('billing.ears.md').replace(/^- R[27] .*\n/gm, ''))
    expect(await textOf(page, '#life-cycles dl')).toMatch(/Active\s+No way out\s+Past due\s+Never reached/)
  })

  test('the spec’s words stay text, in the page and in the panel', async () => {
    const page = await open(MARKUP_SPEC)
    await tick(page, 'Go')
    expect(await answerOf(page)).toMatch(/R1 and R2 cannot both hold[^]*<\/script><b id=bold>/)
    expect(await textOf(page, 'h1')).toContain('</script><b id=bold>x | & $& <!--')
    expect([(await page.$$('#bold')).length, (await page.$$('script')).length]).toEqual([0, 2])
  })

  test('on a small phone nothing sticks out, and a finger can hit every control', async () => {
    const page = await open(RETURNS, { viewport: { width: 320, height: 600 } })
    await press(page, tryButton('the case that breaks G1'))
    expect(await page.$eval('html', (root) => root.scrollWidth - root.clientWidth)).toBe(0)
    const sizes = await page.$$eval('button, summary, .switch, input:not([type=checkbox])', (all) =>
      all.map((it) => Math.min(it.offsetWidth, it.offsetHeight)),
    )
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(44)
  })

  async function violationsOn(page) {
    await press(page, '[data-setup]')
    await page.evaluate(axeCore.source)
    const { violations } = await page.evaluate(() => axe.run({ resultTypes: ['violations'] }))
    return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)
  }

  test('axe finds nothing', async () => {
    const twoChapters = LARGE.split('\n')
      .toSpliced(44, 8 * 32 + 22)
      .join('\n')
    for (const [text, viewport] of [
      [RETURNS, PHONE],
      [CLASHING, LAPTOP],
      [KIRO, PHONE],
      [twoChapters, PHONE],
      [example('billing.ears.md'), PHONE],
    ])
      expect(await violationsOn(await open(text, { viewport }))).toEqual([])
  })

  test('it has a dark look, and reads without scripts', async () => {
    const backgroundOf = (page) => page.$eval('body', (body) => getComputedStyle(body).backgroundColor)
    const light = await backgroundOf(await open(CLASHING))
    const dark = await open(CLASHING, {
      prepare: (page) => page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: 'dark' }]),
    })
    expect(await backgroundOf(dark)).not.toBe(light)
    expect(await violationsOn(dark)).toEqual([])

    const page = await open(CLASHING, { prepare: (it) => it.setJavaScriptEnabled(false) })
    expect(await shown(page, '#questions h3')).toContain('R2 and R7 cannot both hold')
    expect(await shown(page, 'button, input')).toEqual([])
  })
})
