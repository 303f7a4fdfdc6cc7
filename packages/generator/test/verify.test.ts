import { findTrap, measure, solve } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { BANDS, checkGates, generate, verifyLevel, verifyLevelAsync } from '../src/index';
import { missesOf } from '../src/requirements/misses';
import { ONE_DOOR } from './one-door';

const ONE_PIECE = { rules: 'dial', radius: 2, pieces: [{ cells: [[0, 0]], dir: 0 }] };

const freeArrows = (count) => ({
  terrain: ['.'.repeat(count)],
  arrows: Array.from({ length: count }, (_, x) => ({ at: [x, 0], dir: 'up' })),
});

/** Queues of two, which unlike free arrows triple the positions with each one added. */
const queues = (count, left = 0) => ({
  terrain: ['.'.repeat(count), '.'.repeat(count)],
  arrows: [0, 1].flatMap((y) =>
    Array.from({ length: count }, (_, x) => ({ at: [left + x, y], dir: 'up' })),
  ),
});

describe('verifyLevel', () => {
  it.each(Object.entries(BANDS).filter(([name]) => name !== 'decoys'))(
    'holds a level to a band on %s',
    (name, { rules, most }) => {
      const level = rules === 'dial' ? ONE_PIECE : freeArrows(3);
      const bands = [{ max: 0 }, { min: Math.min(most, 99) }];
      const [miss] = bands.flatMap((band) => verifyLevel(level, { [name]: band }).misses);
      expect(miss).toMatchObject({ gate: name, found: expect.any(Number) });
      expect(verifyLevel(level, { [name]: { min: miss.found, max: miss.found } }).ok).toBe(true);
    },
  );

  it('skips the requirements of the other rule set, which a call for one rule set refuses', async () => {
    expect(verifyLevel(ONE_DOOR, { minTurns: { min: 3 }, fair: true }).ok).toBe(true);
    expect(verifyLevel(ONE_PIECE, { freshShare: { min: 1 } }).ok).toBe(true);
    expect(() => checkGates(ONE_DOOR, { fair: true })).toThrow('applies to dial levels');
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
    const [costly] = verifyLevel(queues(15), { width: { min: 1 } }, { budget: 100 }).misses;
    expect(costly).toMatchObject({ gate: 'width', unchecked: 'budget' });
    const [absent] = verifyLevel(ONE_DOOR, { waves: { min: 1 } }).misses;
    expect(absent).toEqual({
      gate: 'waves',
      wanted: { min: 1 },
      message: 'a level with a wall has no waves',
    });
  });
});

/** `ONE_DOOR` beside so many queues that no exact measure fits a small budget. */
function crowded(door) {
  const terrain = door.terrain.map((row) => `${row}#${'.'.repeat(20)}`);
  return { terrain, arrows: [...door.arrows, ...queues(20, 6).arrows] };
}

describe('noTraps', () => {
  it('is missed with a line that loses, on a board too large to analyze', () => {
    const level = crowded(ONE_DOOR);
    const [miss] = verifyLevel(level, { noTraps: true }).misses;
    expect(miss).toMatchObject({ gate: 'noTraps', reason: { kind: expect.any(String) } });
    expect(solve(level, { moves: miss.moves.slice(0, -1) }).verdict).toBe('solvable');
    expect(solve(level, { moves: miss.moves }).verdict).toBe('unsolvable');
  });

  it('is passed on a proof', () => {
    const level = crowded({ ...ONE_DOOR, arrows: ONE_DOOR.arrows.slice(0, 1) });
    expect(verifyLevel(level, { noTraps: true })).toMatchObject({
      ok: true,
      trap: { losable: false },
    });
  });

  it('is unchecked, not passed, when the search gives out', () => {
    const misses = missesOf(ONE_DOOR, { trap: { verdict: 'out-of-budget' } }, { noTraps: true });
    expect(misses).toMatchObject([{ gate: 'noTraps', unchecked: 'budget' }]);
  });

  it('steers generate, which refuses it beside a band that needs a trap', async () => {
    const { level } = await generate({ mechanics: ['wall'], gates: { noTraps: true } });
    expect(findTrap(level).losable).toBe(false);
    expect(await generate({ chapter: 5, gates: { noTraps: true } })).toMatchObject({
      ok: false,
      work: 0,
    });
  });
});

describe('the estimate option', () => {
  const gates = { width: { min: 10 } };

  it.each([
    ['that cannot be lost', queues(20)],
    ['that can', crowded(ONE_DOOR)],
  ])('judges a band on a large level %s, and says so', (_, level) => {
    const options = { budget: 20_000, estimate: { games: 20 } };
    expect(verifyLevel(level, gates, { budget: 20_000 }).misses).toMatchObject([
      { unchecked: 'budget' },
    ]);
    const passed = verifyLevel(level, gates, options);
    expect(passed).toMatchObject({ ok: true, estimated: ['width'], estimates: { games: 20 } });
    expect(passed.result.width).toBeUndefined();
    const [miss] = verifyLevel(level, { width: { max: 10 } }, options).misses;
    expect(miss.estimate.low).toBeGreaterThan(10);
  });

  it('plays no sample games where the exact measures decide every band', async () => {
    const stages = new Set();
    const options = { estimate: { games: 1e6 }, onProgress: ({ stage }) => stages.add(stage) };
    const { ok, result } = await verifyLevelAsync(ONE_DOOR, { width: { min: 1 } }, options);
    expect([ok, result.estimate, stages.has('sample')]).toEqual([true, undefined, false]);
  });

  it('still counts in full for a band that has no estimate', () => {
    // Seven short queues and a long one: more arrows and positions than a quick count takes on.
    const long = Array.from({ length: 20 }, (_, y) => ({ at: [7, y], dir: 'up' }));
    const level = { terrain: Array(20).fill('........'), arrows: [...queues(7).arrows, ...long] };
    expect(measure(level).solutions).toBeUndefined();
    const verification = verifyLevel(level, { solutions: { min: 2 } }, { estimate: true });
    expect(verification).toMatchObject({ ok: true, estimated: [] });
  });

  it('never stands in for a measure that is exact', () => {
    const { estimated, misses } = verifyLevel(ONE_DOOR, gates, { estimate: true });
    expect([estimated, misses[0].found]).toEqual([[], 1.5]);
  });
});

