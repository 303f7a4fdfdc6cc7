import { withOwnFields } from '@arrow-exodus/codec/internal';
import { type Command, Option } from 'commander';
import { levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { flagWord, measureOf } from '../flags/measures';
import { isEstimate, MEASURES, type Measure, meanOf } from '../pack/figures';
import { measureAll, measuringOptions } from '../pack/measure-all';
import type { MeasuringFlags } from '../pack/measure-level';
import { outputOf, readPack } from '../pack/read-pack';
import type { Terminal } from '../terminal/terminal';
import { describeUnsolved } from '../text/verdict';
import { counted } from '../text/wording';

interface SortFlags extends MeasuringFlags {
  readonly by: Measure;
  readonly descending?: boolean;
}

export function sortCommand(terminal: Terminal): Command {
  const by = new Option('--by <measure>', `one of ${MEASURES.map(flagWord).join(', ')}`);
  const command = levelCommand('sort', 'the output is always JSON Lines')
    .summary('put a pack in order of a measure')
    .description(
      'Print the levels as JSON Lines, from the least of a measure to the most. Equals keep ' +
        'their order, and levels that lack the measure come last.',
    )
    .addOption(by.argParser(measureOf(MEASURES)).makeOptionMandatory())
    .option('--descending', 'from the most to the least')
    .option('--out <file>', 'write to this file')
    .addHelpText(
      'after',
      examples(
        'sort pack.jsonl --by search-effort --out sorted.jsonl',
        'sort levels --by random-win --descending',
      ),
    )
    .action((_, flags: SortFlags) => sort(command, flags, terminal));
  for (const option of measuringOptions()) command.addOption(option);
  return command;
}

async function sort(command: Command, flags: SortFlags, terminal: Terminal): Promise<void> {
  const { by, descending } = flags;
  const pack = await readPack(command, terminal);
  if (pack.questions.length === 0) return;
  const output = await outputOf(command, pack, terminal);
  const results = await measureAll(
    pack.questions,
    { ...flags, reasoner: by === 'grade' },
    terminal,
  );
  const sorted = results.flatMap(({ level, json, figures }) => {
    const value = meanOf(figures[by]);
    // Two sums of the same fractions may differ in the last digit, and are equals all the same.
    return value === undefined ? [] : [{ level, json, value: Number(value.toPrecision(12)) }];
  });
  sorted.sort((a, b) => (descending ? b.value - a.value : a.value - b.value));
  const others = results.filter(({ figures }) => figures[by] === undefined);
  const estimated = results.filter(({ figures }) => isEstimate(figures[by])).length;
  await terminal.warn([
    ...others.map(({ heading, solution, inFileTerms }) => {
      const cause = solution.solvable ? `it has no ${by}` : inFileTerms(describeUnsolved(solution));
      return `${heading}: warning: it comes last: ${cause}`;
    }),
    ...(estimated > 0 ? [`note: ${by} is an estimate on ${counted(estimated, 'level')}`] : []),
  ]);
  await output([...sorted, ...others].map((each) => JSON.stringify(withOwnFields(each))));
}
