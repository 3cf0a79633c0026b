import { paragraph } from '../../explain/sentences.js'
import { conflictLines, plain } from '../../explain/terminal.js'
import { inContext } from '../../model/clauses.js'
import { SIDE_NAMES } from '../../review/line-map.js'
import { DEFAULT_PATHS, failsOnOpinions } from '../../review/policy.js'
import { reportOf } from '../../review/report.js'
import { concernsSpecs, reviewChange, type Review } from '../../review/review.js'
import { chooseSettings } from '../../review/settings-choice.js'
import { parseSettings, policyOf, type Settings } from '../../review/settings.js'
import { consequenceOf, coverageOf, outlineOf, type Point, type SummarySection } from '../../review/summary-outline.js'
import { conflictOf } from '../../review/thread-notes.js'
import { verdictOf, type Verdict } from '../../review/verdict.js'
import { UsageError, type Command, type Invocation } from '../command.js'
import { limitsOf } from '../flags.js'
import { readLocalChange } from '../git.js'
import { ASK_MODEL_FLAGS, openModelReader } from '../model.js'
import { paletteFor } from '../output.js'

const MOST_POINTS_IN_FULL = 25

export const command: Command = {
  synopsis: '--base REF [--paths GLOBS] [--fail-on KINDS] [--only-new] [--time-limit SECONDS] [--ask-model] [--json]',
  description:
    'Reviews the commit HEAD as it would land on REF, as the action reviews a pull request. It reads commits only, and leaves the working tree alone. A flag wins over the .github/ears-review.yml of REF.',
  operands: { min: 0, max: 0 },
  flags: {
    base: { value: 'REF', help: 'the branch or commit to merge into' },
    paths: { value: 'GLOBS', help: `the specs, from the top of the repository (default ${DEFAULT_PATHS})` },
    'fail-on': { value: 'KINDS', help: 'all (the default), none, or kinds of finding such as conflicts,gaps' },
    'only-new': { help: 'findings that REF already has do not fail the review' },
    'time-limit': { value: 'SECONDS', help: 'stop after this long on one file' },
    ...ASK_MODEL_FLAGS,
  },
  async run(invocation) {
    const base = invocation.valueOf('base')
    if (base === undefined) throw new UsageError('--base is required')
    const flagged = flaggedSettings(invocation)
    const reader = await openModelReader(invocation)
    if (!reader && failsOnOpinions({ failOn: flagged['fail-on'] ?? 'none' }))
      throw new UsageError('--fail-on opinions needs --ask-model')
    const { change, isUnmergeable } = readLocalChange(base)
    const { settings, ...remarks } = await chooseSettings(change, flagged, 'proposed')
    const limits = limitsOf(invocation, settings['time-limit'])
    const checked = await reviewChange(change, policyOf(settings), limits, remarks)
    const review = reader ? await (await import('../../review/opinions.js')).withModelReading(checked, reader) : checked
    const verdict = verdictOf(review)

    const needsModel = failsOnOpinions(review.policy)
    const caveats = [
      needsModel && !reader && 'The settings fail on opinions, and without --ask-model none was asked for.',
      isUnmergeable && `HEAD does not merge cleanly into ${base}, so it was judged alone.`,
      change.judged.commit !== change.head.commit && 'Line numbers in brackets are those of the merged files.',
    ].filter((caveat) => caveat !== false)
    invocation.print(reportOf(review, verdict), [...linesOf(review, verdict), ...caveats.map(plain)])
    const isUnread = needsModel && (review.modelReading?.unread.length ?? 0) > 0
    return verdict.passes ? 0 : verdict.lintExitCode === 2 || isUnread ? 2 : 1
  },
}

/** `--time-limit` is left to `limitsOf`, as in every other command. */
function flaggedSettings({ has, valueOf }: Invocation): Partial<Settings> {
  return parseSettings(
    (name) => (name === 'time-limit' || !has(name) ? undefined : (valueOf(name) ?? 'true')),
    (name, reason) => new UsageError(`--${name} ${reason}`),
  )
}

function linesOf(review: Review, verdict: Verdict): string[] {
  const palette = paletteFor(process.stdout)
  const where = (at: Point['at']): string => {
    if (typeof at === 'string') return at
    const { path, line, side } = review.lines.locate(at)
    return `${path}:${line}${SIDE_NAMES[side]}`
  }
  const ruleLine = (rule: NonNullable<Point['related']>[number]): string =>
    plain(`  ${where(rule.place)}: ${inContext(rule)}`)
  const pointLines = ({ at, words, about, related = [] }: Point, index: number): string[] => {
    const details =
      about && index < MOST_POINTS_IN_FULL ? conflictLines(conflictOf(about.disagreement), about.spec, palette) : []
    return [plain(`${where(at)}: ${words()}`), ...details, ...related.map(ruleLine)].map((line) => `  ${line}`)
  }
  const sectionLines = ({ title, points, tone }: SummarySection): string[] =>
    tone === 'old' ? [`${title}.`, ''] : [palette.bold(`${title}:`), ...points.flatMap(pointLines), '']
  const setting = (flag: string, value?: string): string => (value === 'none' ? `--${flag} none` : `--${flag}`)
  const colour = { success: palette.green, neutral: palette.yellow, failure: palette.red }[verdict.conclusion]
  return [
    ...outlineOf(review).flatMap(sectionLines),
    paragraph(colour(`${verdict.title}.`), consequenceOf(review, verdict, setting)),
    ...(concernsSpecs(review) ? [coverageOf(review)] : []),
  ]
}
