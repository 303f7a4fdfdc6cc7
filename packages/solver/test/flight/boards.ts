import { readFileSync } from 'node:fs';
import { plainSolve } from '@arrow-exodus/baseline';
import { checkLevel, parseLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { levelSet } from '@arrow-exodus/fixtures';
import { flightLevels, sampleFlightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { expect } from 'vitest';

const DIRS = { '^': 'up', '>': 'right', v: 'down', '<': 'left' };

/** A level from rows with `^>v<` on them. `fields` adds to arrows, by their index in reading order. */
export function draw(rows, fields = {}) {
  const arrows = rows
    .flatMap((row, y) => [...row].map((sign, x) => ({ at: [x, y], dir: DIRS[sign] })))
    .filter(({ dir }) => dir)
    .map((arrow, i) => ({ ...arrow, ...fields[i] }));
  return parseLevel({ terrain: rows.map((row) => row.replace(/[\^>v<]/g, '.')), arrows });
}

export const SPIN = { spin: true };

export const fixtureLevels = (name) => levelSet(name).map(({ level }) => parseLevel(level));

/** Random levels of one-use tiles, shutters and sliders, changed cell by cell until full of traps. */
export const TANGLED = readFileSync(new URL('tangled.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => parseLevel(JSON.parse(line)));

const isValid = (json) => checkLevel(json).length === 0;

export function randomLevels(count, options) {
  return sampleFlightLevels(count, options)
    .filter(isValid)
    .map((json) => parseLevel(json));
}

/** Runs a check on seeded random levels with every mechanic, and shrinks one that fails it. */
export function forRandomLevels(numRuns, check, options) {
  const property = fc.property(flightLevels(options).filter(isValid), (json) => {
    check(parseLevel(json));
  });
  fc.assert(property, { seed: 1, numRuns });
}

/** Levels of `speed-13`, which are full of traps, with twins, locks and steppers put in. */
export function crossbreeds(count) {
  const parents = fixtureLevels('speed-13');
  const children = Array.from({ length: count }, (_, seed) => {
    const random = new Random(seed);
    const { terrain, arrows: all } = parents[seed % parents.length];
    const arrows = all.filter(() => random.below(5) > 0).map((arrow) => ({ ...arrow }));
    const any = () => arrows[random.below(arrows.length)];
    for (let n = random.below(3); n > 0; n--)
      Object.assign(any(), { spin: false, steps: 1 + random.below(3) });
    for (let n = random.below(3); n > 0; n--) any().lock = 1 + random.below(arrows.length - 1);
    for (let n = random.below(3); n > 0; n--)
      for (const arrow of [any(), any()]) arrow.twin = `t${n}`;
    return { terrain, arrows };
  });
  return children.filter((json) => checkLevel(json).length === 0).map((json) => parseLevel(json));
}

/**
 * The level with a queue of `length` more arrows under it, indexed first, so that the level's own
 * bits lie past the first word. A row of pits takes the place of the bottom edge.
 */
export function withQueue(level, length) {
  const width = Math.max(length, level.terrain[0].length + 1);
  const top = level.terrain.map((row) => row.padEnd(width, 'o'));
  const y = top.length + 1;
  const queue = Array.from({ length }, (_, x) => ({ at: [x, y], dir: 'left' }));
  const terrain = [...top, 'o'.repeat(width), '.'.repeat(width)];
  return parseLevel({ ...level, terrain, arrows: [...queue, ...level.arrows] });
}

/** Levels one above the other, with pits between them. Only the first two may have portals. */
export function stacked(parts) {
  const width = Math.max(...parts.map(({ terrain }) => terrain[0].length));
  const joined = { format: 2, terrain: [], arrows: [], gates: [], oneUse: [] };
  for (const [i, { terrain, arrows, gates = [], oneUse = [] }] of parts.entries()) {
    if (i > 0) joined.terrain.push('o'.repeat(width));
    const top = joined.terrain.length;
    const down = ([x, y]) => [x, y + top];
    const moved = ({ at, tail, twin, key, ...rest }) => ({
      ...rest,
      at: down(at),
      tail: tail?.map(down),
      twin: twin && `${twin}-${i}`,
      key: key && `${key}-${i}`,
    });
    const renumbered = (row) => row.replace(/\d/g, (digit) => +digit + 2 * i);
    joined.terrain.push(...terrain.map((row) => renumbered(row).padEnd(width, 'o')));
    joined.arrows.push(...arrows.map(moved));
    joined.gates.push(...gates.map(moved));
    joined.oneUse.push(...oneUse.map(down));
  }
  return joined;
}

/** Pairs of small levels that can be won, one above the other, with a lock that counts on both. */
export function stackedLevels(count, seed = 1) {
  const parts = randomLevels(10 * count, { seed, side: 4, arrows: 4 }).filter(
    (level) => plainSolve(level).solvable,
  );
  const random = new Random(seed);
  const stacks = Array.from({ length: count }, () => {
    const stack = stacked([0, 1].map(() => parts[random.below(parts.length)]));
    const locked = stack.arrows[random.below(2 * stack.arrows.length)];
    if (locked) locked.lock = 1 + random.below(5);
    return stack;
  });
  return stacks.filter(isValid).map((json) => parseLevel(json));
}

/** Steppers, mostly going one way, on lanes that turn into and across each other. */
export function stepperLanes(count, seed = 1) {
  const random = new Random(seed);
  const any = (signs) => signs[random.below(signs.length)];
  return Array.from({ length: count }, () => {
    const rows = [0, 1, 2].map(() =>
      Array.from({ length: 6 }, () => (random.below(2) ? '.' : any('......>>>>>^v<%/\\ENS'))).join(
        '',
      ),
    );
    const kinds = [{ steps: 1 }, { steps: 1 }, { steps: 2 }, { steps: 3 }, {}, SPIN];
    try {
      return draw(
        rows,
        Array.from({ length: 18 }, () => any(kinds)),
      );
    } catch {
      return undefined;
    }
  }).filter((level) => level?.arrows.length <= 6);
}

/** Every field of `expected` is in `actual`, with floats equal to a relative 1e-9. */
export function expectMeasures(actual, { name: _name, visited: _visited, ...expected }, level) {
  const found = Object.fromEntries(
    Object.entries(expected).map(([key, value]) => {
      const isClose = typeof value === 'number' && Math.abs(actual[key] - value) <= 1e-9 * value;
      return [key, isClose ? value : actual[key]];
    }),
  );
  expect(found, JSON.stringify(level)).toEqual(expected);
}
