import { type FlightLevelJson, parseLevel } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import { duration, ratio } from '../format';
import { quantile, sum } from '../measure/statistics';
import { timeOf } from '../measure/time';
import { askClingo, clingoVersion } from '../peers/clingo';
import { levelsOf } from '../samples/speed-sets';
import { spoiltBoards } from '../samples/spoilt-boards';
import type { Context, Section, Target } from '../section';

const LEAST_RATIO = 10;

export const againstClingo: Section = {
  id: 'clingo',
  title: 'Large boards, against a general solver',
  run(context) {
    const version = clingoVersion();
    if (!version) {
      const text = 'Skipped: clingo is not on the path. conda-forge and Debian (gringo) have it.';
      return [{ kind: 'text', text }];
    }
    const races = [
      race('large', levelsOf('large'), context),
      race('other seeds', spoiltBoards(context.size(15, 120)), context),
    ];
    return [
      {
        kind: 'text',
        text: `Boards of 40 to 100 arrows with walls and spinners. ${version} grounds and solves each in turn with solve, which starts from JSON on its default budget.`,
      },
      {
        kind: 'table',
        title: 'Time to a verdict',
        columns: ['Set', 'Decided', 'solve', 'clingo', 'In all', 'Median board', 'Worst board'],
        rows: races.map(({ name, boards, decided, ours, theirs, ratios }) => [
          name,
          `${decided} of ${boards.length}`,
          duration(ours),
          duration(theirs),
          ratio(theirs / ours),
          ratio(quantile(ratios, 0.5)),
          ratio(Math.min(...ratios)),
        ]),
      },
      {
        kind: 'plot',
        title: 'Each board',
        x: { label: 'clingo, ms', log: true },
        y: { label: 'solve, ms', log: true },
        series: races.map(({ name, boards }) => ({
          name,
          style: 'dots',
          points: boards.map(({ ours, theirs }) => [theirs, ours]),
        })),
      },
      ...races.map(targetOf),
    ];
  },
};

function race(name: string, levels: readonly FlightLevelJson[], { progress }: Context) {
  const boards = levels.map((level) => {
    progress(`${name}: ${level.name}`);
    const { solvable } = solve(level);
    const peer = askClingo(parseLevel(level));
    if (solvable !== undefined && peer.solvable === !solvable) {
      throw new Error(`clingo and solve disagree on ${level.name}`);
    }
    const ours = timeOf(() => solve(level), { milliseconds: 10, samples: 3 }).median;
    return { isDecided: solvable !== undefined, ours, theirs: peer.milliseconds };
  });
  return {
    name,
    boards,
    decided: boards.filter(({ isDecided }) => isDecided).length,
    ours: sum(boards.map(({ ours }) => ours)),
    theirs: sum(boards.map(({ theirs }) => theirs)),
    ratios: boards.map(({ ours, theirs }) => theirs / ours),
  };
}

function targetOf({
  name,
  boards,
  decided,
  ours,
  theirs,
  ratios,
}: ReturnType<typeof race>): Target {
  const slower = ratios.filter((each) => each < 1).length;
  return {
    kind: 'target',
    name: `solve on ${name}`,
    goal: `all decided, ${LEAST_RATIO}× clingo in all, none slower`,
    measured: `${decided} of ${boards.length}, ${ratio(theirs / ours)}, ${slower} slower`,
    met: decided === boards.length && theirs >= LEAST_RATIO * ours && slower === 0,
  };
}
