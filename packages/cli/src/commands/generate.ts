import { availableParallelism } from 'node:os';
import { encode } from '@arrow-exodus/codec';
import { Command } from 'commander';
import { examples } from '../flags/examples';
import { rulesOption, wholeNumber } from '../flags/values';
import { runBatch } from '../generation/batch';
import { KIND_NAMES, type LevelFlags, levelOptions } from '../generation/flags';
import { reportGenerated } from '../generation/report';
import { kindOf, requestFrom } from '../generation/request';
import { parseShard, type Shard, shardRange } from '../generation/shard';
import type { Outcome, Task } from '../generation/task';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';

interface GenerateFlags extends LevelFlags {
  readonly seed: string;
  readonly count: number;
  readonly attempts: number;
  readonly shard?: Shard;
  readonly workers?: number;
  readonly json?: boolean;
}

/** Each thread has its own heap, so a slip of the finger must not start thousands. */
const MOST_WORKERS = 64;

export function generateCommand(terminal: Terminal): Command {
  const command = new Command('generate')
    .summary('make new levels that are proved to be as asked')
    .description(
      'Make new levels that are proved to be as asked. The same seed and options give the same ' +
        'levels with any number of workers or shards.',
    )
    .addOption(rulesOption())
    .option('--seed <seed>', 'any number or text', '0')
    .option('--count <n>', 'how many levels, over all shards', wholeNumber(1), 1)
    .option('--json', 'print one line of level JSON for each level')
    .option('--shard <i/n>', 'make only part i of n, from 1', parseShard)
    .option('--workers <n>', 'threads (default: one for each core)', wholeNumber(1))
    .option('--attempts <n>', 'seeds to try for a level before it is a miss', wholeNumber(1), 3)
    .addHelpText(
      'after',
      examples(
        'generate --chapter 5 --seed 1',
        'generate --size 8 --arrows 10 --mechanics wall,spinner --fresh-share 0.3..0.5',
        'generate --chapter 8 --count 1000 --shard 2/4 --json > part-2.jsonl',
        'generate --dense --size 40x30 --fill 0.95 --waves 12 --json',
        'generate --rules dial --chapter 3 --count 5',
      ),
    );
  const options = levelOptions();
  for (const { option } of options) command.addOption(option);
  return command.action(async (flags: GenerateFlags) => {
    const kind = kindOf(flags);
    for (const { option, kinds } of options) {
      if (kinds.includes(kind) || !(option.attributeName() in flags)) continue;
      const uses = kinds.map((each) => KIND_NAMES[each]).join(' and ');
      command.error(`error: ${option.long} is for ${uses}, not ${KIND_NAMES[kind]}`);
    }
    await generateBatch(flags, terminal).catch((error) => {
      if (error?.code === 'bad-option') command.error(`error: ${error.message}`);
      throw error;
    });
  });
}

async function generateBatch(flags: GenerateFlags, terminal: Terminal): Promise<void> {
  const { seed, attempts, count, shard = { part: 1, parts: 1 }, json = false } = flags;
  const { first, last } = shardRange(count, shard);
  const request = requestFrom(flags);
  function* tasks(): Generator<Task> {
    for (let number = first; number <= last; number++) yield { request, seed, number, attempts };
  }
  const total = last - first + 1;
  const workers = Math.min(flags.workers ?? availableParallelism(), total, MOST_WORKERS);
  const advance = terminal.progress.count(total);
  try {
    for await (const outcome of runBatch(tasks(), workers, advance)) {
      if (!json && outcome.ok && outcome.number > first) await terminal.print(['']);
      await printOutcome(outcome, json, terminal);
    }
  } finally {
    terminal.progress.stop();
  }
}

async function printOutcome(outcome: Outcome, json: boolean, terminal: Terminal): Promise<void> {
  const { number, seed } = outcome;
  const heading = `level ${number} (seed ${seed})`;
  if (outcome.ok) {
    if (json) return terminal.printJson(outcome.level);
    return terminal.print(reportGenerated(heading, outcome));
  }
  const { gate, message } = outcome;
  const nearest = outcome.nearest?.level;
  terminal.record(EXIT.failed);
  await terminal.warn([
    `${heading} misses the gate ${gate}: ${message}`,
    ...(nearest ? [`  nearest miss: ${encode(nearest)}`] : []),
  ]);
  // The nearest miss is nested, so that no reader takes the line for a level.
  if (json) await terminal.printJson({ ok: false, seed, gate, message, nearest });
}
