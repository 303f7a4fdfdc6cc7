// The red lines of the pictures. Every figure is worked out again from the boards.

import { readFileSync } from 'node:fs';
import {
  canonicalKey,
  initialState,
  legalMoves,
  lintLevel,
  mechanicsOf,
  tap,
} from '@arrow-exodus/core';
import { parseMask } from '@arrow-exodus/generator';
import { estimate, findTrap, solve, whyDead } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { pictureCampaign, pictureChapters } from '../../src/pictures';
import { levelId } from '../level-id';
import { SUBJECTS } from './lineup';

const entries = pictureChapters().flatMap(({ levels }) => levels);
const levels = pictureCampaign();
const pictures = entries.map((entry, index) => {
  const file = new URL(`./masks/${SUBJECTS[index][0]}.txt`, import.meta.url);
  const mask = parseMask(readFileSync(file, 'utf8'));
  return { ...entry, label: `${entry.name} ${entry.title.en}`, level: levels[index], mask };
});

test('there are four chapters of twelve, with no board or title twice', () => {
  expect(pictureChapters().map((chapter) => chapter.levels.length)).toEqual([12, 12, 12, 12]);
  expect(new Set(levels.map(canonicalKey)).size).toBe(48);
  for (const language of ['en', 'zh']) {
    expect(new Set(entries.map(({ title }) => title[language])).size).toBe(48);
  }
});

test('the search effort rises with every level, and is as stated', () => {
  const efforts = pictures.map(({ level, traps, searchEffort }) => {
    const { mean } = estimate(level, { games: traps ? 200 : 1000, seed: 'again' }).searchEffort;
    expect(Math.abs(searchEffort / mean - 1)).toBeLessThan(0.02);
    return mean;
  });
  expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
  expect(efforts[0]).toBeLessThan(2);
  expect(efforts[47]).toBeGreaterThan(10);
});

test.each(pictures)('$label fills its drawing, in its colours', ({ id, level, mask }) => {
  expect(levelId(level)).toBe(id);
  expect(lintLevel(level)).toEqual([]);
  expect(level.arrows.filter(({ tail }) => !tail)).toEqual([]);
  const painted = level.arrows.flatMap(({ at, tail, meta }) =>
    [at, ...tail].map(([x, y]) => [meta.color, mask.palette[mask.rows[y][x]]]),
  );
  expect(painted.filter(([found, drawn]) => !drawn || found !== drawn)).toEqual([]);
  expect(painted.length / mask.rows.join('').replaceAll('.', '').length).toBeGreaterThan(0.95);
});

test.each(pictures.slice(0, 36))('$label cannot be lost', ({ level, traps }) => {
  expect([traps, findTrap(level).losable]).toEqual([0, false]);
});

function wallsIn({ terrain }) {
  return [...terrain.join('').matchAll(/%/g)].map(({ index }) => index);
}

/** A position lost by breaking this wall, in a game that leaves it standing for as long as it can. */
function lossAt(level, last) {
  for (let state = initialState(level); wallsIn(state).includes(last); ) {
    const after = legalMoves(level, state).map((move) => tap(level, state, move).state);
    const isLive = (next) => solve(level, { state: next }).solvable;
    const quiet = after.find((next) => wallsIn(next).length === wallsIn(state).length);
    const onward = quiet ?? after.find((next) => wallsIn(next).includes(last) && isLive(next));
    const lost = after.find((next) => !wallsIn(next).includes(last) && !isLive(next));
    if (lost || !onward) return lost;
    state = onward;
  }
}

describe('the last twelve', () => {
  test('have one to three traps, and never fewer than the one before', () => {
    expect(
      entries
        .slice(36)
        .map(({ traps }) => traps)
        .join(''),
    ).toBe('111122223333');
  });

  // Only breaking a wall can be fatal, so there are no more traps than walls.
  test.each(pictures.slice(36))('$label has a trap at each wall', ({ level, traps }) => {
    expect(mechanicsOf(level).toSorted()).toEqual(['tail', 'wall']);
    expect(findTrap(level).losable).toBe(true);
    const walls = wallsIn(level);
    expect(walls).toHaveLength(traps);
    for (const wall of walls) {
      const state = lossAt(level, wall);
      expect(state).toBeDefined();
      expect(whyDead(level, { state }).arrows.length).toBeLessThanOrEqual(2);
    }
  });
});
