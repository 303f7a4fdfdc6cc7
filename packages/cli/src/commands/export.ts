import { readFileSync } from 'node:fs';
import {
  type CodecError,
  type ExportOptions,
  type FieldOptions,
  formatLike,
} from '@arrow-exodus/codec';
import { type Level, mechanicsOf } from '@arrow-exodus/core';
import { solveAsync } from '@arrow-exodus/solver';
import { type Command, Option } from 'commander';
import { levelCommand, type Question, reportFault } from '../answers/level-command';
import { askAboutFields, fieldOptions } from '../export/field-flags';
import { isPattern, type OutputFlags, writeOut } from '../export/output';
import { adapterWriter, likeWriter, ownWriter, type Writer, type Written } from '../export/writers';
import { examples } from '../flags/examples';
import { wholeNumber } from '../flags/values';
import { adapterOf } from '../input/command-inputs';
import { type InputFlags, inFlagTerms, pathOptionsOf } from '../input/flags';
import type { Fault } from '../input/input';
import { measureAll, measuringOptions } from '../pack/measure-all';
import type { MeasuredLevel, MeasuringFlags } from '../pack/measure-level';
import { readPack } from '../pack/read-pack';
import type { Terminal } from '../terminal/terminal';
import { describeUnsolved, exitCodeOf } from '../text/verdict';

interface ExportFlags extends MeasuringFlags, ExportOptions, FieldOptions, InputFlags, OutputFlags {
  readonly like?: string;
  readonly firstNumber?: number;
}

export function exportCommand(terminal: Terminal): Command {
  const [set, drop] = fieldOptions();
  const command = levelCommand('export', 'print a line for each level, not one document')
    .summary("write a pack as lists of cells, or in your game's own format")
    .description(
      'Write levels for a game engine. With --like they are written as your sample is, and the ' +
        'reading flags describe the sample. With an --adapter that exports "write", it writes them. ' +
        'Otherwise each arrow is a list of cells, and each level has its id, solution and measures; ' +
        '--cells, --head and --y-up then say how to write too (default: x-y, head first, y down).',
    )
    .option('--like <sample.json>', 'write as this file of your game is written')
    .addOption(set)
    .addOption(drop)
    .addOption(
      new Option(
        '--named',
        'write cells as {"x", "y"} or {"row", "col"}, as Unity\'s JsonUtility needs',
      ).conflicts('like'),
    )
    .option(
      '--out <file>',
      'write to this file; with {number}, {number:4} or {id} in it, one file a level',
    )
    .option('--first-number <n>', 'the number of the first level (default: 1)', wholeNumber(1))
    .option('--manifest <file>', 'with one file a level: also write a list of the files')
    .option('--replace', 'with one file a level: replace other boards and another manifest')
    .addHelpText(
      'after',
      examples(
        'export pack.jsonl --y-up --named --out Assets/levels.json',
        'export pack.jsonl --like sample.json --cells row-col --head last --out "levels/level_{number:4}.json"',
        'export pack.jsonl --like sample.json --set "solution={solution}" --set difficulty=hard --drop hint',
      ),
    )
    .action((_, flags: ExportFlags) => exportPack(command, flags, terminal));
  for (const option of measuringOptions()) command.addOption(option);
  return command;
}

async function exportPack(command: Command, flags: ExportFlags, terminal: Terminal): Promise<void> {
  const { like, set, drop, manifest, out, firstNumber = 1 } = flags;
  if ((set || drop) && !like) command.error('error: --set and --drop need --like');
  if (manifest && !isPattern(out))
    command.error('error: --manifest needs {number} or {id} in --out');
  const { questions, files, unread } = await readPack(command, terminal);
  // After a level that could not be read, the others would get the wrong numbers.
  if (questions.length === 0 || (unread.length > 0 && (like || isPattern(out)))) return;
  const writer = await writerFor(
    questions.map(({ level }) => level),
    command,
    terminal,
  );
  const results = writer.needsMeasures
    ? await measureAll(questions, flags, terminal)
    : await solveAll(questions, flags, terminal);

  const written: Written[] = [];
  for (const [index, result] of results.entries()) {
    const { heading, solution, inFileTerms, place } = result;
    if (!solution.solvable) {
      await terminal.warn([
        `${heading}: warning: no solution: ${inFileTerms(describeUnsolved(solution))}`,
      ]);
    }
    try {
      written.push(writer.writeLevel({ ...result, number: firstNumber + index }, index));
    } catch (thrown) {
      const { code, message, fields, problems } = thrown as CodecError & Fault;
      if (code === undefined) throw thrown;
      if (fields) return askAboutFields(like as string, fields, command, terminal);
      if ((code as string) === 'bad-option') command.error(`error: ${message}`);
      await reportFault({ code, message: inFlagTerms(message), problems }, place, terminal);
    }
  }
  if (written.length === 0 || (like && written.length < results.length)) return;
  if (!like) await terminal.warn(noteRules(written.map(({ level }) => level)));
  await writeOut(written, writer, files, command, terminal);
}

async function writerFor(
  levels: readonly Level[],
  command: Command,
  terminal: Terminal,
): Promise<Writer> {
  const flags = command.opts<ExportFlags>();
  if (flags.like === undefined) {
    const own = ownWriter(levels, flags);
    const { read, write } = await adapterOf(command);
    return write ? adapterWriter(own, write, read, pathOptionsOf(flags)) : own;
  }
  let format: ReturnType<typeof formatLike>;
  try {
    format = formatLike(readFileSync(flags.like), pathOptionsOf(flags));
  } catch (error) {
    command.error(
      `error: cannot use ${flags.like} as a sample: ${inFlagTerms((error as Error).message)}`,
    );
  }
  const settled = [...Object.keys(flags.set ?? {}), ...(flags.drop ?? [])];
  const copied = format.copiedFields.filter((name) => !settled.includes(name));
  if (copied.length > 0) {
    await terminal.warn([
      `note: a level that lacks ${copied.join(', ')} gets the sample's; --set changes that`,
    ]);
  }
  return likeWriter(format, flags);
}

async function solveAll(
  questions: readonly Question[],
  { budget }: MeasuringFlags,
  terminal: Terminal,
) {
  const results: MeasuredLevel[] = [];
  for (const { watch, ...about } of questions) {
    const solution = await watch((watching) => solveAsync(about.level, { budget, ...watching }));
    terminal.record(exitCodeOf(solution));
    results.push({ ...about, solution, figures: {} });
  }
  return results;
}

/** A game that read only the lists of cells would play another level, and never know. */
function noteRules(levels: readonly Level[]): string[] {
  const rules = new Set(
    levels.flatMap((level) =>
      level.rules === 'flight' ? [...mechanicsOf(level), ...Object.keys(level.variant ?? {})] : [],
    ),
  );
  rules.delete('tail');
  if (rules.size === 0) return [];
  return [`note: your game must also read and play these rules: ${[...rules].join(', ')}`];
}
