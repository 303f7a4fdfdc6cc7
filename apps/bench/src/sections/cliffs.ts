import { count, duration, megabytes, ratio } from '../format';
import { footprintOf } from '../measure/memory';
import { processorTimeOf } from '../measure/time';
import { shortArrows, withSpinner, withWalls } from '../samples/growing-boards';
import { JOBS, type Job } from '../samples/growing-jobs';
import type { Block, Context, Section, Target } from '../section';

/** Allows for the larger board no longer fitting the processor's caches. */
const LEEWAY = 2.5;
const MOST_BYTES = 1e9;
const ARROWS = 16_000;

export const cliffs: Section = {
  id: 'cliffs',
  title: 'No cliffs',
  run(context) {
    const results = JOBS.map((job) => measure(job, context));
    return [
      {
        kind: 'text',
        text: 'Each job at a size and at ten times it, as the least processor time of several runs. A job often grows faster than its size, as routes get longer or a queue’s moves multiply, so its time is judged against what it has to read or write.',
      },
      {
        kind: 'table',
        title: 'Time at a size, and at ten times it',
        columns: ['Job', 'Size', 'Time', 'At ten times', 'Growth', 'The job needs', 'Its growth'],
        rows: results.map(({ job, small, large }) => [
          job.name,
          `${count(job.size)} ${job.of}`,
          duration(small.time),
          duration(large.time),
          ratio(large.time / small.time),
          job.needs,
          ratio(large.need / small.need),
        ]),
      },
      ...results.map(growthTarget),
      ...memoryBlocks(context),
    ];
  },
};

function measure(job: Job, { size, progress }: Context) {
  progress(job.name);
  const [large, small] = [10 * job.size, job.size].map((each) => {
    const { work, need } = job.prepare(each);
    return { need, time: processorTimeOf(work, size(100, 1000)) };
  });
  return { job, small, large };
}

function growthTarget({ job, small, large }: ReturnType<typeof measure>): Target {
  const most = (LEEWAY * large.need) / small.need;
  return {
    kind: 'target',
    name: job.name,
    goal: `at most ${ratio(most)} as long: ${LEEWAY} times the growth in ${job.needs}`,
    measured: `${ratio(large.time / small.time)}, to ${duration(large.time)}`,
    met: large.time / small.time <= most,
  };
}

function memoryBlocks({ full, progress }: Context): Block[] {
  const boards = {
    'one wall': (arrows: number) => withWalls(shortArrows(arrows), 1),
    'one spinner': (arrows: number) => withSpinner(shortArrows(arrows)),
  };
  const asked = [['solve'], ['analyze'], ...(full ? [['analyze', 10] as const] : [])] as const;
  const results = Object.entries(boards).flatMap(([board, make]) =>
    asked.map(([query, budget]: readonly ['solve' | 'analyze', number?]) => {
      const name = `${query}${budget ? ` with a budget of ${budget}` : ''}, ${board}`;
      progress(`${name}, memory`);
      const peakAt = (arrows: number) => footprintOf([make(arrows)], query, budget).peak;
      return { name, peaks: [ARROWS, 10 * ARROWS].map(peakAt) };
    }),
  );
  const most = Math.max(...results.flatMap(({ peaks }) => peaks));
  return [
    {
      kind: 'table',
      title: 'Peak memory of a fresh process, on a full board of one-cell arrows',
      columns: ['Job', `${count(ARROWS)} arrows`, `${count(10 * ARROWS)} arrows`],
      rows: results.map(({ name, peaks }) => [name, ...peaks.map(megabytes)]),
    },
    {
      kind: 'target',
      name: `memory at ${count(10 * ARROWS)} arrows`,
      goal: `under ${megabytes(MOST_BYTES)}`,
      measured: `${megabytes(most)} at most, Node included`,
      met: most < MOST_BYTES,
    },
  ];
}
