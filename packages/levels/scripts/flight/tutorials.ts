import type { Mechanic } from '@arrow-exodus/core';

/** A tiny level, as a text grid, that cannot be won without seeing what its mechanic does. */
export interface Tutorial {
  readonly chapter: number;
  readonly teaches: Mechanic | 'blocking';
  readonly grid: readonly string[];
}

// biome-ignore format: each grid keeps a line for each row, so that it reads as a board.
export const TUTORIALS: readonly Tutorial[] = [
  // Each arrow frees the next.
  { chapter: 1, teaches: 'blocking', grid: [
    '>.v',
    '.^.',
    '<.<',
  ] },
  // Bodies block as heads do, and a bent one follows its head out.
  { chapter: 1, teaches: 'tail', grid: [
    'rr>v',
    '^...',
    '.^.d',
    '<lll',
  ] },
  // Both arrows can break the wall, but only one has no other way out.
  { chapter: 2, teaches: 'wall', grid: [
    '##.##',
    '#...#',
    '#>%.#',
    '#.^.#',
    '#####',
  ] },
  // The spinner faces its exit on the second move, and never again.
  { chapter: 3, teaches: 'spinner', grid: [
    '##.##',
    '#...#',
    '#.<.#',
    '.<.<#',
    '#####',
    '2,2: spin',
  ] },
  // The same exit is no turn, one turn and three turns away.
  { chapter: 4, teaches: 'mirror', grid: [
    '#.####',
    '#^...#',
    '#\\.<\\#',
    '#.>./#',
    '######',
  ] },
  // From whichever side an arrow comes, it leaves upward.
  { chapter: 4, teaches: 'deflector', grid: [
    '##.##',
    '#.^.#',
    '#>N<#',
    '#.^.#',
    '#####',
  ] },
  // Unlike a wall, one pit takes them all.
  { chapter: 5, teaches: 'pit', grid: [
    '###.##',
    '#.v..#',
    '#>o^<#',
    '#.^..#',
    '######',
  ] },
  // The left room has no other door, and an arrow in the right room blocks it.
  { chapter: 5, teaches: 'portal', grid: [
    '#####.#',
    '#1.#.^#',
    '#^.#..#',
    '#^.#.1#',
    '#######',
  ] },
  // The locked arrow needs the wall, so the wall must stand until two others have gone.
  { chapter: 6, teaches: 'lock', grid: [
    '##.##',
    '#.^.#',
    '#.^.#',
    '#>%.#',
    '#.^.#',
    '#####',
    '1,3: lock 2',
  ] },
  // Each is in the other's way. Only a short hop, which stops before the tail, unties them.
  { chapter: 7, teaches: 'stepper', grid: [
    '#.#####',
    '#>...d.',
    '#^...d#',
    '#ullll#',
    '#######',
    '1,1: steps 2',
  ] },
  // The left twin has a clear way, and still must wait for the right one.
  { chapter: 8, teaches: 'twin', grid: [
    '#.#.#',
    '#.#^#',
    '#...#',
    '#^.^#',
    '#####',
    '1,3: twin a',
    '3,3: twin a',
  ] },
];
