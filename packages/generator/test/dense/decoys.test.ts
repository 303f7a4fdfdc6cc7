import { Game } from '@arrow-exodus/core';
import { estimate } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { decoysBand, generateDense, STYLES, verifyLevel } from '../../src/index';
import * as lite from '../../src/lite';

const PHONE = { width: 20, height: 24 };
const cellsOf = ({ at, tail = [] }) => [at, ...tail];

async function boardAt(decoys, options) {
  const gates = { decoys: decoysBand(decoys) };
  const result = await generateDense({ ...options, gates });
  expect(result.message).toBeUndefined();
  expect(verifyLevel(result.level, gates, { estimate: true }).misses).toEqual([]);
  return result;
}

test('the band round a target is a tenth of it, and never under 0.3', () => {
  expect([0, 1, 20].map((target) => decoysBand(target))).toEqual([
    { min: 0, max: 0.3 },
    { min: 0.7, max: 1.3 },
    { min: 18, max: 22 },
  ]);
  expect(() => decoysBand(-1)).toThrow('target: expected a number from 0');
});

test.each([0, 1, 3, 7, 15, 30, 40])(
  'at %i decoys, arrows are long and few are stubs',
  async (aim) => {
    for (let seed = 0; seed < 3; seed++) {
      const { level } = await boardAt(aim, { ...PHONE, seed });
      const lengths = level.arrows.map((arrow) => cellsOf(arrow).length);
      expect(lengths.reduce((sum, length) => sum + length) / lengths.length).toBeGreaterThanOrEqual(
        8,
      );
      expect(lengths.filter((length) => length <= 3).length / lengths.length).toBeLessThanOrEqual(
        0.2,
      );
    }
  },
);

test.each([
  [0, { width: 4, height: 5 }],
  [2, { width: 8, height: 10 }],
  [8, { mask: ['.#.', '###', '.#.'], width: 24 }],
  [10, { ...PHONE, mechanics: ['twin', 'gate'] }],
  [10, { ...PHONE, mechanics: ['wall'], traps: 1 }],
])('%i decoys are reached with %j', async (aim, options) => {
  const { level, estimate: figures } = await boardAt(aim, options);
  expect(figures.decoys).toEqual(estimate(level).decoys);
});

describe('the styles', () => {
  /** Each arrow's steps as letters: S for straight on, L and R for turns. */
  function turnsOf({ arrows }) {
    const turn = (a, b, c) =>
      'LSR'[1 + (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])];
    return arrows
      .map(cellsOf)
      .map((cells) => cells.slice(2).map((cell, i) => turn(cells[i], cells[i + 1], cell)))
      .map((letters) => letters.join(''))
      .join(' ');
  }

  const SIGNATURES = {
    spirals: /(S{0,5}L){5,}|(S{0,5}R){5,}/g,
    combs: /(LLS{1,2}RRS{0,2}|RRS{1,2}LLS{0,2})+/g,
    staircases: /(LR){2,}L?|(RL){2,}R?/g,
    lanes: /(?<= )S{5,}(?= )/g,
    frames: /(S{5,}L){2,}S*|(S{5,}R){2,}S*/g,
  };

  test.each([3, 25])('each have most of their own shape, at %i decoys', async (aim) => {
    const turns = {};
    for (const style of STYLES)
      turns[style] = turnsOf((await boardAt(aim, { ...PHONE, style })).level);
    for (const [style, signature] of Object.entries(SIGNATURES)) {
      const amountIn = (each) => turns[each].match(signature)?.join('').length ?? 0;
      const others = STYLES.filter((each) => each !== style && each !== 'mixed');
      expect(amountIn(style), style).toBeGreaterThan(Math.max(...others.map(amountIn)));
    }
  });

  test.each(STYLES)('%s fills any size, within the lengths asked for', async (style) => {
    for (let seed = 0; seed < 12; seed++) {
      const maxLength = [4, 9, 999][seed % 3];
      const request = { width: 2 + 2 * seed, height: 27 - seed, style, maxLength, seed };
      const { level, witness, fill } = await generateDense(request);
      expect(Game.replay(level, witness).status).toBe('won');
      expect(fill).toBeGreaterThanOrEqual(0.95);
      expect(level.arrows.filter((arrow) => cellsOf(arrow).length > maxLength)).toEqual([]);
    }
  });

  test.each([
    [{ style: 'spiral' }, { option: 'style', nearest: 'spirals' }],
    [{ style: 'combs', bend: 0 }, { option: 'bend' }],
  ])('%j is refused', (fault, error) =>
    expect(generateDense({ ...PHONE, ...fault })).rejects.toMatchObject(error),
  );
});

describe('the lite entry', () => {
  test.each([
    { ...PHONE, gates: { decoys: decoysBand(7) }, seed: 'today' },
    { ...PHONE, waves: 12, fill: 1 },
    { mask: { rows: ['aab', '.bb'], palette: { a: 'red' } }, width: 18, style: 'combs' },
    { ...PHONE, gates: { arrows: { min: 400 } } },
  ])('gives what the main one does for %j', async (request) => {
    const main = await generateDense(request);
    expect(main).toMatchObject(await lite.generateDense(request));
  });

  test.each([
    [{ mechanics: ['wall'] }, 'mechanics'],
    [{ gates: { solutions: { max: 9 } } }, 'gates.solutions'],
  ])('refuses %j, which needs the main one', (fault, option) =>
    expect(lite.generateDense({ ...PHONE, ...fault })).rejects.toMatchObject({ option }),
  );
});
