import { analyze, solve } from '@arrow-exodus/solver';
import { count, percent, timing } from '../format';
import { sum } from '../measure/statistics';
import { timeOf } from '../measure/time';
import { levelsOf, SPEED_SETS, type SpeedSet } from '../samples/speed-sets';
import type { Context, Section, Target } from '../section';

const MOST_SHARE = 0.2;

export const solving: Section = {
  id: 'solve',
  title: 'Solving against analyzing',
  run(context) {
    const results = SPEED_SETS.map((set) => compare(set, context));
    return [
      {
        kind: 'text',
        text: 'analyze must know the fate of every move from every live position; solve stops at its first win.',
      },
      {
        kind: 'table',
        title: 'Positions visited in one pass over the set',
        columns: ['Set', 'analyze', 'solve', 'Share', 'Highest share on a level', 'Time of solve'],
        rows: results.map(({ set, analyzed, solved, highest, time }) => [
          set,
          count(analyzed),
          count(solved),
          percent(solved / analyzed, 1),
          percent(highest, 1),
          timing(time),
        ]),
      },
      ...results.filter(({ set }) => set !== 'speed-13').map(targetOf),
    ];
  },
};

function compare(set: SpeedSet, { size }: Context) {
  const levels = levelsOf(set);
  const analyzed = levels.map((level) => analyze(level).visited);
  const solved = levels.map((level) => solve(level).visited);
  return {
    set,
    analyzed: sum(analyzed),
    solved: sum(solved),
    highest: Math.max(...solved.map((visited, i) => visited / analyzed[i])),
    time: timeOf(() => levels.map((level) => solve(level)), { milliseconds: size(150, 500) }),
  };
}

function targetOf({ set, analyzed, solved }: ReturnType<typeof compare>): Target {
  return {
    kind: 'target',
    name: `solve on ${set}`,
    goal: 'at most a fifth of analyze’s positions',
    measured: `${percent(solved / analyzed, 1)}, ${count(solved)} of ${count(analyzed)}`,
    met: solved <= analyzed * MOST_SHARE,
  };
}
