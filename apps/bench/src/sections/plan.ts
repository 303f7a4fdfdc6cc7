import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { count, duration, ratio } from '../format';
import { timeOnce } from '../measure/time';
import type { Section } from '../section';

const LEVELS = 500;
const GOALS = { first: 30_000, second: 2000 };

export const plan: Section = {
  id: 'plan',
  title: 'Building a plan',
  async run({ full, progress }) {
    const runs = [];
    for (const levels of full ? [LEVELS, LEVELS * 10] : [LEVELS]) {
      progress(`${levels} levels`);
      runs.push(await timeBuilds(levels));
    }
    const [{ files, first, second }] = runs;
    return [
      {
        kind: 'target',
        name: `${LEVELS} levels from 4×5 to 24×30, with bosses and pictures`,
        goal: `${duration(GOALS.first)} on two cores`,
        measured: `${files} in ${duration(first)}`,
        met: files === LEVELS && first <= GOALS.first,
      },
      {
        kind: 'target',
        name: 'the same plan again',
        goal: duration(GOALS.second),
        measured: `${duration(second)}, ${ratio(first / second)} as fast`,
        met: second <= GOALS.second,
      },
      {
        kind: 'table',
        title: 'The build command on two threads, from its start to its exit',
        columns: ['Levels', 'First run', 'Second run', 'build --check'],
        rows: runs.map((run) => [
          count(run.files),
          ...[run.first, run.second, run.check].map(duration),
        ]),
      },
    ];
  },
};

async function timeBuilds(levels: number) {
  const cli = dirname(createRequire(import.meta.url).resolve('@arrow-exodus/cli/package.json'));
  const bosses = {
    5: { scale: 1.6 },
    10: { scale: 2, mask: join(cli, '../../examples/pictures') },
  };
  const sections = [
    { count: 5, size: ['4x5', '8x10'], decoys: [0, 1] },
    { count: levels - 5, size: ['10x14', '24x30'], decoys: [1, 14], every: bosses },
  ];
  const folder = mkdtempSync(join(tmpdir(), 'arrow-exodus-'));
  async function timeBuild(...flags: string[]): Promise<number> {
    const args = [join(cli, 'dist/main.js'), 'build', folder, '--workers', '2', ...flags];
    // A missed level exits with 1, and shows in the count of files.
    const run = () =>
      promisify(execFile)(process.execPath, args).catch((error) => {
        if (error.code !== 1) throw error;
      });
    return (await timeOnce(run)).milliseconds;
  }
  try {
    writeFileSync(
      join(folder, 'arrow-exodus.json'),
      JSON.stringify({ out: 'levels/level_{number:4}.json', sections }),
    );
    const times = {
      first: await timeBuild(),
      second: await timeBuild(),
      check: await timeBuild('--check'),
    };
    return { ...times, files: readdirSync(join(folder, 'levels')).length };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
