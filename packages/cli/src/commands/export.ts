import { type FlightLevel, mechanicsOf } from '@arrow-exodus/core';
import type { Command } from 'commander';
import { levelCommand, reportFault } from '../answers/level-command';
import { type CellOptions, cellListsOf } from '../export/cell-lists';
import { examples } from '../flags/examples';
import { splitFigures } from '../pack/figures';
import { idsOf } from '../pack/ids';
import { outputOf, readPack } from '../pack/read-pack';
import type { SurveyFlags } from '../pack/survey';
import { surveyAll, surveyOptions } from '../pack/survey-all';
import type { Terminal } from '../terminal/terminal';
import { describeUnsolved } from '../text/verdict';

interface ExportFlags extends SurveyFlags, CellOptions {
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
  const ids = idsOf(levels);
  const lines = surveys.map(({ solution, trap, figures }, i) =>
    JSON.stringify({
      ...cellListsOf({ ...levels[i], id: ids[i] }, flags),
      solvable: solution.solvable,
      losable: trap?.losable,
      solution: solution.solvable ? solution.moves : undefined,
      // An earlier export's, read back as `meta`, must not outlive a change to the board.
      estimate: undefined,
      ...splitFigures(figures),
    }),
  );
  await terminal.warn([
    ...surveys.flatMap(({ heading, solution }) =>
      solution.solvable ? [] : `${heading}: warning: no solution: ${describeUnsolved(solution)}`,
    ),
    ...noteRules(levels),
  ]);
  if (flags.json) return output(lines);
  const { cells = 'x-y', head = 'first', yUp = false } = flags;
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
