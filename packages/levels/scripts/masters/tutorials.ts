import type { Mechanic } from '@arrow-exodus/core';

/** A tiny level, as a text grid, that cannot be won without seeing what its mechanic does. */
export interface Tutorial {
  readonly chapter: number;
  readonly teaches: Mechanic;
  readonly grid: readonly string[];
}

// biome-ignore format: each grid keeps a line for each row, so that it reads as a board.
export const TUTORIALS: readonly Tutorial[] = [
  // The deflector turns only one of them, and only the right one can do without it.
  { chapter: 1, teaches: 'one-use', grid: [
    '##.##',
    '#...#',
    '.>N<#',
    '#...#',
    '#####',
    'one-use: 2,2',
  ] },
  // The gate stays closed until both of its keys have left.
  { chapter: 2, teaches: 'gate', grid: [
    '##.##',
    '#...#',
    '#.^.#',
    '.<.>.',
    '#####',
    '1,3: key a',
    '3,3: key a',
    '2,1: gate a',
  ] },
  // The key is free from the start, and must wait until the others are through.
  { chapter: 2, teaches: 'shutter', grid: [
    '###.##',
    '#..^.#',
    '#>>...',
    '#....#',
    '######',
    '3,1: key a',
    '4,2: shutter a',
  ] },
  // Each waits for the next. Only a slide, which ends short of the exit, unties them.
  { chapter: 3, teaches: 'slider', grid: [
    '#.####',
    '#>..v.',
    '#^...#',
    '#ulll#',
    '####.#',
    '1,1: slide',
  ] },
];
