import { type DenseOptions, generateDense } from '@arrow-exodus/generator';
import { count, decimal, duration, percent } from '../format';
import { mean, median } from '../measure/statistics';
import { timeOnce } from '../measure/time';
import type { Section } from '../section';

const REQUESTS = [
  { width: 10, height: 10, fill: 1, waves: 10 },
  { width: 30, height: 30, fill: 0.95, waves: 3 },
  { width: 30, height: 30, fill: 0.95, waves: 80 },
  { width: 100, height: 100, fill: 0.9, waves: 3 },
  { width: 100, height: 100, fill: 0.9, waves: 300 },
  { width: 100, height: 100, fill: 1, waves: 40 },
  { width: 300, height: 300, fill: 0.95, waves: 100 },
] satisfies DenseOptions[];

export const dense: Section = {
  id: 'dense',
  title: 'Dense boards',
  async run({ size, progress }) {
    const seeds = size(2, 10);
    const rows = [];
    for (const request of REQUESTS) {
      const { width, height, fill, waves } = request;
      progress(`${width}×${height}, ${waves} waves`);
      const runs = [];
      for (let seed = 0; seed < seeds; seed++) {
        runs.push(await timeOnce(() => generateDense({ ...request, seed })));
      }
      const times = runs.map(({ milliseconds }) => milliseconds);
      const made = runs.flatMap(({ result }) => (result.ok ? [result] : []));
      const arrows = mean(made.map(({ level }) => level.arrows.length));
      rows.push([
        `${width}×${height}`,
        percent(fill),
        waves,
        `${made.length} of ${seeds}`,
        count(arrows),
        decimal((width * height * fill) / arrows, 1),
        duration(median(times)),
        duration(Math.max(...times)),
      ]);
    }
    const columns = ['Board', 'Fill', 'Waves', 'Met', 'Arrows', 'Mean length', 'Median', 'Slowest'];
    return [{ kind: 'table', title: 'generateDense, with the solver’s proof', columns, rows }];
  },
};
