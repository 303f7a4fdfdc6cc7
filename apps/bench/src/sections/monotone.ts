import { analyze } from '@arrow-exodus/solver';
import { count, decimal, duration, megabytes, timing } from '../format';
import { footprintOf } from '../measure/memory';
import { growthExponent } from '../measure/statistics';
import { timeOf } from '../measure/time';
import { measuresOf } from '../samples/measures';
import { monotoneBoard } from '../samples/monotone-board';
import type { Context, Plot, Section, Target } from '../section';

const ARROWS = [300, 3000, 30_000];
/** Linear is 1. The rest allows for the larger board no longer fitting the processor's caches. */
const MOST_EXPONENT = 1.15;

type Points = [traced: number, cost: number][];

export const monotone: Section = {
  id: 'monotone',
  title: 'Large monotone boards',
  run(context) {
    const results = ARROWS.map((arrows) => measure(arrows, context));
    const times: Points = results.map(({ traced, time }) => [traced, time.median]);
    const memory: Points = results.map(({ traced, bytes }) => [traced, bytes / 1e6]);
    return [
      {
        kind: 'text',
        text: 'Square boards packed with nine-cell arrows, analyzed from plain JSON. The cells traced are every body and every route to the edge. Memory is what the analysis adds to a fresh process; on the smallest board most of that is Node compiling code, so growth is judged between the two larger ones.',
      },
      {
        kind: 'table',
        title: 'Cost of analyze',
        columns: ['Arrows', 'Board', 'Waves', 'Cells traced', 'Time', 'A cell', 'Memory', 'A cell'],
        rows: results.map(({ arrows, side, waves, traced, time, bytes }) => [
          count(arrows),
          `${side}×${side}`,
          count(waves),
          count(traced),
          timing(time),
          duration(time.median / traced),
          megabytes(bytes),
          `${count(bytes / traced)} B`,
        ]),
      },
      growthPlot('Time', 'milliseconds', times),
      growthPlot('Memory', 'MB', memory),
      growthTarget('time', times),
      growthTarget('memory', memory),
    ];
  },
};

function measure(arrows: number, { size, progress }: Context) {
  progress(`${count(arrows)} arrows`);
  const { level, traced } = monotoneBoard(arrows);
  return {
    arrows,
    traced,
    side: level.terrain.length,
    waves: measuresOf(level).waves ?? Number.NaN,
    time: timeOf(() => analyze(level), { milliseconds: size(200, 1000), samples: size(3, 9) }),
    bytes: footprintOf([level]).added,
  };
}

function growthPlot(title: string, unit: string, points: Points): Plot {
  const [traced, cost] = points[1];
  const linear: Points = points.map(([x]) => [x, (cost * x) / traced]);
  return {
    kind: 'plot',
    title: `${title} against cells traced`,
    x: { label: 'cells traced', log: true },
    y: { label: unit, log: true },
    series: [
      { name: 'measured', points },
      { name: 'linear', points: linear, style: 'dashed' },
    ],
  };
}

function growthTarget(cost: string, points: Points): Target {
  const exponent = growthExponent(points.slice(1));
  return {
    kind: 'target',
    name: `${cost} on monotone boards`,
    goal: `linear in the cells traced, exponent up to ${MOST_EXPONENT}`,
    measured: `exponent ${decimal(exponent)}`,
    met: exponent <= MOST_EXPONENT,
  };
}
