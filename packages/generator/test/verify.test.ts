import { describe, expect, it } from 'vitest';
import { missesOf } from '../src/gates/misses';
import { BANDS, checkGates, generate, verifyLevel } from '../src/index';

// biome-ignore format: a board
const ONE_DOOR = {
  terrain: [
    '##.##',
    '#o..#',
    '#.%.#',
    '#...#',
    '#####',
  ],
  arrows: [{ at: [1, 2], dir: 'right' }, { at: [2, 3], dir: 'up' }],
};
const ONE_PIECE = { rules: 'dial', radius: 2, pieces: [{ cells: [[0, 0]], dir: 0 }] };

const freeArrows = (count) => ({
  terrain: ['.'.repeat(count)],
  arrows: Array.from({ length: count }, (_, x) => ({ at: [x, 0], dir: 'up' })),
});

describe('verifyLevel', () => {
  it.each(Object.entries(BANDS))('holds a level to a band on %s', (name, { rules, most }) => {
    const level = rules === 'dial' ? ONE_PIECE : freeArrows(3);
    const bands = [{ max: 0 }, { min: Math.min(most, 99) }];
    const [miss] = bands.flatMap((band) => verifyLevel(level, { [name]: band }).misses);
    expect(miss).toMatchObject({ gate: name, found: expect.any(Number) });
    expect(verifyLevel(level, { [name]: { min: miss.found, max: miss.found } }).ok).toBe(true);
  });

  it('skips the gates of the other rule set, which a call for one rule set refuses', async () => {
    expect(verifyLevel(ONE_DOOR, { minTurns: { min: 3 }, fair: true }).ok).toBe(true);
    expect(verifyLevel(ONE_PIECE, { freshShare: { min: 1 } }).ok).toBe(true);
    expect(() => checkGates(ONE_DOOR, { fair: true })).toThrow('those of a flight level');
    await expect(generate({ gates: { minTurns: { min: 1 } } })).rejects.toThrow('minTurns');
  });

  it('names the bots, parts and faults that it finds', () => {
    const gates = { vetoBots: ['scan'], noIdleParts: true, fair: true };
    expect(verifyLevel(ONE_DOOR, gates).misses).toMatchObject([
      { bots: ['scan'] },
      { parts: [{ kind: 'pit' }] },
    ]);
    expect(verifyLevel(ONE_PIECE, gates).misses[0].faults).toContain('opensBothWays');
  });

  it('tells a measure that is over budget from one that the level does not have', () => {
    const [costly] = verifyLevel(freeArrows(30), { width: { min: 1 } }, { budget: 100 }).misses;
    expect(costly).toMatchObject({ gate: 'width', unchecked: 'budget' });
    const [absent] = verifyLevel(ONE_DOOR, { waves: { min: 1 } }).misses;
    expect(absent).toEqual({
      gate: 'waves',
      wanted: { min: 1 },
      message: 'a level with a wall has no waves',
    });
  });

  it('lists the fields and options that it ignored', () => {
    const { ok, ignored } = verifyLevel({ ...ONE_DOOR, maxMoves: 3 }, {}, { buget: 10 });
    expect([ok, ignored]).toEqual([true, ['maxMoves', 'buget']]);
    expect(verifyLevel(ONE_DOOR)).not.toHaveProperty('ignored');
  });
});

describe('a band, on an estimate', () => {
  const width = { mean: 3, low: 2.5, high: 3.5 };
  const missed = (band) => missesOf(ONE_DOOR, { width }, { width: band });

  it('is met only by the whole interval', () => {
    expect(missed({ min: 2.5, max: 3.5 })).toEqual([]);
    for (const band of [{ min: 2.8 }, { max: 3.2 }, { min: 2.9, max: 3.1 }]) {
      expect(missed(band)).toMatchObject([{ estimate: width, unchecked: 'estimate' }]);
    }
  });

  it('is missed by an interval outside it, which is not passed off as the measure', () => {
    const message = 'width is estimated at 3 (2.5 to 3.5), and should be at least 4';
    const wanted = { min: 4 };
    expect(missed(wanted)).toEqual([{ gate: 'width', estimate: width, wanted, message }]);
  });
});
