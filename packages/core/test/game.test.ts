import { describe, expect, test } from 'vitest';
import { Game, initialState, stateAfter, tap } from '../src';
import { Random } from '../src/random';
import { board, drawn, lastTap } from './board';

const queue = board('<<<');

describe('status', () => {
  test('is won once the board is clear', () => {
    expect(Game.replay(queue, [0, 1]).status).toBe('playing');
    expect(Game.replay(queue, [0, 1, 2]).status).toBe('won');
  });

  test('is stuck when arrows are left and none can move', () => {
    const level = board(`
      >%#
      #^#`);
    expect(Game.replay(level, [1]).status).toBe('stuck');
  });
});

describe('lives', () => {
  test('go with blocked taps, and with the last the game takes no more taps', () => {
    const game = new Game(queue);
    const left = [1, 2, 1].map((arrow) => game.tap(arrow) && game.lives);
    expect(left).toEqual([2, 1, 0]);
    expect([game.status, game.tap(0), game.moves]).toEqual(['lost', undefined, []]);
  });

  test('are not taken by a closed lock or a cleared arrow', () => {
    const game = new Game(board('<<<', { 2: { lock: 2 } }));
    expect([2, 0, 0].map((arrow) => game.tap(arrow).outcome)).toEqual(['locked', 'moved', 'gone']);
    expect(game.lives).toBe(3);
  });

  test('come back with a restart, but not with an undo', () => {
    const game = Game.replay(queue, [0]);
    game.tap(2);
    game.undo();
    expect(game.lives).toBe(2);
    game.restart();
    expect(game.lives).toBe(3);
  });

  test('can be unlimited', () => {
    const game = new Game(queue, { lives: Number.POSITIVE_INFINITY });
    for (let n = 0; n < 10; n++) game.tap(2);
    expect([game.status, game.mistakes]).toEqual(['playing', 10]);
  });

  test.each([{ lives: 0 }, { lives: Number.NaN }, { mistakes: -1 }])('%o is refused', (options) => {
    expect(() => new Game(queue, options)).toThrow(RangeError);
  });
});

describe('undo and redo', () => {
  test('have nothing to do in a new game, even after a restart', () => {
    const game = new Game(queue);
    game.restart();
    expect([game.canUndo, game.canRedo, game.undo(), game.redo()]).toEqual(Array(4).fill(false));
  });

  test('put back walls, steppers and spinners', () => {
    const level = board('>%>.^', { 1: { steps: 1 }, 2: { spin: true } });
    const game = Game.replay(level, [0, 1]);
    while (game.undo());
    expect(game.state).toEqual(initialState(level));
    while (game.redo());
    expect(game.state).toEqual(lastTap(level, 0, 1).state);
  });

  test('a new move ends redo, and a blocked tap does not', () => {
    const game = Game.replay(board('<<>'), [0]);
    game.undo();
    game.tap(1);
    expect(game.canRedo).toBe(true);
    game.tap(2);
    expect(game.canRedo).toBe(false);
  });

  test('a restart is taken back with its moves and mistakes', () => {
    const game = Game.replay(queue, [0]);
    game.tap(2);
    game.restart();
    game.undo();
    expect([game.moves, game.lives]).toEqual([[0], 2]);
    game.redo();
    expect([game.moves, game.lives]).toEqual([[], 3]);
  });

  test('agree with a plain list of histories, through long games and restarts', () => {
    const level = board('^'.repeat(200));
    const game = new Game(level);
    const random = new Random(5);
    let histories = [[]];
    let now = 0;
    let longest = 0;
    const record = (moves) => {
      histories = [...histories.slice(0, ++now), moves];
    };
    const actions = {
      tap() {
        const arrow = random.below(200);
        if (game.tap(arrow).outcome === 'moved') record([...histories[now], arrow]);
      },
      undo() {
        expect(game.undo()).toBe(now > 0);
        now = Math.max(0, now - 1);
      },
      redo() {
        expect(game.redo()).toBe(now < histories.length - 1);
        now = Math.min(histories.length - 1, now + 1);
      },
    };
    for (let round = 0; round < 300; round++) {
      const action = ['tap', 'tap', 'undo', 'redo'][random.below(4)];
      for (let n = random.below(action === 'tap' ? 60 : 25); n > 0; n--) actions[action]();
      if (random.below(20) === 0 && histories[now].length > 0) {
        game.restart();
        record([]);
      }
      expect(game.moves).toEqual(histories[now]);
      expect(game.state).toEqual(lastTap(level, ...histories[now]).state);
      longest = Math.max(longest, game.moves.length);
    }
    expect(longest).toBeGreaterThan(128);
  });
});