describe('a band on decoys', () => {
  // The left arrow is blocked 8 cells ahead by the only free one, which gives 0.25 decoys.
  const level = {
    terrain: ['..........'],
    arrows: [
      { at: [0, 0], dir: 'right' },
      { at: [9, 0], dir: 'up' },
    ],
  };

  it.each([{}, { estimate: true }])('is judged on an estimate, with the options %j', (options) => {
    const verify = (decoys) => verifyLevel(level, { decoys, width: { max: 1 } }, options);
    expect(verify({ min: 0.2, max: 0.3 })).toMatchObject({ ok: true, estimated: ['decoys'] });
    expect(verify({ min: 1 }).misses).toMatchObject([{ gate: 'decoys', estimate: { mean: 0.25 } }]);
  });

  it('steers generate to a level that verifyLevel passes', async () => {
    const gates = { decoys: { min: 1.5, max: 2 } };
    const made = await generate({ arrows: 8, mechanics: ['tail'], sealed: false, gates });
    expect(verifyLevel(made.level, gates).ok).toBe(true);
  });
});

describe('the fewest moves', () => {
  // The upper slider can stop at the lower one and go on later, but two moves are enough.
  const SLIDERS = {
    format: 2,
    terrain: ['...', '...', '...'],
    arrows: [
      { at: [2, 0], dir: 'down', slide: true },
      { at: [2, 2], dir: 'left', slide: true },
    ],
  };

  it('are those of the shortest win, not of the first that is found', () => {
    expect(verifyLevel(SLIDERS, { minMoves: { min: 2, max: 2 }, moveLimit: 2 }).ok).toBe(true);
    expect(verifyLevel(SLIDERS, { minMoves: { min: 3 } }).misses).toMatchObject([{ found: 2 }]);
    const message = 'it cannot be won within its limit of 1 move: the shortest win takes 2';
    expect(verifyLevel(SLIDERS, { moveLimit: 1 }).misses).toEqual([
      { gate: 'moveLimit', found: 2, wanted: { max: 1 }, message },
    ]);
  });

  it('are held to a move limit on a dial too', () => {
    const pieces = [...ONE_PIECE.pieces, { cells: [[1, 0]], dir: 3 }];
    const missed = (moveLimit) => verifyLevel({ ...ONE_PIECE, pieces }, { moveLimit }).misses;
    expect([missed(3), missed(2)]).toMatchObject([[], [{ gate: 'moveLimit', found: 3 }]]);
  });

  it('decide on bounds only where the whole range is on one side', () => {
    const bounds = { low: 10, high: 14 };
    const missed = (moveLimit) => missesOf(SLIDERS, { minMoves: bounds }, { moveLimit });
    expect(missed(14)).toEqual([]);
    expect(missed(10)).toMatchObject([{ bounds, unchecked: 'budget' }]);
    expect(missed(9)[0].message).toContain('every win takes at least 10');
    expect(missed(9)[0].unchecked).toBeUndefined();
  });

  it.each([
    [['wall'], 6],
    [['wall', 'twin'], 7],
    [['wall', 'stepper'], 14],
  ])('steer generate with %j to %i', async (mechanics, moves) => {
    const { level } = await generate({
      mechanics,
      gates: { minMoves: { min: moves, max: moves } },
    });
    expect(solve(level, { shortest: true }).minMoves).toBe(moves);
  });

  it('steer generate to sliders that have to slide, within a limit', async () => {
    const gates = { minMoves: { min: 9 }, moveLimit: 9 };
    const { level } = await generate({ arrows: 8, mechanics: ['wall', 'slider'], gates });
    expect(solve(level, { shortest: true }).minMoves).toBe(9);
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

describe('verifyLevelAsync', () => {
  it.each([ONE_DOOR, ONE_PIECE])('says what verifyLevel says', async (level) => {
    const gates = { noTraps: true, width: { min: 9 }, minTurns: { min: 9 } };
    expect(await verifyLevelAsync(level, gates)).toEqual(verifyLevel(level, gates));
  });

  it('tells of its games, and stops when told to', async () => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === 'sample' && controller.abort('enough');
    const options = { budget: 5, estimate: { games: 1e6 }, signal: controller.signal, onProgress };
    const check = verifyLevelAsync(queues(15), { width: { min: 1 } }, options);
    await expect(check).rejects.toBe('enough');
  });
});
