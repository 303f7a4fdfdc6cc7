import { analyze, type Prune } from '@arrow-exodus/solver';
import { count, timing } from '../format';
import { sum } from '../measure/statistics';
import { timeInTurns } from '../measure/time';
import { levelsOf, SPEED_SETS, type SpeedSet } from '../samples/speed-sets';
import type { Bars, Context, Section } from '../section';

/** Each step adds one prune to those before it. */
const LADDER: readonly Prune[] = ['stranded', 'walls', 'deadlines', 'crowding', 'reasons'];

const CHOICES: readonly { name: string; prunes?: readonly Prune[] }[] = [
  { name: 'none', prunes: [] },
  ...LADDER.map((prune, i) => ({ name: `+ ${prune}`, prunes: LADDER.slice(0, i + 1) })),
  { name: 'default' },
];

type Costs = ReturnType<typeof costsOf>;

export const prunes: Section = {
  id: 'prunes',
  title: 'What each prune saves',
  run(context) {
    const sets = context.size(SPEED_SETS.slice(0, 2), [...SPEED_SETS]);
    const results = sets.map((set) => costsOf(set, context));
    const chart = (title: string, costOf: (cost: Costs[number]) => number): Bars => ({
      kind: 'bars',
      title,
      unit: '% of that with no prune',
      categories: ['none', ...LADDER],
      series: results.map((costs, i) => ({
        name: sets[i],
        values: costs.slice(0, -1).map((cost) => (100 * costOf(cost)) / costOf(costs[0])),
      })),
    });
    return [
      {
        kind: 'text',
        text: 'Each row adds one prune to those above it: an arrow that can never leave, more arrows than walls for them, a spinner past its last beat, too many spinners for one beat, and at last all of whyDead at every position. The last row is what analyze does by default.',
      },
      {
        kind: 'table',
        title: 'Positions and time for one pass of analyze',
        columns: ['Prunes', ...sets.flatMap((set) => [`${set} positions`, 'Time'])],
        rows: CHOICES.map(({ name }, i) => [
          name,
          ...results.flatMap((costs) => [count(costs[i].visited), timing(costs[i].time)]),
        ]),
      },
      chart('Positions, as prunes are added', ({ visited }) => visited),
      { ...chart('Time, as prunes are added', ({ time }) => time.median), log: true },
    ];
  },
};

function costsOf(set: SpeedSet, { size, progress }: Context) {
  const levels = levelsOf(set);
  progress(set);
  const passes = CHOICES.map(
    ({ prunes }) =>
      () =>
        sum(levels.map((level) => analyze(level, { prunes }).visited)),
  );
  const times = timeInTurns(passes, { rounds: size(3, 9), milliseconds: size(50, 100) });
  return passes.map((pass, i) => ({ time: times[i], visited: pass() }));
}
