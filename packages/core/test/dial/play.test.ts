import { describe, expect, test } from 'vitest';
import { Game, initialState, legalMoves, piecesInTheWay, tap } from '../../src/index';
import { drawn } from './boards';

// a points right and b left, so each is in the other's way until the board turns.
const standoff = drawn(
  `
    . . .
   . . . .
  . a . b .
   . a . .
    . . .`,
  [0, 3],
);

describe('a slide', () => {
  const crowd = drawn(
    `
       . . . .
      . . . . .
     a . . . b .
    . a . c . . d
     . . . . . .
      . . . . .
       . . . .`,
    [0, 0, 0, 0],
  );

  test('names the first piece in the way of any of its cells', () => {
    expect(tap(crowd, initialState(crowd), 0)).toMatchObject({
      outcome: 'blocked',
      slide: { piece: 0, heading: 0, blocker: { piece: 2, at: [0, 0], distance: 2 } },
    });
  });

  test('names the next piece once that one has gone', () => {
    const { state } = Game.replay(crowd, [3, 2]);
    expect(tap(crowd, state, 0).slide.blocker).toEqual({ piece: 1, at: [2, -1], distance: 4 });
  });

  test('lists all that is in its way, nearest first', () => {
    expect(piecesInTheWay(crowd, 0, 0).map(({ piece }) => piece)).toEqual([2, 1, 3]);
  });

  test("is never blocked by the piece's own cells, but sees past them", () => {
    const bar = drawn('. . .\n. . . .\na a a . b\n. . . .\n. . .', [0, 0]);
    expect(piecesInTheWay(bar, 0, 0)).toEqual([{ piece: 1, at: [2, 0], distance: 2 }]);
    expect(piecesInTheWay(bar, 0, 3)).toEqual([]);
  });
});

describe('a turn', () => {
  test('moves the board under the needle, so the heading on the board goes the other way', () => {
    const headingAfter = (...turns) =>
      tap(standoff, Game.replay(standoff, turns).state, 0).slide.heading;
    expect(headingAfter('right')).toBe(5);
    expect(headingAfter('left')).toBe(1);
    expect(headingAfter('left', 'right')).toBe(0);
  });

  test('comes full circle in six, and each is counted', () => {
    const { state } = Game.replay(standoff, Array(6).fill('left'));
    expect(state).toEqual({ ...initialState(standoff), turns: 6 });
  });

  test('is legal until the board is clear, so a game is never stuck', () => {
    expect(legalMoves(standoff, initialState(standoff))).toEqual(['left', 'right']);
    expect(new Game(standoff).status).toBe('playing');
    expect(legalMoves(standoff, Game.replay(standoff, ['left', 0, 1]).state)).toEqual([]);
  });
});

describe('a game', () => {
  test('charges a life for a blocked tap, and none for a turn or a piece that has gone', () => {
    const game = new Game(standoff);
    const outcomes = [0, 'left', 0, 0].map((move) => game.tap(move).outcome);
    expect(outcomes).toEqual(['blocked', 'moved', 'moved', 'gone']);
    expect([game.lives, game.moves]).toEqual([2, ['left', 0]]);
  });

  test('is lost with the last life', () => {
    const game = new Game(standoff, { lives: 1 });
    game.tap(1);
    expect([game.status, game.tap('left')]).toEqual(['lost', undefined]);
  });

  test('undoes and redoes turns and taps alike', () => {
    const game = Game.replay(standoff, ['left', 0, 1]);
    const won = game.state;
    while (game.canUndo) game.undo();
    expect(game.state).toEqual(initialState(standoff));
    while (game.canRedo) game.redo();
    expect([game.status, game.state]).toEqual(['won', won]);
  });

  test('refuses to replay a move that cannot be made, and says which', () => {
    expect(() => Game.replay(standoff, ['left', 'right', 0])).toThrow('move 3: piece 0 is blocked');
    expect(() => Game.replay(standoff, ['up'])).toThrow('move 1: there is no piece "up"');
  });
});
