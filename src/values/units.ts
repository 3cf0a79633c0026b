import type { Found } from '../common/finder.js'

export interface Unit {
  /** Units of one dimension convert into each other. */
  readonly dimension: string
  /** In the smallest unit of its dimension. */
  readonly size: number
  /** As it is printed: after the number, or in front if it is a currency's sign. */
  readonly label: string
}

const DAY = 86_400_000

/** For each dimension, its units by size. The first spelling is the one that is printed. */
const DIMENSIONS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  time: {
    'ms millisecond milliseconds msec': 1,
    's sec secs': 1000,
    'seconds second': 1000,
    'minutes minute min mins': 60_000,
    'hours hour h hr hrs': 3_600_000,
    'days day': DAY,
    'weeks week': 7 * DAY,
  },
  months: { 'months month': 1, 'years year': 12 },
  data: {
    'bytes byte': 1,
    'KB kilobyte kilobytes': 1e3,
    'MB megabyte megabytes': 1e6,
    'GB gigabyte gigabytes': 1e9,
    'TB terabyte terabytes': 1e12,
    KiB: 2 ** 10,
    MiB: 2 ** 20,
    GiB: 2 ** 30,
    TiB: 2 ** 40,
  },
  bits: { Kb: 1, Mb: 1e3, Gb: 1e6, Tb: 1e9 },
  mass: { 'mg milligram milligrams': 1, 'g gram grams': 1e3, 'kg kilogram kilograms': 1e6, 'tonnes tonne': 1e9 },
  length: {
    'mm millimetre millimetres millimeter millimeters': 1,
    'cm centimetre centimetres centimeter centimeters': 10,
    'm metre metres meter meters': 1e3,
    'km kilometre kilometres kilometer kilometers': 1e6,
  },
  percent: { '% percent': 1 },
  pixels: { 'px pixel pixels': 1 },
  voltage: { 'mV millivolt millivolts': 1, 'V volt volts': 1e3 },
  power: { mW: 1, W: 1e3, watts: 1e3, watt: 1e3, kW: 1e6, MW: 1e9, GW: 1e12 },
  frequency: { 'Hz hertz': 1, kHz: 1e3, MHz: 1e6 },
  'frame rate': { fps: 1 },
  celsius: { '°C celsius': 1 },
  fahrenheit: { '°F fahrenheit': 1 },
  USD: { '$ dollar dollars': 100, USD: 100, 'cents cent': 1 },
  EUR: { '€ euro euros': 100, EUR: 100 },
  GBP: { '£': 100, GBP: 100 },
  JPY: { '¥ yen': 1, JPY: 1 },
}

/** In lower case these would be other units: `MW` is not `mW`, and `Mb` is not `MB`. */
const CASED = /^(?:M(?:Wh?|V|Pa|J)|mHz|[KMGT]b(?:ps)?)$/

/** A word that follows a number, in lower case unless its case carries meaning. */
export function foldedUnit(typed: string): string {
  return CASED.test(typed) ? typed : typed.toLowerCase()
}

const UNITS = new Map(
  Object.entries(DIMENSIONS).flatMap(([dimension, units]) =>
    Object.entries(units).flatMap(([spellings, size]) => {
      const [label = '', ...others] = spellings.split(' ')
      return [label, ...others].map((word) => [foldedUnit(word), { dimension, size, label }] as const)
    }),
  ),
)

/** `word` is as `foldedUnit` gives it. */
export function unitNamed(word: string): Unit | undefined {
  return UNITS.get(word)
}

export const WORKDAYS = new Set(['business', 'working'])
const BEFORE_A_UNIT = new Set([...WORKDAYS, '°', 'degree', 'degrees', 'calendar', 'consecutive'])

/** The known unit that starts at a word, and the index after it. */
export function unitAt(words: readonly string[], at: number): Found<Unit> | undefined {
  const first = words[at] ?? ''
  if (!BEFORE_A_UNIT.has(first)) {
    const unit = unitNamed(first)
    return unit && { value: unit, end: at + 1 }
  }
  const second = words[at + 1] ?? ''
  if (WORKDAYS.has(first))
    return /^days?$/.test(second)
      ? { value: { dimension: 'business days', size: 1, label: `${first} days` }, end: at + 2 }
      : undefined
  const unit = unitNamed(`°${second}`) ?? unitNamed(second)
  return unit && { value: unit, end: at + 2 }
}

export function isCurrencySign(word: string): boolean {
  return word.length === 1 && '$€£¥'.includes(word)
}

export function isTime(unit: Unit | undefined): boolean {
  return /^(?:time|months|business days)$/.test(unit?.dimension ?? '')
}

/** The size that some writers mean instead: 1,024 for a KB. */
export function binarySizeOf({ dimension, size }: Unit): number {
  const power = Math.log10(size) / 3
  return dimension === 'data' && Number.isInteger(power) ? 1024 ** power : size
}

/** A unit that we do not know, such as `seats`, converts to no other. */
export function ownUnit(label: string): Unit {
  return { dimension: `own ${singularOf(foldedUnit(label))}`, size: 1, label }
}

export function singularOf(label: string): string {
  return label.replace(/(?<=\w\w)ies$/, 'y').replace(/(?<=ss|sh|ch|x)es$|(?<=\w[^\Ws])s$/, '')
}
