import { basename } from 'node:path';
import type { PlannedLevel } from '@arrow-exodus/generator/plan';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { flagWord, measureOf } from '../flags/measures';
import { lookOption, type PictureFlags } from '../flags/picture';
import { wholeNumber } from '../flags/values';
import type { InputFlags } from '../input/flags';
import { describePlace } from '../input/input';
import { MEASURES, type Measure } from '../pack/figures';
import { measureAll, measuringOptions } from '../pack/measure-all';
import type { MeasuringFlags } from '../pack/measure-level';
import { type Pack, readPack } from '../pack/read-pack';
import { LEVELS_WITH_DECOYS_DRAWN } from '../page/decoys';
import { type DesignerFlags, LOCAL_GAME } from '../page/designer-links';
import { pageOf } from '../page/page';
import { plannedAt } from '../plan/defaults';
import { type ColumnFlags, columnOptions } from '../plays/columns';
import { LevelFinder } from '../plays/match';
import { PlaysError } from '../plays/play';
import { readPlays } from '../plays/read-plays';
import { studyOf } from '../plays/study';
import { findingsOf, isLimitUndecided } from '../report/findings';
import { csvOf, rowsOf } from '../report/rows';
import { summaryOf } from '../report/summary';
import { EXIT } from '../terminal/exit-code';
import { outFiles } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import { isMoveLimitTyped, moveLimitOf, moveLimitOption } from '../verification/move-limit';

interface ReportFlags extends MeasuringFlags, PictureFlags, DesignerFlags, InputFlags, ColumnFlags {
  readonly out?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly by?: Measure;
  readonly plays?: string;
  readonly title?: string;
  readonly drawDecoys?: number;
}

/** How a page begins, and how the figures do, even once a spreadsheet has saved them again. */
const EARLIER_REPORT = /^\s*(<!doctype html|"?number"?[,;]"?id\b)/i;

export function reportCommand(terminal: Terminal): Command {
  const by = new Option(
    '--by <measure>',
    `the difficulty curve: ${MEASURES.map(flagWord).join(', ')}`,
  );
  const command = levelCommand('report', "print each level's figures as a line of JSON")
    .summary('write one page about a pack: its faults, curve and levels')
    .description(
      'Write one self-contained page about a pack: what is wrong with it, its difficulty curve, ' +
        'and a table with a picture of each level.',
    )
    .option(
      '--out <file>',
      'the page to write (default: report.html); a .csv file gets the figures',
    )
    .addOption(new Option('--csv', 'print the figures as CSV').conflicts('json'))
    .addOption(by.argParser(measureOf(MEASURES)))
    .option(
      '--plays <file>',
      "your players' results: a CSV with a row for each level or game, or the game's play log",
    )
    .addOption(moveLimitOption())
    .option(
      '--draw-decoys <n>',
      `on how many levels to draw the worst decoys (default: ${LEVELS_WITH_DECOYS_DRAWN})`,
      wholeNumber(0),
    )
    .option('--title <text>', "the page's heading (default: the names of the files)")
    .option(
      '--designer <url>',
      `the copy of the game in whose designer levels open (default: ${LOCAL_GAME})`,
      webAddress,
    )
    .addOption(lookOption())
    .addHelpText(
      'after',
      examples(
        'report pack.jsonl --out report.html',
        'report levels --cells row-col --head last',
        'report pack.jsonl --csv > figures.csv',
        'report levels --plays analytics.csv',
        'report levels --move-limit maxMoves',
      ),
    )
    .action((_, flags: ReportFlags) => report(command, flags, terminal));
  for (const option of [...measuringOptions(), ...columnOptions()]) command.addOption(option);
  return command;
}

function webAddress(text: string): string {
  if (/^https?:/i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Expected an address that starts with http:// or https://.');
}

async function report(command: Command, flags: ReportFlags, terminal: Terminal): Promise<void> {
  const { csv, json, by, out = csv || json ? undefined : 'report.html' } = flags;
  const pack = await readPack(command, terminal);
  if (pack.questions.length === 0) return;
  const plan = planOf(command, pack);
  const moveLimits = moveLimitsOf(command, pack, flags.moveLimit);
  const played = await playsOf(command, pack, plan, flags);
  const spared = { inputs: pack.files, earlierReport: EARLIER_REPORT };
  const write = out === undefined ? undefined : await outFiles(command, terminal, [out], spared);

  const reasoner = flags.reasoner || by === 'grade';
  const results = await measureAll(pack.questions, { ...flags, reasoner }, terminal);
  const figures = results.map((result) => result.figures);
  const study = played && studyOf(figures, played.matched, played.plays);
  const findings = findingsOf(pack, results, { ...flags, plan, moveLimits, study });
  if (findings.entries.some(isLimitUndecided)) terminal.record(EXIT.outOfBudget);

  const isCsvFile = /\.csv$/i.test(out ?? '');
  const title = flags.title ?? (plan && basename(process.cwd()));
  const page = () => pageOf(findings, { ...flags, title });
  await write?.([isCsvFile ? `${csvOf(findings).join('\r\n')}\r\n` : page()]);
  const summary = [...summaryOf(findings), ...(write ? [`Wrote ${out}`] : [])];
  if (!json && (!csv || isCsvFile)) return terminal.print(summary);
  await terminal.print(json ? rowsOf(findings).map((row) => JSON.stringify(row)) : csvOf(findings));
  // Standard output holds the figures alone.
  if (write || study) await terminal.warn(summary);
}

/** What the plan asks of each level, if they are all a plan's. */
function planOf(command: Command, { places, questions }: Pack): PlannedLevel[] | undefined {
  const byPlace = new Map(plannedAt(command, places)?.map((planned, i) => [places[i], planned]));
  const plan = questions.flatMap(({ place }) => byPlace.get(place) ?? []);
  return plan.length === questions.length ? plan : undefined;
}

function moveLimitsOf(command: Command, { questions }: Pack, field?: string) {
  if (field === undefined) return undefined;
  const limits = questions.map(({ level, place }) => {
    const limit = moveLimitOf(level, field);
    if (typeof limit !== 'object') return limit;
    return command.error(`error: ${describePlace(place)}: ${limit.message}`);
  });
  if (limits.some(Boolean)) return limits;
  if (isMoveLimitTyped(command))
    command.error(`error: --move-limit: no level has a limit in ${field}`);
  return undefined;
}

/** Read and matched before the levels are measured, so that a question about them comes at once. */
async function playsOf(
  command: Command,
  { questions, unread }: Pack,
  plan: readonly PlannedLevel[] | undefined,
  flags: ReportFlags,
) {
  if (flags.plays === undefined) return undefined;
  const finder = new LevelFinder(questions);
  const planned = plan && {
    source: "the plan's numbers",
    numbers: plan.map(({ number }) => number),
  };
  const places = {
    source: 'their places in the pack, from 1',
    numbers: questions.map((_, i) => i + 1),
  };
  try {
    const plays = await readPlays(flags.plays, flags, finder.isKnown);
    const matched = finder.match(plays.plays, {
      planned,
      places: unread.length > 0 ? undefined : places,
    });
    return { plays, matched };
  } catch (error) {
    if (!(error instanceof PlaysError)) throw error;
    return command.error(`error: --plays ${flags.plays}: ${error.message}`);
  }
}
