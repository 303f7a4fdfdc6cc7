import { encode } from '@arrow-exodus/codec';
import { type PackEntry, type PackShard, type PackTask, streamPack } from '@arrow-exodus/generator';
import { Command } from 'commander';
import { examples } from '../flags/examples';
import { rulesOption, wholeNumber } from '../flags/values';
import { type LevelFlags, levelOptions } from '../generation/flags';
import { headingOf, reportGenerated } from '../generation/report';
import { requestFrom } from '../generation/request';
import { parseRamp, parseShard } from '../generation/values';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { openPool } from '../threads/pool';

interface GenerateFlags extends LevelFlags {
  readonly seed: string;
  readonly count: number;
  readonly attempts: number;
  readonly shard?: PackShard;
  readonly workers?: number;
  readonly json?: boolean;
}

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
    .option(
      '--ramp <measure=from..to>',
      'climb evenly over the levels, such as decoys=1..20',
      parseRamp,
    )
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
        'generate --size 20x24 --decoys 6..8 --style winding',
        'generate --mask pictures --size 30 --count 200 --ramp decoys=1..20 --json',
        'generate --dense --mechanics one-use,twin --variant twins-pass --traps 2',
        'generate --terrain room.txt --mechanics wall,spinner',
        'generate --rules dial --chapter 3 --count 5',
      ),
    );
  for (const option of levelOptions()) command.addOption(option);
  return command.action(async (flags: GenerateFlags) => {
    await generateBatch(flags, terminal).catch((error) => {
      if (error?.code === 'bad-option') command.error(`error: ${error.message}`);
      if (error?.code && flags.terrain) command.error(`error: ${flags.terrain}: ${error.message}`);
      throw error;
    });
  });
}

async function generateBatch(flags: GenerateFlags, terminal: Terminal): Promise<void> {
  const { seed, attempts, count, ramp, shard = { part: 1, parts: 1 }, json = false } = flags;
  const request = await requestFrom(flags, terminal);
  const [before, last] = [shard.part - 1, shard.part].map((i) =>
    Math.ceil((count * i) / shard.parts),
  );
  const pool = openPool<PackTask, PackEntry>('makeLevel', last - before, flags.workers);
  const plain = !ramp && !flags.mask;
  const advance = terminal.progress.count(last - before);
  try {
    const options = { ...request, ...ramp, count, seed, attempts, shard, plain, pool };
    for await (const entry of streamPack(options)) {
      advance();
      if (!json && entry.ok && entry.number > before + 1) await terminal.print(['']);
      await printEntry(entry, json, terminal);
    }
  } finally {
    terminal.progress.stop();
    await pool?.close();
  }
}

async function printEntry(entry: PackEntry, json: boolean, terminal: Terminal): Promise<void> {
  if (entry.ok) {
    return json ? terminal.printJson(entry.level) : terminal.print(reportGenerated(entry));
  }
  const { seed, gate, message } = entry;
  const nearest = entry.nearest?.level;
  terminal.record(EXIT.failed);
  await terminal.warn([
    `${headingOf(entry)}${nearest?.name ? `, ${nearest.name},` : ''} misses the requirement ${gate}: ${message}`,
    ...(nearest ? [`  nearest miss: ${encode(nearest)}`] : []),
  ]);
  // The nearest miss is nested, so that no reader takes the line for a level.
  if (json) await terminal.printJson({ ok: false, seed, gate, message, nearest });
}
