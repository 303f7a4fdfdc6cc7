import {
  Game,
  initialState,
  legalMoves,
  lintLevel,
  MECHANICS,
  mechanicsOf,
  tap,
} from '@arrow-exodus/core';
import { findTrap } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { generateDense } from '../../src/dense';

/** Every arrow that can turn a live position into a dead one, by core's rules alone. */
function fatalArrows(level) {
  const fatal = new Set();
  const known = new Map();
  function isLive(state) {
    const key = JSON.stringify(state);
    if (known.has(key)) return known.get(key);
    const moves = legalMoves(level, state);
    const dead = moves.filter((move) => !isLive(tap(level, state, move).state));
    const live = dead.length < moves.length || state.arrows.every((arrow) => !arrow);
    if (live) for (const move of dead) fatal.add(move);
    return known.set(key, live).get(key);
  }
  expect(isLive(initialState(level))).toBe(true);
  return [...fatal].sort((a, b) => a - b);
}

const SMALL = { width: 9, height: 9, fill: 0.8, gates: { arrows: { max: 14 } } };
const HARMLESS = MECHANICS.filter((mechanic) => mechanic !== 'shutter' && mechanic !== 'tail');

describe('with no traps', () => {
  test.each(HARMLESS)('a board with a %s cannot be lost', async (mechanic) => {
    for (let seed = 0; seed < 3; seed++) {
      const request = { ...SMALL, mechanics: [mechanic], seed };
      const { level, traps, witness } = await generateDense(request);
      expect(Game.replay(level, witness).status).toBe('won');
      const turner = mechanic === 'one-use' ? ['deflector'] : [];
      expect(
        mechanicsOf(level)
          .filter((each) => !turner.includes(each))
          .sort(),
      ).toEqual([mechanic, 'tail'].sort());
      expect([traps, fatalArrows(level)]).toEqual([[], []]);
    }
  });

  test.each([[['slider']], [['stepper', 'slider']], [['slider', 'twin', 'lock', 'mirror']]])(
    'nor can any board with several of %j, even one that is not picked',
    async (mechanics) => {
      for (let seed = 0; seed < 8; seed++) {
        const limits = { slider: 3, stepper: 2 };
        const request = { width: 7, height: 7, fill: 0.6, mechanics, limits, seed, budget: 1 };
        const result = await generateDense(request);
        expect(fatalArrows((result.nearest ?? result).level)).toEqual([]);
      }
    },
  );

  // Fitting counts dependencies on the draft, and the witness lists the waves that it found.
  test.each(['mirror', 'portal', 'pit', 'wall', 'one-use', 'gate', 'twin', 'lock'])(
    'the draft of a board with a %s has the waves that core’s rules give',
    async (mechanic) => {
      const { level, witness } = await generateDense({
        width: 16,
        height: 16,
        mechanics: [mechanic],
      });
      const game = new Game(level);
      while (game.status === 'playing') {
        const wave = legalMoves(level, game.state);
        expect(witness.splice(0, wave.length).sort((a, b) => a - b)).toEqual(wave);
        for (const move of wave) game.tap(move);
      }
      expect(game.status).toBe('won');
    },
  );

  test("nor can a large one with another game's rules", async () => {
    const variant = { twinsPass: true, noRevisit: true, ownBodyBlocks: true };
    const parts = { mechanics: ['one-use', 'twin', 'gate'], limits: { 'one-use': 15 }, variant };
    const { level, witness } = await generateDense({ width: 30, height: 30, ...parts });
    expect(level).toMatchObject({ format: 2, variant });
    expect(level.oneUse).toHaveLength(15);
    expect(lintLevel(level)).toEqual([]);
    expect(Game.replay(level, witness).status).toBe('won');
    expect(findTrap(level).losable).toBe(false);
  });

  test.each([0, 3, 4])(
    'a board with room has as many parts as its limit: seed %i',
    async (seed) => {
      const parts = { mechanics: ['one-use'], limits: { 'one-use': 8 } };
      const { level } = await generateDense({ width: 20, height: 20, ...parts, seed });
      expect(level.oneUse).toHaveLength(8);
    },
  );
});

test.each([
  [['wall'], 1],
  [['wall'], 2],
  [['one-use'], 1],
  [['shutter'], 3],
  [['wall', 'shutter', 'twin', 'lock'], 2],
  [['one-use', 'mirror', 'gate'], 1],
])('%j gives exactly %i traps, each with a reason', async (mechanics, count) => {
  for (let seed = 0; seed < 3; seed++) {
    const { level, traps } = await generateDense({ ...SMALL, mechanics, traps: count, seed });
    expect(traps).toHaveLength(count);
    expect(fatalArrows(level)).toEqual(traps.map(({ arrow }) => arrow).sort((a, b) => a - b));
    for (const { arrow, moves, reason } of traps) {
      const isLive = (line) => findTrap(level, { moves: line }).solvable;
      expect([moves.at(-1), isLive(moves.slice(0, -1)), isLive(moves)]).toEqual([
        arrow,
        true,
        false,
      ]);
      expect(reason.arrows.length).toBeLessThanOrEqual(5);
    }
  }
});

test.each([
  [{ traps: 1 }, 'traps: they need mechanics with one of shutter, wall, one-use'],
  [{ traps: 1, mechanics: ['wall', 'spinner'] }, 'cannot be counted on a board with a spinner'],
  [{ traps: 3, mechanics: ['wall'], limits: { wall: 2 } }, 'room for 2, not 3'],
  [{ mechanics: ['shutter'] }, 'ask for traps too'],
  [{ mechanics: ['one-use', 'slider'] }, 'no level may have'],
])('%j is refused', (request, cause) =>
  expect(generateDense({ ...SMALL, ...request })).rejects.toThrow(cause),
);
