import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  analyzeBlocking,
  analyzeCustom,
  findTrapCustom,
  hintCustom,
  solveCustom,
} from '../../src/custom';

const QUERIES = [solveCustom, analyzeCustom, findTrapCustom, hintCustom];

/** A game on a graph: a state is a node, and a move is the node to go to. */
const onGraph = (next, goal) => ({
  start: 0,
  moves: (node) => next(node) ?? [],
  play: (_, move) => move,
  key: (node) => node,
  isWon: (node) => node === goal,
});

function thrownBy(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  return undefined;
}

describe.each(QUERIES)('query %#', (query) => {
  it('names the circle that play can go round', () => {
    const rules = onGraph((node) => [[1], [2], [3], [1]][node], 9);
    expect(thrownBy(() => query(rules))).toMatchObject({
      name: 'RulesError',
      code: 'circular-rules',
      moves: [1],
      circle: [2, 3, 1],
      message: expect.stringContaining('after the moves [1], the moves [2,3,1] lead back'),
    });
  });

  it('names a circle in a game too large for its budget', () => {
    const rules = onGraph((node) => [Math.max(0, node - 1), node + 1], -1);
    expect(thrownBy(() => query(rules, { budget: 50 }))).toMatchObject({ circle: [0] });
  });

  it('plays a game of 50,000 moves', () => {
    const result = query(onGraph((node) => [node + 1], 50_000));
    expect(result.verdict ?? result.kind).toMatch(/^(solvable|winnable)$/);
  });

  it('keeps out of budget apart from unsolvable', () => {
    const answerAt = (budget) => {
      const { verdict, kind } = query(
        onGraph((node) => (node < 9 ? [node + 1] : []), -1),
        { budget },
      );
      return verdict ?? kind;
    };
    expect([0, 9, 10].map(answerAt)).toEqual(['out-of-budget', 'out-of-budget', 'unsolvable']);
  });

  const queue = {
    start: [1, 2],
    moves: (left) => left.slice(0, 1),
    play: (left) => left.slice(1),
    key: String,
    isWon: (left) => left.length === 0,
  };
  const inPlace = (left) => {
    left.shift();
    return left;
  };

  it.each([
    [{ key: undefined }, 'rules.key: expected a function, found undefined'],
    [{ piecesLeft: 2 }, 'rules.piecesLeft: expected a function, found number'],
    [{ start: undefined }, 'rules.start: expected'],
    [{ key: (left) => left }, 'rules.key: expected a string, a number or a bigint, found object'],
    [{ key: () => Number.NaN }, 'found NaN'],
    [{ moves: () => {} }, 'rules.moves: expected a list of moves, found undefined'],
    [{ moves: () => [{ x: 1 }] }, 'rules.moves: expected numbers or strings, found object'],
    [{ play: () => {} }, 'rules.play: expected the state after 1, found undefined'],
    [{ play: async (left) => left }, 'found a promise'],
    [{ play: inPlace }, 'rules.play: it changed the state that it was given'],
    [{ isWon: () => {} }, 'rules.isWon: expected true or false'],
  ])('names the fault in the rules: %#', (fault, message) => {
    expect(() => query({ ...queue, start: [1, 2], ...fault })).toThrow(message);
  });

  it('takes a position as a state or as moves, and refuses unknown options', () => {
    expect(query(queue, { moves: [1] })).toEqual(query(queue, { state: [2] }));
    expect(() => query(queue, { bugdet: 1 })).toThrow('Did you mean "budget"?');
    expect(() => query(queue, { moves: [1, 1] })).toThrow('move 2: 1 is not a legal move there');
  });
});

it('the default budget is smaller for long keys, which stand for large states', () => {
  const padding = 'x'.repeat(10_000);
  const rules = { ...onGraph((node) => [node + 1], -1), key: (node) => node + padding };
  const { verdict, visited } = solveCustom(rules);
  expect(verdict).toBe('out-of-budget');
  expect(visited).toBeLessThan(10_000);
});