describe('replay', () => {
  test('resumes a saved game', () => {
    const game = Game.replay(queue, [0]);
    game.tap(2);
    const resumed = Game.replay(queue, game.moves, { mistakes: game.mistakes });
    expect([resumed.state, resumed.lives, resumed.canUndo]).toEqual([game.state, 2, true]);
  });

  test.each([
    [[0, 2], 'move 2: arrow 2 is blocked'],
    [[0, 0], 'move 2: arrow 0 is gone'],
    [[0, 7], 'move 2: there is no arrow 7: they run from 0 to 2'],
  ])('refuses %j', (moves, message) => {
    expect(() => Game.replay(queue, moves)).toThrow(
      expect.objectContaining({ code: 'illegal-move', index: 1, message }),
    );
  });
});

test('a twin pair is recorded by its lower index, whether tapped or replayed', () => {
  const level = board('<.>', [{ twin: 'a' }, { twin: 'a' }]);
  const game = new Game(level);
  game.tap(1);
  expect([game.moves, Game.replay(level, [1]).moves]).toEqual([[0], [0]]);
});

test('the list of moves is a copy', () => {
  const game = Game.replay(queue, [0]);
  game.moves.push(1);
  expect(game.moves).toEqual([0]);
});

test('a game checks level JSON that has not been parsed', () => {
  expect(new Game(drawn('^')).level.rules).toBe('flight');
  expect(() => new Game(drawn('.'))).toThrow(expect.objectContaining({ code: 'invalid-level' }));
});

describe('stateAfter', () => {
  const level = board('>%>.^', { 1: { steps: 1 }, 2: { spin: true } });

  test.each([[[]], [[0]], [[0, 1]]])('%j gives the state of a replay, to play on from', (moves) => {
    const state = stateAfter(level, moves);
    const { state: expected } = Game.replay(level, moves);
    expect(tap(level, state, 2)).toEqual(tap(level, expected, 2));
    expect(state).toEqual(expected);
  });

  test.each([
    [[0, 0], 'move 2: arrow 0 is gone'],
    [[7], 'move 1: there is no arrow 7'],
  ])('%j names the move that cannot be made', (moves, message) => {
    expect(() => stateAfter(level, moves)).toThrow(message);
  });
});

test('a game plays behind a proxy that wraps all that it reads, and each change is a write', () => {
  let writes = 0;
  const wrap = (target) =>
    typeof target === 'object' && target !== null && !Object.isFrozen(target)
      ? new Proxy(target, {
          get: (...access) => wrap(Reflect.get(...access)),
          set: (...access) => ++writes > 0 && Reflect.set(...access),
        })
      : target;
  const game = wrap(new Game(drawn('>.>.')));
  const changes = [() => game.tap(0), () => game.tap(1), game.undo, game.redo, game.restart];
  const seen = changes.map((change) => {
    change.call(game);
    return [writes, game.lives, game.state.cleared];
  });
  expect(seen).toEqual([
    [1, 2, 0],
    [2, 2, 1],
    [3, 2, 0],
    [4, 2, 1],
    [5, 3, 0],
  ]);
});
