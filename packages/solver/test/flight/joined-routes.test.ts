import { plainAnalyze } from '@arrow-exodus/baseline';
import { Game, legalMoves, parseLevel } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { describe, expect, it } from 'vitest';
import { compileModel } from '../../src/flight/compile/compile';
import { effectOfTap, fly, startOf } from '../../src/flight/compile/position';
import { analyze, findTrap, reviewLine, solve } from '../../src/index';
import { draw, fixtureLevels, randomLevels, withQueue } from './boards';

// The leader's key holds the shutter open, so the follower must go before the other key does.
const shutter = parseLevel({
  format: 2,
  terrain: ['...', '...'],
  arrows: [
    { at: [0, 1], dir: 'down', key: 'a' },
    { at: [1, 0], dir: 'right', key: 'a' },
    { at: [0, 0], dir: 'right' },
  ],
  gates: [{ at: [2, 0], key: 'a', shuts: true }],
});

describe('routes that are joined, as on a board of 1,000 arrows', () => {
  it('allow the same moves, and are as long, at every step of a game', () => {
    const queue = draw(['>>.>>..', '..^....', '..^.<<.']);
    for (const level of [shutter, queue, ...fixtureLevels('format-2'), ...randomLevels(300)]) {
      if (level.arrows.some(({ steps, slide }) => steps || slide)) continue;
      const [joined, whole] = [true, false].map((joins) => runSync(compileModel(level, joins)));
      const words = startOf(whole);
      const tapsOn = (model) =>
        model.pieces.flatMap(({ tapRoutes }, piece) =>
          words[0] & (1 << piece) && effectOfTap(model, piece, 0, words, 0) >= 0
            ? [[piece, fly(model, tapRoutes[0].route, words, 0).length]]
            : [],
        );
      for (let taps = tapsOn(whole); ; taps = tapsOn(whole)) {
        expect(tapsOn(joined), JSON.stringify(level)).toEqual(taps);
        if (taps.length === 0) break;
        words[0] ^= 1 << taps[0][0];
      }
    }
  });

  it('still meet a shutter that falls behind their leader', () => {
    const level = withQueue(shutter, 1000);
    expect(Game.replay(level, solve(level).moves).status).toBe('won');
    expect(findTrap(level).losable).toBe(true);
    expect(analyze(level).randomWin).toBeCloseTo(plainAnalyze(shutter).randomWin);
  });

  it.each([{ steps: 1 }, { slide: true }])(
    'still meet a rover where their leader was: %j',
    (kind) => {
      const arrows = [
        { at: [1, 1], dir: 'right' },
        { at: [1, 0], dir: 'down', ...kind },
        { at: [0, 1], dir: 'right' },
        { at: [1, 2], dir: 'down' },
      ];
      const level = withQueue(parseLevel({ format: 2, terrain: ['..', '..', '..'], arrows }), 1000);
      const game = Game.replay(level, [1000, 1001]);
      const { legal } = reviewLine(level, { moves: game.moves }).at(-1);
      expect(legal).toEqual(legalMoves(level, game.state));
      expect(legal).not.toContain(1002);
    },
  );
});
