import { levelSet } from '@arrow-exodus/fixtures';
import { expect, test } from 'vitest';
import {
  canonicalKey,
  flipLevel,
  initialState,
  legalMoves,
  parseLevel,
  rotateLevel,
  tap,
} from '../src';
import { drawn } from './board';
import { forRandomLevels } from './random-levels';

/** The legal moves at each step of one game. */
function gameOn(json) {
  const level = parseLevel(json);
  const steps = [];
  for (let state = initialState(level); steps.length < 30; ) {
    const moves = legalMoves(level, state).filter((move) => typeof move === 'number');
    if (moves.length === 0) break;
    state = tap(level, state, moves[steps.push(moves) % moves.length]).state;
  }
  return steps;
}

const hasSpinner = ({ arrows = [] }) => arrows.some(({ spin }) => spin);

function expectSymmetric(level, turns) {
  const views = [level];
  while (views.length <= turns) views.push(rotateLevel(views.at(-1)));
  expect(views.at(-1)).toEqual(level);
  expect(flipLevel(flipLevel(level))).toEqual(level);
  for (const view of hasSpinner(level) ? [views[1]] : [views[1], flipLevel(level)]) {
    expect(gameOn(view)).toEqual(gameOn(level));
    expect(canonicalKey(view)).toBe(canonicalKey(level));
  }
}

test('a flight level plays the same when turned or flipped', () => {
  forRandomLevels(400, (level) => expectSymmetric(level, 4));
});

test('so does a dial level', () => {
  for (const { level } of levelSet('dial')) expectSymmetric(parseLevel(level), 6);
});

test('the key is blind to the order of arrows, labels and names', () => {
  const rename = (thing, field) => thing[field] && { [field]: `other ${thing[field]}` };
  forRandomLevels(300, (level) => {
    const disguised = {
      ...level,
      name: 'Another',
      terrain: level.terrain.map((row) => row.replace(/\d/g, (digit) => 10 - digit)),
      arrows: level.arrows
        .map((arrow) => ({ ...arrow, ...rename(arrow, 'twin'), ...rename(arrow, 'key') }))
        .reverse(),
      gates: level.gates?.map((gate) => ({ ...gate, ...rename(gate, 'key') })).reverse(),
    };
    expect(canonicalKey(disguised)).toBe(canonicalKey(level));
  });
});

test('the key tells boards apart by any one rule, and a spinner from its mirror image', () => {
  const spun = drawn('>.% ...', [{ spin: true }]);
  const fields = [{}, { steps: 1 }, { steps: 2 }, { lock: 1 }, { slide: true }, { dir: 'left' }];
  const boards = fields.map((each) => ({ format: 2, ...drawn('>.% ...', [each]) }));
  const keys = [...boards, spun, flipLevel(spun)].map(canonicalKey);
  expect(new Set(keys).size).toBe(keys.length);
});

test('plain JSON is turned and flipped with `dir` in any letter case', () => {
  const json = (dir) => ({ terrain: ['..'], arrows: [{ at: [0, 0], dir }] });
  for (const change of [rotateLevel, flipLevel]) {
    for (const dir of ['UP', 'Right', 'DOWN', 'Left']) {
      expect(change(json(dir))).toEqual(change(json(dir.toLowerCase())));
    }
  }
});
