import { parseGrid } from '@arrow-exodus/codec';
import { checkLevel, Game, initialState, legalMoves, parseLevel, tap } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cellAt, centerOf, frameAt, motionOf, pieceAt, spritesOf } from '../src/motion';

function motionFor(grid, arrow = 0) {
  const level = parseGrid(grid);
  return motionOf(level, tap(level, initialState(level), arrow));
}

/** A frame for each millisecond, and the last. */
const framesOf = (motion) =>
  Array.from({ length: Math.ceil(motion.milliseconds) + 1 }, (_, time) => frameAt(motion, time));
const spritesIn = (motion) => framesOf(motion).map(({ sprites }) => sprites[0]);
const lengthOf = (lines) =>
  lines
    .flatMap((line) => line.slice(1).map(([x, y], i) => Math.hypot(x - line[i][0], y - line[i][1])))
    .reduce((sum, length) => sum + length, 0);

test('a long arrow snakes round a mirror, and is in two parts while in a portal', () => {
  const sprites = spritesIn(motionFor('rr>\\.1\n...1..'));
  for (const { body } of sprites) expect(lengthOf(body)).toBeCloseTo(2);
  expect([...new Set(sprites.map(({ degrees }) => degrees))]).toEqual([90, 180]);
  expect(Math.max(...sprites.map(({ body }) => body.length))).toBe(2);
  expect(sprites.at(-1)).toMatchObject({ opacity: 0, head: [5, expect.any(Number)] });
});

test.each([
  ['stone', '>..#'],
  ['a closed gate', '>...^\n3,0: gate red\n4,0: key red'],
])('an arrow goes up to %s and comes all the way back', (_, grid) => {
  const places = spritesIn(motionFor(grid)).map(({ head }) => head[0]);
  expect(Math.max(...places)).toBeGreaterThan(2);
  expect(Math.max(...places)).toBeLessThan(2.5);
  expect(places.at(-1)).toBe(0);
});

test('a wall stands until the head is there, and a one-use tile until the tail has passed', () => {
  const whenBroken = (grid) =>
    framesOf(motionFor(grid)).find(({ tiles }) => tiles[0].broken > 0).sprites[0];
  expect(whenBroken('r>..%').head).toEqual([4, 0]);
  const { head, body } = whenBroken('rr>S\n....\n....\n....\none-use: 3,0');
  expect(head[1]).toBeGreaterThan(2);
  expect(body.flat().every(([, y]) => y > 0)).toBe(true);
});

test('a lock moves nothing, and of two twins only the blocked one bumps', () => {
  expect(motionFor('>.^\n0,0: lock 1')).toMatchObject({ milliseconds: 0, journeys: [] });
  const twins = motionFor('>.\n>#\n0,0: twin a\n0,1: twin a');
  expect(frameAt(twins, 0).sprites.map(({ piece }) => piece)).toEqual([1]);
});

test('every tap starts from the picture before it and ends on the picture after it', () => {
  const games = fc.tuple(
    flightLevels().filter((json) => checkLevel(json).length === 0),
    fc.array(fc.nat(), { minLength: 8, maxLength: 8 }),
  );
  const poseOf = ({ head, degrees, body }) => [head, degrees % 360, lengthOf(body)];
  const property = fc.property(games, ([json, choices]) => {
    const level = parseLevel(json);
    let state = initialState(level);
    for (const choice of choices) {
      const result = tap(level, state, choice % level.arrows.length);
      const motion = JSON.parse(JSON.stringify(motionOf(level, result)));
      const standing = (some, { piece }) =>
        spritesOf(level, some).find((sprite) => sprite.piece === piece);
      for (const sprite of frameAt(motion, 0).sprites)
        expect(poseOf(sprite)).toEqual(poseOf(standing(state, sprite)));
      const last = frameAt(motion, motion.milliseconds + 1);
      for (const sprite of last.sprites) {
        const after = standing(result.state, sprite);
        if (after) expect(poseOf(sprite)).toEqual(poseOf(after));
        else expect(sprite.opacity * sprite.scale).toBeCloseTo(0);
      }
      const changed = state.terrain.flatMap((row, y) =>
        [...row].flatMap((sign, x) => (result.state.terrain[y][x] === sign ? [] : `${x},${y}`)),
      );
      expect(new Set(last.tiles.map(({ cell }) => `${cell}`))).toEqual(new Set(changed));
      state = result.state;
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test('a point finds its cell and its arrow, head or tail, and nothing off the board', () => {
  const level = parseGrid('r>.\n..^');
  const points = [
    [-0.49, 0.49],
    [1.2, 0],
    [1.6, 0],
    [2, 1.4],
    [-0.51, 0],
  ];
  expect(points.map((point) => pieceAt(level, point))).toEqual([0, 0, undefined, 1, undefined]);
  expect(cellAt(level, [2, 1.5])).toBeUndefined();
  expect(pieceAt(level, [2, 1], tap(level, initialState(level), 1).state)).toBeUndefined();
});

test('however a dial is turned, points find its pieces, and they leave as their needles point', () => {
  const game = new Game(parseLevel(levelSet('dial').at(-1).level));
  let slides = 0;
  for (let turn = 0; turn < 6; turn++, game.tap('right')) {
    const { level, state } = game;
    for (const [piece, { cells }] of level.pieces.entries()) {
      for (const cell of cells)
        expect(pieceAt(level, centerOf(level, cell, state), state)).toBe(piece);
    }
    for (const piece of legalMoves(level, state).filter(Number.isInteger)) {
      const { head, degrees } = spritesOf(level, state)[piece];
      const [flown] = frameAt(motionOf(level, tap(level, state, piece)), 300).sprites;
      const way = Math.atan2(flown.head[0] - head[0], head[1] - flown.head[1]);
      expect(Math.cos(way - (degrees * Math.PI) / 180)).toBeCloseTo(1);
      slides++;
    }
  }
  expect(slides).toBeGreaterThan(0);
});
