import { type Command, InvalidArgumentError, Option } from 'commander';
import { levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { flagWord, measureOf } from '../flags/measures';
import { lookOption, type PictureFlags } from '../flags/picture';
import { MEASURES, type Measure } from '../pack/figures';
import { readPack } from '../pack/read-pack';
import type { SurveyFlags } from '../pack/survey';
import { surveyAll, surveyOptions } from '../pack/survey-all';
import { type DesignerFlags, LOCAL_GAME } from '../page/designer-links';
import { pageOf } from '../page/page';
import { matchPlays } from '../plays/match';
import { type Plays, PlaysError } from '../plays/play';
import { readPlays } from '../plays/read-plays';
import { studyOf } from '../plays/study';
import { findingsOf } from '../report/findings';
import { csvOf, rowsOf } from '../report/rows';
import { summaryOf } from '../report/summary';
import { outFiles } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';

interface ReportFlags extends SurveyFlags, PictureFlags, DesignerFlags {
  readonly out?: string;
  readonly csv?: boolean;
  readonly json?: boolean;
  readonly by?: Measure;
  readonly plays?: string;
  readonly title?: string;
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
      "solving times: the game's play log, or a CSV of level id and seconds",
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
        'report pack.jsonl --plays times.csv',
      ),
    )
    .action((_, flags: ReportFlags) => report(command, flags, terminal));
  for (const option of surveyOptions()) command.addOption(option);
  return command;
}

function webAddress(text: string): string {
  if (/^https?:/i.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('Expected an address that starts with http:// or https://.');
}

async function report(command: Command, flags: ReportFlags, terminal: Terminal): Promise<void> {
  const { csv, json, by, out = csv || json ? undefined : 'report.html' } = flags;
  const plays = await playsOf(command, flags.plays);
  const pack = await readPack(command, terminal);
  if (pack.questions.length === 0) return;
  const spared = { inputs: pack.files, earlierReport: EARLIER_REPORT };
  const write = out === undefined ? undefined : await outFiles(command, terminal, [out], spared);

  const reasoner = flags.reasoner || by === 'grade';
  const surveys = await surveyAll(pack.questions, { ...flags, reasoner }, terminal);
  const levels = surveys.map(({ level }) => level);
  const study = plays && studyOf(surveys, matchPlays(levels, plays.won), plays.unfinished);
  const findings = findingsOf(pack, surveys, by, study);

  const isCsvFile = /\.csv$/i.test(out ?? '');
  await write?.([isCsvFile ? `${csvOf(findings).join('\r\n')}\r\n` : pageOf(findings, flags)]);
  const summary = [...summaryOf(findings), ...(write ? [`Wrote ${out}`] : [])];
  if (!json && (!csv || isCsvFile)) return terminal.print(summary);
  await terminal.print(json ? rowsOf(findings).map((row) => JSON.stringify(row)) : csvOf(findings));
  // Standard output holds the figures alone.
  if (write || study) await terminal.warn(summary);
}

async function playsOf(command: Command, file?: string): Promise<Plays | undefined> {
  if (file === undefined) return undefined;
  return readPlays(file).catch((error) => {
    if (error instanceof PlaysError) command.error(`error: --plays ${file}: ${error.message}`);
    throw error;
  });
}
