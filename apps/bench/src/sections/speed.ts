import { plainAnalyze } from '@arrow-exodus/baseline';
import type { FlightLevelJson } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { count, duration, megabytes, ratio, timing } from '../format';
import { footprintOf } from '../measure/memory';
import { sum } from '../measure/statistics';
import { timeInTurns } from '../measure/time';
import { measuresOf } from '../samples/measures';
import { levelsOf, SPEED_SETS, type SpeedSet } from '../samples/speed-sets';
import type { Context, Section, Table, Target } from '../section';

const LEAST_SPEED_UP = { 'speed-13': 60, 'speed-18': 100, 'speed-24': 100 };
const MOST_BYTES = 100e6;
const COMPARED = ['width', 'safety', 'tightShare', 'freshShare', 'randomWin'] as const;

export const speed: Section = {
  id: 'speed',
  title: 'Analysis against the baseline',
  run(context) {
    const results = SPEED_SETS.map((set) => race(set, context));
    const [memoryTable, memoryTarget] = memoryBlocks(context);
    return [
      {
        kind: 'text',
        text: 'The baseline is the textbook solver on core’s public API: immutable states, string keys, one shared memo and the stranded prune. Both solvers get plain JSON and find every measure and all five bots, so parsing and compiling are in the time, and nothing is kept between calls. A run is one pass over the whole set, and the two solvers take turns.',
      },
      {
        kind: 'table',
        title: 'Time and positions for one pass',
        columns: ['Set', 'Levels', 'Baseline', 'Positions', 'analyze', 'Positions', 'Speed-up'],
        rows: results.map(({ set, levels, plain, tuned, visited, speedUp }) => [
          set,
          levels,
          timing(plain),
          count(visited.plain),
          timing(tuned),
          count(visited.tuned),
          ratio(speedUp),
        ]),
      },
      {
        kind: 'bars',
        title: 'Time for one level',
        unit: 'milliseconds',
        log: true,
        categories: SPEED_SETS,
        series: [
          { name: 'analyze', values: results.map(({ tuned, levels }) => tuned.median / levels) },
          { name: 'baseline', values: results.map(({ plain, levels }) => plain.median / levels) },
        ],
      },
      {
        kind: 'bars',
        title: 'Speed-up over the baseline',
        unit: 'times as fast',
        categories: SPEED_SETS,
        series: [
          { name: 'measured', values: results.map(({ speedUp }) => speedUp) },
          { name: 'target', values: SPEED_SETS.map((set) => LEAST_SPEED_UP[set]) },
        ],
      },
      memoryTable,
      ...results.map(speedTarget),
      memoryTarget,
    ];
  },
};

function race(set: SpeedSet, { size, progress }: Context) {
  const levels = levelsOf(set);
  progress(set);
  let answers: ReturnType<typeof plainAnalyze>[] = [];
  const runPlain = () => {
    answers = levels.map((level) => plainAnalyze(level));
  };
  const [tuned, plain] = timeInTurns([() => levels.map((level) => analyze(level)), runPlain], {
    rounds: size(3, 9),
    milliseconds: size(300, 600),
  });
  const visited = {
    plain: sum(answers.map((answer) => answer.visited)),
    tuned: sum(levels.map((level, i) => agreedMeasures(level, answers[i]).visited)),
  };
  return {
    set,
    levels: levels.length,
    plain,
    tuned,
    visited,
    speedUp: plain.median / tuned.median,
  };
}

/** A ratio means nothing unless both solvers gave the same answer. */
function agreedMeasures(level: FlightLevelJson, plain: ReturnType<typeof plainAnalyze>) {
  const tuned = measuresOf(level);
  const agrees = (measure: (typeof COMPARED)[number]) =>
    plain.solvable && Math.abs(plain[measure] - (tuned[measure] ?? Number.NaN)) < 1e-9;
  if (!COMPARED.every(agrees)) throw new Error(`the two solvers disagree on ${level.name}`);
  return tuned;
}

function speedTarget({ set, plain, tuned, speedUp }: ReturnType<typeof race>): Target {
  return {
    kind: 'target',
    name: `analyze on ${set}`,
    goal: `at least ${LEAST_SPEED_UP[set]}× the baseline`,
    measured: `${ratio(speedUp)}, ${duration(tuned.median)} against ${duration(plain.median)}`,
    met: speedUp >= LEAST_SPEED_UP[set],
  };
}

function memoryBlocks({ full, progress }: Context): [Table, Target] {
  progress('speed-24, memory');
  const levels = levelsOf('speed-24');
  const tuned = footprintOf(levels);
  const footprints = { analyze: tuned, ...(full && { baseline: footprintOf(levels, 'baseline') }) };
  return [
    {
      kind: 'table',
      title: 'Resident memory for speed-24, in a fresh process',
      columns: ['Solver', 'Peak of the process', 'Added by the analysis'],
      rows: Object.entries(footprints).map(([name, { peak, added }]) => [
        name,
        megabytes(peak),
        megabytes(added),
      ]),
    },
    {
      kind: 'target',
      name: 'memory on speed-24',
      goal: `under ${megabytes(MOST_BYTES)}`,
      measured: `${megabytes(tuned.peak)}, Node included`,
      met: tuned.peak < MOST_BYTES,
    },
  ];
}
