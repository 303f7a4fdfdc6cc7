import { type ExportOptions, exportLevel, levelIds } from '@arrow-exodus/codec';
import { type FlightLevel, mechanicsOf } from '@arrow-exodus/core';
import type { Command } from 'commander';
import { levelCommand, reportFault } from '../answers/level-command';
import { examples } from '../flags/examples';
import { splitFigures } from '../pack/figures';
import { outputOf, readPack } from '../pack/read-pack';
import type { SurveyFlags } from '../pack/survey';
import { surveyAll, surveyOptions } from '../pack/survey-all';
import type { Terminal } from '../terminal/terminal';
import { describeUnsolved } from '../text/verdict';

interface ExportFlags extends SurveyFlags, ExportOptions {
  readonly json?: boolean;
}

const NO_DIAL = { code: 'bad-paths', message: 'a dial level has no lists of cells: use decode' };

export function exportCommand(terminal: Terminal): Command {
  const command = levelCommand('export', 'print a line for each level, not one document')
    .summary('write a pack as lists of cells, for a game engine')
    .description(
      'Write one JSON document with each arrow as a list of cells, and each level with its id, ' +
        'solution and measures. --cells, --head and --y-up say how to write (default: x-y, head ' +
        "first, y down), and also how to read another game's file.",
    )
    .option('--named', 'write cells as {"x", "y"} or {"row", "col"}, as Unity\'s JsonUtility needs')
    .option('--out <file>', 'write to this file')
    .addHelpText(
      'after',
      examples(
        'export pack.jsonl --cells row-col --head last --out levels.json',
        'export pack.jsonl --y-up --named --out Assets/levels.json',
      ),
    )
    .action((_, flags: ExportFlags) => exportPack(command, flags, terminal));
  for (const option of surveyOptions()) command.addOption(option);
  return command;
}

async function exportPack(command: Command, flags: ExportFlags, terminal: Terminal): Promise<void> {
  const pack = await readPack(command, terminal);
  for (const { level, place } of pack.questions) {
    if (level.rules === 'dial') await reportFault(NO_DIAL, place, terminal);
  }
  const questions = pack.questions.filter(({ level }) => level.rules === 'flight');
  if (questions.length === 0) return;
  const output = await outputOf(command, pack, terminal);
  const surveys = await surveyAll(questions, flags, terminal);
  const levels = surveys.map(({ level }) => level as FlightLevel);
  const ids = levelIds(levels);
  const { cells = 'x-y', head = 'first', yUp = false, named } = flags;
  const exported = surveys.map(({ solution, trap, figures }, i) => {
    const results = {
      solvable: solution.solvable,
      losable: trap?.losable,
      solution: solution.solvable ? solution.moves : undefined,
      ...splitFigures(figures),
    };
    return exportLevel({ ...levels[i], id: ids[i] }, { cells, head, yUp, named, results });
  });
  await terminal.warn([
    ...surveys.flatMap(({ heading, solution, inFileTerms }) =>
      solution.solvable
        ? []
        : `${heading}: warning: no solution: ${inFileTerms(describeUnsolved(solution))}`,
    ),
    ...noteRules(levels),
  ]);
  if (flags.json) return output(exported.map((level) => JSON.stringify(level)));
  // The document states the order once for all its levels.
  const lines = exported.map(({ cells, head, yUp, ...level }) => JSON.stringify(level));
  const opening = `${JSON.stringify({ cells, head, yUp }).slice(0, -1)},"levels":[`;
  await output([
    opening,
    ...lines.map((line, i) => (i + 1 < lines.length ? `${line},` : line)),
    ']}',
  ]);
}

/** A game that read only the lists of cells would play another level, and never know. */
function noteRules(levels: readonly FlightLevel[]): string[] {
  const rules = new Set(
    levels.flatMap((level) => [...mechanicsOf(level), ...Object.keys(level.variant ?? {})]),
  );
  rules.delete('tail');
  if (rules.size === 0) return [];
  return [`note: your game must also read and play these rules: ${[...rules].join(', ')}`];
}
