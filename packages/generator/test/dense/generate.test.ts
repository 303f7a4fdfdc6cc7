import { cellAhead, Game } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, test } from 'vitest';
import { generateDense } from '../../src/dense';

const cellsOf = ({ at, tail = [] }) => [at, ...tail];
const coveredBy = ({ arrows }) => arrows.flatMap(cellsOf).length;

/** A head in line with its neck, and nothing of the body in front of it. */
function isWellFormed({ at, dir, tail }) {
  if (!tail) return true;
  const [dx, dy] = cellAhead([0, 0], dir);
  const isAhead = ([x, y]) => Math.sign(x - at[0]) === dx && Math.sign(y - at[1]) === dy;
  return `${cellAhead(tail[0], dir)}` === `${at}` && !tail.some(isAhead);
}

function expectSound({ level, witness, fill }, { width, height }) {
  expect(level.terrain).toEqual(Array(height).fill('.'.repeat(width)));
  expect(level.arrows.filter((arrow) => !isWellFormed(arrow))).toEqual([]);
  expect(Game.replay(level, witness).status).toBe('won');
  expect(fill).toBe(coveredBy(level) / (width * height));
}

describe('a request is met', () => {
  test.each([
    { width: 2, height: 2, fill: 1, waves: 1 },
    { width: 8, height: 12, fill: 1, waves: 6 },
    { width: 12, height: 12, fill: 0.95, waves: 20 },
    { width: 3, height: 60, fill: 0.9, waves: 12 },
    { width: 30, height: 30, fill: 0.5, waves: 15 },
    { width: 30, height: 30, fill: 0.9, waves: 100 },
    { width: 40, height: 40, fill: 0.9, waves: 20, maxLength: 5 },
    { width: 100, height: 100, fill: 0.9, waves: 1 },
    { width: 100, height: 100, fill: 0.95, waves: 8 },
    { width: 100, height: 100, fill: 1, waves: 40 },
    { width: 100, height: 100, fill: 0.9, waves: 300 },
  ])('%j', async (request) => {
    const result = await generateDense(request);
    expect(result.ok).toBe(true);
    expectSound(result, request);
    expect(result.analysis.waves).toBe(request.waves);
    expect(result.fill).toBeGreaterThanOrEqual(request.fill);
  });
});

test('any request gets what it asks for, or is told that it did not', async () => {
  const random = new Random(1);
  let met = 0;
  for (let seed = 0; seed < 120; seed++) {
    const [width, height] = [4 + random.below(18), 4 + random.below(18)];
    const fill = (30 + random.below(71)) / 100;
    const waves = 1 + random.below(Math.ceil((width * height * fill) / 10));
    const request = { seed, width, height, fill, waves, maxLength: [4, 9, 999][random.below(3)] };
    const result = await generateDense(request);
    const made = result.ok ? result : result.nearest;
    expectSound(made, request);
    const longest = Math.max(...made.level.arrows.map((arrow) => cellsOf(arrow).length));
    expect(longest).toBeLessThanOrEqual(request.maxLength);
    expect(result.ok).toBe(made.analysis.waves === waves && made.fill >= fill);
    expect(coveredBy(made.level)).toBeLessThan(width * height * fill + 2);
    if (result.ok) met++;
  }
  expect(met).toBeGreaterThan(105);
});

test('the arrows are long and bent, and point every way', async () => {
  const { level } = await generateDense({ width: 40, height: 40 });
  const share = (isSo) => level.arrows.filter(isSo).length / level.arrows.length;
  const isBent = ({ at, tail = [] }) => tail.some(([x, y]) => x !== at[0] && y !== at[1]);
  expect(coveredBy(level) / level.arrows.length).toBeGreaterThan(7);
  expect(share(isBent)).toBeGreaterThan(0.6);
  for (const dir of ['up', 'right', 'down', 'left']) {
    expect(share((arrow) => arrow.dir === dir)).toBeGreaterThan(0.1);
  }
});

test('few waves leave no hole in the middle', async () => {
  const { level } = await generateDense({ width: 60, height: 60, fill: 0.9, waves: 2 });
  const middle = level.arrows
    .flatMap(cellsOf)
    .filter((cell) => cell.every((along) => along >= 20 && along < 40));
  expect(middle.length / 400).toBeGreaterThan(0.8);
});

test('a seed always gives the same level, and another seed another', async () => {
  const levelOf = async (seed) => {
    const { level } = await generateDense({ width: 6, height: 5, waves: 4, seed });
    return level.arrows.map((arrow) => `${arrow.dir} ${cellsOf(arrow).join(' ')}`);
  };
  expect(await levelOf('pinned')).toMatchInlineSnapshot(`
    [
      "right 2,0 1,0 1,1 1,2",
      "down 5,1 5,0 4,0 3,0",
      "right 3,2 2,2 2,1 3,1",
      "up 1,3 1,4 2,4 3,4",
      "down 0,4 0,3 0,2 0,1 0,0",
      "down 4,4 4,3 3,3 2,3",
      "down 5,4 5,3 5,2 4,2 4,1",
    ]
  `);
  expect(await levelOf('other')).not.toEqual(await levelOf('pinned'));
});

describe('a miss names its gate', () => {
  test('more waves than the board can hold', async () => {
    const result = await generateDense({ width: 4, height: 4, waves: 16 });
    expect(result).toMatchObject({ ok: false, gate: 'waves' });
    expect(result.message).toContain('waves should be 16, and is at most 8');
  });

  test('one wave of arrows too short to reach the middle', async () => {
    const result = await generateDense({ width: 20, height: 20, waves: 1, maxLength: 2 });
    expect(result).toMatchObject({ ok: false, gate: 'fill' });
    expect(result.nearest.fill).toBeLessThan(0.95);
  });
});

test('it reports progress and can be cancelled', async () => {
  const stop = new AbortController();
  const spent = [];
  const onProgress = (progress) =>
    spent.push(progress.spent) > 2 && progress.done > 0 && stop.abort('enough');
  const endless = { width: 30, height: 30, waves: 400, budget: 1e6 };
  const job = generateDense({ ...endless, onProgress, signal: stop.signal });
  await expect(job).rejects.toBe('enough');
  expect(spent.at(-1)).toBeGreaterThan(spent[0]);
});

test.each([
  [{ width: 301 }, 'width: expected a whole number from 2 to 300, found 301'],
  [{ height: undefined }, 'height: expected a whole number from 2 to 300, found nothing'],
  [{ fill: 90 }, 'fill: expected a number from 0.1 to 1, found 90'],
  [{ fill: '0.9' }, 'fill: expected a number from 0.1 to 1, found "0.9"'],
  [{ waves: 0 }, 'waves: expected a whole number from 1, found 0'],
  [{ maxLength: 2.5 }, 'maxLength: expected a whole number from 2, found 2.5'],
])('%j is refused', async (fault, message) => {
  const job = generateDense({ width: 10, height: 10, ...fault });
  await expect(job).rejects.toMatchObject({ code: 'bad-option', message });
});
