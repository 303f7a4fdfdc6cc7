import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkLevel, Game, initialState, isWon, legalMoves, parseLevel, tap } from '../src';

const actions = fc.array(fc.oneof(fc.nat(20), fc.nat(20), fc.constant('undo')), {
  minLength: 25,
  maxLength: 40,
});

function statusOf(level, state) {
  if (isWon(state)) return 'won';
  return legalMoves(level, state).length > 0 ? 'playing' : 'stuck';
}

/** Plays beside the pure `tap`. The states that the game gave are read only when all is over. */
function expectAsPure(level, script, moves, order = (taps) => taps) {
  const game = new Game(level, { lives: Number.POSITIVE_INFINITY });
  const states = [initialState(level)];
  const taps = [];
  for (const action of script) {
    if (action !== 'undo') {
      const move = moves[action % moves.length];
      const pure = tap(level, states.at(-1), move);
      taps.push([game.tap(move), pure]);
      if (pure.outcome === 'moved') states.push(pure.state);
    } else if (game.undo()) states.pop();
    expect(game.status).toBe(statusOf(level, states.at(-1)));
  }
  const expected = [...order(taps), [game.state, states.at(-1)]];
  for (const [given, pure] of expected) expect(JSON.stringify(given)).toBe(JSON.stringify(pure));
}

describe('a game, which plays in place', () => {
  it('agrees with the pure rules through taps and undos', () => {
    const valid = flightLevels().filter((json) => checkLevel(json).length === 0);
    const property = fc.property(valid, actions, (json, script) =>
      expectAsPure(parseLevel(json), script, [...json.arrows.keys()]),
    );
    fc.assert(property, { seed: 1, numRuns: 400 });
  });

  const cells = Array.from({ length: 1089 }, (_, i) => [i % 33, Math.floor(i / 33)]);
  const kinds = [{ spin: true }, {}, { steps: 1 }, {}, { lock: 2 }];
  const flight = parseLevel({
    terrain: Array(33).fill(`${'.'.repeat(35)}%`),
    arrows: cells.reverse().map((at, i) => ({ at, dir: 'right', ...kinds[i % 5] })),
  });
  const dial = parseLevel({
    radius: 33,
    pieces: cells.map(([q, r]) => ({ cells: [[q - 16, r - 16]], dir: 0 })),
  });

  it.each([
    ['flight', flight, [0, 1, 2, 33, 34, 66, 99, 132]],
    ['dial', dial, [0, 1, 2, 33, 34, 66, 'left', 'right']],
  ])(
    'on a large %s board, gives each tap its own state however late it is read',
    (_, level, moves) => {
      const [first, second] = fc.sample(actions, { seed: 1, numRuns: 2 });
      expectAsPure(level, first, moves);
      expectAsPure(level, second, moves, (taps) => taps.toReversed());
    },
  );

  it('gives one and the same state until the next move', () => {
    const game = new Game(flight);
    const { state } = game.tap(33);
    expect(game.state).toBe(state);
    expect(game.tap(500).state).toBe(state);
    expect(structuredClone(game.tap(66)).state).toEqual(game.state);
    expect(state.moves).toBe(1);
  });
});
