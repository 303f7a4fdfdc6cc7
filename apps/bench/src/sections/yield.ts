import { CHAPTERS, type GenerateOptions, generate } from '@arrow-exodus/generator';
import { count, duration } from '../format';
import { median } from '../measure/statistics';
import { timeOnce } from '../measure/time';
import type { Context, Section, Target } from '../section';

/** The chapters that have a target, and the milliseconds that a level may take. */
const TIME_ALLOWED = new Map([
  [5, 1000],
  [10, 500],
]);
const LEAST_YIELD = 0.9;
/** Building alone seldom succeeds, and would spend the whole default budget on every seed. */
const UNREFINED_BUDGET = 4000;

type Batch = Awaited<ReturnType<typeof batchOf>>;

export const generatorYield: Section = {
  id: 'yield',
  title: 'Generator yield and time',
  async run(context) {
    const { size } = context;
    await generate({ chapter: 4, seed: 'warm-up' });
    const results = [];
    for (const chapter of size(
      [2, 5, 10],
      CHAPTERS.map(({ number }) => number),
    )) {
      const seeds = size(3, TIME_ALLOWED.has(chapter) ? 20 : 6);
      const unrefined = { chapter, refine: false, budget: UNREFINED_BUDGET };
      const refined = await batchOf({ chapter }, seeds, context);
      results.push({ chapter, refined, built: await batchOf(unrefined, seeds, context) });
    }
    const ways = [
      { name: 'with refinement', batches: results.map(({ refined }) => refined) },
      { name: 'building alone', batches: results.map(({ built }) => built) },
    ];
    const categories = results.map(({ chapter }) => `${chapter}`);
    return [
      {
        kind: 'text',
        text: `Seeds count up from 0, on one core. A seed succeeds when its level meets every requirement of the chapter; times are over all seeds, the failed ones too. Work is counted in candidate levels. Refinement has the default budget, and building alone a budget of ${count(UNREFINED_BUDGET)}.`,
      },
      {
        kind: 'table',
        title: 'generate, by chapter',
        columns: [
          'Chapter',
          'Refined',
          'Median',
          'Slowest',
          'Median work',
          'Built alone',
          'Median',
        ],
        rows: results.map(({ chapter, refined, built }) => [
          chapter,
          scoreOf(refined),
          duration(refined.median),
          duration(refined.slowest),
          count(refined.work),
          scoreOf(built),
          duration(built.median),
        ]),
      },
      {
        kind: 'bars',
        title: 'Yield by chapter',
        unit: '% of seeds',
        categories,
        series: ways.map(({ name, batches }) => ({
          name,
          values: batches.map(({ made, seeds }) => (100 * made) / seeds),
        })),
      },
      {
        kind: 'bars',
        title: 'Median time for a seed, by chapter',
        unit: 'milliseconds',
        log: true,
        categories,
        series: ways.map(({ name, batches }) => ({
          name,
          values: batches.map((batch) => batch.median),
        })),
      },
      ...results.flatMap(({ chapter, refined }) => targetsOf(chapter, refined)),
    ];
  },
};

const scoreOf = ({ made, seeds }: Batch) => `${made} of ${seeds}`;

async function batchOf(options: GenerateOptions, seeds: number, { progress }: Context) {
  const runs = [];
  for (let seed = 0; seed < seeds; seed++) {
    progress(`chapter ${options.chapter}, seed ${seed + 1} of ${seeds}`);
    runs.push(await timeOnce(() => generate({ ...options, seed })));
  }
  const times = runs.map(({ milliseconds }) => milliseconds);
  return {
    seeds,
    made: runs.filter(({ result }) => result.ok).length,
    median: median(times),
    slowest: Math.max(...times),
    work: median(runs.map(({ result }) => result.work)),
  };
}

function targetsOf(chapter: number, batch: Batch): Target[] {
  const allowed = TIME_ALLOWED.get(chapter);
  if (allowed === undefined) return [];
  return [
    {
      kind: 'target',
      name: `a chapter-${chapter} level`,
      goal: `median ${duration(allowed)}, 9 seeds in 10 succeeding`,
      measured: `median ${duration(batch.median)}, slowest ${duration(batch.slowest)}, ${scoreOf(batch)}`,
      met: batch.median <= allowed && batch.made >= batch.seeds * LEAST_YIELD,
    },
  ];
}
