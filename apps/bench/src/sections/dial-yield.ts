import {
  createDeepLock,
  DIAL_FAMILIES,
  type DialFamily,
  type DialResult,
  generateDial,
  growDeepLevel,
} from '@arrow-exodus/generator';
import { dialCampaign } from '@arrow-exodus/levels';
import { analyze, type DialMeasures } from '@arrow-exodus/solver';
import { count, duration, percent } from '../format';
import { median } from '../measure/statistics';
import { timeOnce } from '../measure/time';
import type { Bars, Block, Context, Section, Table } from '../section';

const RADII = [3, 4, 5];
const CHAPTERS = ['1 lead-in', '2 deep lock', '3 long climb', '4 wasted habits'];
const SHARE_BANDS = [0.7, 0.75, 0.8, 0.85];

/** The published figures of the construction that the deep lock comes from. */
const REFERENCE = { tries: 96, found: 55, threeTurns: 47, mostTurns: 5, lockedShare: 0.78 };

type Samples = Record<string, readonly DialMeasures[]>;

const measuresOf = (results: readonly (DialResult | undefined)[]) =>
  results.flatMap((result) => (result?.ok ? [result.analysis] : []));

export const dialYield: Section = {
  id: 'dial-yield',
  title: 'Dial: yield and spread',
  async run(context) {
    const locks = await lockYield(context);
    const presets = await presetYield(context);
    const campaign = dialCampaign()
      .filter(({ tutorial }) => !tutorial)
      .map((level) => analyze(level) as DialMeasures);
    const samples = {
      'Lock and growth': locks.made,
      'Chapters 2–4': presets.made,
      Campaign: campaign,
    };
    return [
      locks.table,
      presets.table,
      beside(samples, [locks.tries, presets.tries]),
      turnSpread(samples),
      lockedShareSpread(samples),
    ];
  },
};

async function lockAndGrow(seed: number, family: DialFamily, radius: number) {
  const lock = await createDeepLock({ seed, family, radius });
  const grown = lock.ok ? await growDeepLevel(lock.level, { seed, family }) : undefined;
  return { lock, grown };
}

async function lockYield({ size, progress }: Context) {
  const seeds = size(1, 8);
  const made: DialMeasures[] = [];
  const rows = [];
  for (const family of DIAL_FAMILIES) {
    progress(family);
    const cells = [];
    for (const radius of RADII) {
      const runs = [];
      for (let seed = 0; seed < seeds; seed++) {
        runs.push(await timeOnce(() => lockAndGrow(seed, family, radius)));
      }
      const locks = runs.filter(({ result }) => result.lock.ok).length;
      const fair = measuresOf(runs.map(({ result }) => result.grown));
      made.push(...fair);
      cells.push(
        `${locks} / ${fair.length}`,
        duration(median(runs.map((run) => run.milliseconds))),
      );
    }
    rows.push([family, ...cells]);
  }
  const table: Table = {
    kind: 'table',
    title: `Locks found / grown into a fair level of 12 pieces, of ${seeds}; and the median time`,
    columns: ['Family', ...RADII.flatMap((radius) => [`Radius ${radius}`, 'Time'])],
    rows,
  };
  return { table, made, tries: seeds * RADII.length * DIAL_FAMILIES.length };
}

async function presetYield({ size, progress }: Context) {
  const seeds = size(2, 12);
  const made: DialMeasures[] = [];
  const rows = [];
  for (const [index, name] of CHAPTERS.entries()) {
    progress(`chapter ${name}`);
    const runs = [];
    for (let seed = 0; seed < seeds; seed++) {
      runs.push(await timeOnce(() => generateDial({ seed, chapter: index + 1 })));
    }
    const met = measuresOf(runs.map(({ result }) => result));
    if (index > 0) made.push(...met);
    const times = runs.map(({ milliseconds }) => milliseconds);
    const tried = median(runs.map(({ result }) => result.work));
    const [middle, slowest] = [median(times), Math.max(...times)].map(duration);
    rows.push([name, `${met.length} of ${seeds}`, count(tried), middle, slowest]);
  }
  const columns = ['Chapter', 'Met', 'Boards tried', 'Median', 'Slowest'];
  const table: Table = { kind: 'table', title: 'generateDial by chapter', columns, rows };
  return { table, made, tries: seeds * (CHAPTERS.length - 1) };
}

function beside(samples: Samples, tries: readonly number[]): Block {
  const ours = Object.entries(samples).map(([name, made], i) => {
    const turns = made.map(({ minTurns }) => minTurns);
    return [
      name,
      i < tries.length ? `${made.length} of ${tries[i]}` : made.length,
      turns.filter((par) => par === 3).length,
      Math.max(...turns),
      percent(median(made.map(({ lockedShare }) => lockedShare))),
    ];
  });
  const { found, threeTurns, mostTurns, lockedShare } = REFERENCE;
  return {
    kind: 'table',
    title: 'Beside the reference construction (its tries are its own, and not of equal work)',
    columns: ['Source', 'Levels', 'With 3 turns', 'Most turns', 'Median locked share'],
    rows: [
      ['Reference', `${found} of ${REFERENCE.tries}`, threeTurns, mostTurns, percent(lockedShare)],
      ...ours,
    ],
  };
}

function spread(
  title: string,
  samples: Samples,
  categories: string[],
  placeOf: (measures: DialMeasures) => number,
): Bars {
  const series = Object.entries(samples).map(([name, made]) => {
    const share = (place: number) =>
      made.filter((one) => placeOf(one) === place).length / made.length;
    return { name, values: categories.map((_, place) => Math.round(100 * share(place))) };
  });
  return { kind: 'bars', title, unit: '% of levels', categories, series };
}

function turnSpread(samples: Samples): Bars {
  const most = Math.max(
    ...Object.values(samples).flatMap((made) => made.map((one) => one.minTurns)),
  );
  const categories = Array.from({ length: most - 2 }, (_, place) => `${place + 3}`);
  return spread('Turns needed', samples, categories, ({ minTurns }) => minTurns - 3);
}

function lockedShareSpread(samples: Samples): Bars {
  const categories = SHARE_BANDS.map((least) => `${percent(least)} to ${percent(least + 0.05)}`);
  return spread('Locked share', samples, categories, ({ lockedShare }) =>
    SHARE_BANDS.findLastIndex((least) => lockedShare >= least),
  );
}