it('play ends at a win, and a move that is listed twice counts once', () => {
  const rules = onGraph((node) => [[1, 1, 2], [0], []][node], 1);
  expect(analyzeCustom(rules)).toMatchObject({ width: 2, solutions: 1, randomWin: 0.5 });
  expect(analyzeCustom(rules)).not.toHaveProperty('searchEffort');
});

describe('analyzeBlocking', () => {
  it('gives a line that clears every piece, or a true cycle', () => {
    const graphs = fc.array(fc.array(fc.nat(), { maxLength: 2 }), { minLength: 1, maxLength: 9 });
    const check = (lists) => {
      const blockedBy = lists.map((list) => list.map((piece) => piece % lists.length));
      const { solvable, moves, cycle, stuck } = analyzeBlocking(blockedBy, { games: 10 });
      if (solvable) expect(moves.toSorted()).toEqual([...lists.keys()]);
      else expect(stuck).toEqual(expect.arrayContaining([cycle[0], ...cycle]));
      for (const [i, piece] of (moves ?? cycle).entries()) {
        if (solvable) expect(moves.slice(0, i)).toEqual(expect.arrayContaining(blockedBy[piece]));
        else expect(blockedBy[piece]).toContain(cycle[(i + 1) % cycle.length]);
      }
    };
    fc.assert(fc.property(graphs, check), { seed: 1, numRuns: 300 });
  });

  it('takes named pieces, as an object or a map', () => {
    expect(analyzeBlocking({ red: ['blue'], blue: [] }).moves).toEqual(['blue', 'red']);
    const map = new Map([
      [7, new Set([9])],
      [9, new Set([7])],
    ]);
    expect(analyzeBlocking(map).cycle).toEqual([7, 9]);
  });

  it('takes a queue of 100,000, and a circle of as many', () => {
    const queue = Array.from({ length: 100_000 }, (_, i) => (i > 0 ? [i - 1] : []));
    expect(analyzeBlocking(queue, { games: 10 }).waves).toBe(100_000);
    expect(analyzeBlocking(queue.with(0, [99_999])).cycle).toHaveLength(100_000);
  });

  it.each([
    [[[1], [2]], 'blockedBy[1]: 2 is not one of the pieces'],
    [{ a: ['b'] }, 'blockedBy["a"]: "b" is not one of the pieces'],
    [[[], 0], 'blockedBy[1]: expected a list'],
    [undefined, 'blockedBy: expected'],
    [Promise.resolve([[0]]), 'found Promise'],
    [new Set([[0]]), 'found Set'],
    [new Map([[0, [0]]]).entries(), 'found Map Iterator'],
  ])('names the fault in %j', (blockedBy, message) => {
    expect(() => analyzeBlocking(blockedBy)).toThrow(message);
  });
});

describe('the fewest moves under custom rules', () => {
  // The first move listed is the slowest way down.
  const countdown = (start) => ({
    start,
    moves: (left) => [1, 2, 5].filter((take) => take <= left),
    play: (left, take) => left - take,
    key: (left) => left,
    isWon: (left) => left === 0,
  });

  it('are proved', () => {
    expect(solveCustom(countdown(13)).moves).toHaveLength(13);
    expect(solveCustom(countdown(13), { shortest: true })).toMatchObject({
      moves: [1, 2, 5, 5],
      minMoves: 4,
    });
    expect(solveCustom(countdown(0), { shortest: true })).toMatchObject({ moves: [], minMoves: 0 });
    expect(solveCustom(countdown(0.5), { shortest: true }).verdict).toBe('unsolvable');
  });

  it('are bounded from both sides when the proof does not fit', () => {
    const rules = {
      ...countdown(40),
      start: [40, ''],
      moves: ([left]) => countdown(40).moves(left),
      play: ([left, line], take) => [left - take, line + take],
      key: ([, line]) => line,
      isWon: ([left]) => left === 0,
    };
    const result = solveCustom(rules, { shortest: true, budget: 1000 });
    expect(result).toMatchObject({ verdict: 'out-of-budget', lowerBound: 6 });
    expect(result.moves).toHaveLength(40);
  });
});
