import { parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { afterEach, describe, expect, it, vi } from 'vitest';
import * as solver from '../src';
import * as custom from '../src/custom';
import { compileLevel } from '../src/flight/compile/compiled-level';
import { randomDialLevel } from './dial/boards';
import { draw } from './flight/boards';

const QUERIES = { ...solver, ...custom };
const { level: flight } = levelSet('speed-18')[0];
const { level: large } = levelSet('large')[9];
const dial = randomDialLevel(1, { radius: 10, count: 250, longest: 1 });
const EXTRAS = { explainedShare: true, trapDepth: true, profile: true, idleParts: true };
const countdown = {
  start: 12,
  moves: (left) => [1, 2, 3].filter((take) => take <= left && left !== 1),
  play: (left, take) => left - take,
  key: (left) => left,
  isWon: (left) => left === 0,
};

const CASES = [
  ['solve', large],
  ['solve', dial],
  ['analyze', flight],
  ['analyze', levelSet('speed-13')[0].level, { ...EXTRAS, reasoner: true, lookahead: 2 }],
  ['analyze', dial],
  ['findTrap', large],
  ['estimate', flight, { games: 10 }],
  ['solveCustom', countdown],
  ['analyzeCustom', countdown],
  ['findTrapCustom', countdown],
];

/** Ends a slice at every pause, whatever the speed of the machine. */
function hurryTheClock() {
  let now = 0;
  vi.spyOn(Date, 'now').mockImplementation(() => {
    now += 1000;
    return now;
  });
}

afterEach(() => vi.restoreAllMocks());

describe.each(CASES)('%sAsync, case %#', (name, level, options = {}) => {
  const query = QUERIES[`${name}Async`];

  it('gives the answer of the plain form, while another search runs', async () => {
    const expected = QUERIES[name](level, options);
    hurryTheClock();
    const other = solver.analyzeAsync(flight);
    const reports = [];
    const onProgress = (progress) => reports.push(progress);
    expect(await query(level, { ...options, onProgress })).toEqual(expected);
    expect(await other).toEqual(solver.analyze(flight));
    expect(reports.length).toBeGreaterThan(0);
    for (const { done, total } of reports) expect(done).toBeLessThanOrEqual(total);
  });

  it('stops at the first pause after it is cancelled', async () => {
    hurryTheClock();
    const controller = new AbortController();
    const onProgress = vi.fn(() => controller.abort('enough'));
    await expect(query(level, { ...options, signal: controller.signal, onProgress })).rejects.toBe(
      'enough',
    );
    expect(onProgress).toHaveBeenCalledTimes(1);
  });
});

it('bad input rejects, and names its cause', async () => {
  await expect(solver.solveAsync({})).rejects.toMatchObject({ name: 'LevelError' });
  await expect(solver.solveAsync(flight, { signal: new AbortController() })).rejects.toThrow(
    'signal: expected an AbortSignal',
  );
  await expect(solver.analyzeAsync(flight, { onProgress: true })).rejects.toThrow(
    'onProgress: expected a function',
  );
});

it('pauses while it compiles a large board, in step with its arrows', () => {
  const pausesFor = (side) => {
    const arrows = Array.from({ length: side * side }, (_, i) => ({
      at: [i % side, Math.floor(i / side)],
      dir: 'up',
    }));
    const level = parseLevel({ terrain: Array(side).fill('.'.repeat(side)), arrows });
    return [...compileLevel(level)].length;
  };
  expect([pausesFor(5), pausesFor(32), pausesFor(96)]).toEqual([0, 4, 36]);
});

it.each([
  ['that cannot be lost', { steps: 1 }],
  ['with a trap', {}],
])('pauses within one sample game of a board %s, in step with its work', async (_, field) => {
  const pausesFor = async (rows) => {
    const free = Array(rows).fill('o<'.repeat(20));
    const last = [field.steps ? '>..o' : '>%o', '#^#'].map((row) => row.padEnd(40, '#'));
    const level = draw([...free, ...last], { [20 * rows]: field });
    const onProgress = vi.fn();
    await solver.estimateAsync(level, { games: 10, onProgress });
    return onProgress.mock.calls.filter(([{ done }]) => done === 1).length;
  };
  hurryTheClock();
  expect(await pausesFor(1)).toBeLessThan(2);
  expect(await pausesFor(600)).toBeGreaterThan(10);
});
