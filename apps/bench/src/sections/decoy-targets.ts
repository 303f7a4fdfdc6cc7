import { decoysBand, generateDense, STYLES, type Style } from '@arrow-exodus/generator';
import { decimal, duration, percent } from '../format';
import { median, sum } from '../measure/statistics';
import { timeOnce } from '../measure/time';
import type { Section } from '../section';

const SIZE = { width: 20, height: 24 };
const TARGETS = [0, 1, 2, 3, 5, 7, 10, 15, 20, 30, 40];
const STYLE_TARGETS = [3, 25];
const GOAL = { milliseconds: 100, meanLength: 8, stubShare: 0.2 };

export const decoyTargets: Section = {
  id: 'decoy-targets',
  title: 'Dense boards made to a number of decoys',
  async run({ size, progress }) {
    const seeds = size(5, 40);
    const byTarget = [];
    for (const target of TARGETS) {
      progress(`${target} decoys`);
      byTarget.push(await measure(target, undefined, seeds));
    }
    const byStyle = [];
    for (const style of STYLES) {
      progress(style);
      for (const target of STYLE_TARGETS) byStyle.push(await measure(target, style, seeds));
    }

    const met = sum(byTarget.map((each) => each.met));
    const slowest = Math.max(...byTarget.map((each) => each.median));
    const meanLength = Math.min(...byTarget.map((each) => each.meanLength));
    const stubShare = Math.max(...byTarget.map((each) => each.stubShare));
    return [
      {
        kind: 'table',
        title: `${SIZE.width}×${SIZE.height}; the looks are those of the worst board`,
        columns: ['Style', 'Decoys', 'Met', 'Boards built', 'Median', 'Mean length', 'Stubs'],
        rows: [...byTarget, ...byStyle].map((each) => [
          each.style ?? 'default',
          each.target,
          `${each.met} of ${seeds}`,
          each.work,
          duration(each.median),
          decimal(each.meanLength, 1),
          percent(each.stubShare),
        ]),
      },
      {
        kind: 'target',
        name: 'any number of decoys from 0 to 40',
        goal: `within 10% or 0.3, in under ${duration(GOAL.milliseconds)} at the median`,
        measured: `${met} of ${seeds * TARGETS.length}; the slowest target takes ${duration(slowest)}`,
        met: met === seeds * TARGETS.length && slowest < GOAL.milliseconds,
      },
      {
        kind: 'target',
        name: 'the default look, on every one of those boards',
        goal: `arrows average ${GOAL.meanLength} cells, and at most ${percent(GOAL.stubShare)} have three or fewer`,
        measured: `at worst ${decimal(meanLength, 1)} cells and ${percent(stubShare)}`,
        met: meanLength >= GOAL.meanLength && stubShare <= GOAL.stubShare,
      },
    ];
  },
};

async function measure(target: number, style: Style | undefined, seeds: number) {
  const gates = { decoys: decoysBand(target) };
  const runs = [];
  for (let seed = 0; seed < seeds; seed++) {
    runs.push(await timeOnce(() => generateDense({ ...SIZE, style, gates, seed })));
  }
  const lengths = runs.map(({ result }) => {
    const { level } = result.ok ? result : result.nearest;
    return level.arrows.map(({ tail = [] }) => 1 + tail.length);
  });
  return {
    target,
    style,
    met: runs.filter(({ result }) => result.ok).length,
    work: median(runs.map(({ result }) => result.work)),
    median: median(runs.map(({ milliseconds }) => milliseconds)),
    meanLength: Math.min(...lengths.map((each) => sum(each) / each.length)),
    stubShare: Math.max(...lengths.map((each) => each.filter((n) => n <= 3).length / each.length)),
  };
}
