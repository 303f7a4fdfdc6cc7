import { type Blocker, type Cell, type Flight, routeOf, tap, tileOf } from '@arrow-exodus/core';
import type { Stranded } from './reason';
import { distinct, type Scene } from './scene';
import type { DeadEnd, Sketch } from './step';

/** Where the routes of a stranded piece end, and what is gone from them. */
interface DeadEnds {
  /** The one to blame first. */
  readonly arrows: readonly number[];
  readonly routes: readonly Flight[];
  readonly ends: readonly DeadEnd[];
  readonly gone: readonly Cell[];
}

export function strandedGist(piece: number, scene: Scene): Omit<Stranded, 'sentence' | 'steps'> {
  const { arrows, routes, ends, gone } = deadEndsOf(piece, scene);
  const stones = cellsOf(routes.filter(({ blocker }) => blocker?.kind === 'stone'));
  const isWall = ([x, y]: Cell) => tileOf(scene.level.terrain[y][x])?.kind === 'wall';
  let cause = (ends.find((end) => end === 'stone') ?? ends[0]) as Stranded['cause'];
  if (gone.length > 0) cause = gone.every(isWall) ? 'wall-gone' : 'tile-gone';
  if (ends.includes('shutter')) cause = 'shutter';
  return { kind: 'stranded', arrows, cause, walls: gone, stones };
}

export function strandedSteps(piece: number, scene: Scene): Sketch[] {
  const { arrows, routes, ends, gone } = deadEndsOf(piece, scene);
  const [arrow] = arrows;
  const steps: Sketch[] = [];
  if (gone.length > 0) {
    const through = routes.filter((route) => goneFrom([route], scene).length > 0);
    steps.push({ fact: 'gone', arrow, cells: gone, marks: scene.marks([piece], gone, through) });
  }
  const fallen = cellsOf(routes.filter((_, i) => ends[i] === 'shutter'));
  if (fallen.length > 0)
    steps.push({ fact: 'fallen', cells: fallen, marks: scene.marks([], fallen) });
  // Past a tile that still stands, a route may yet end somewhere else.
  const isSure = ends.every((end) => end === ends[0]) && !routes.some(({ used }) => used);
  const end = isSure || ends[0] === 'twin' ? ends[0] : 'mixed';
  const marks = scene.marks([piece], cellsOf(routes), routes);
  return [...steps, { fact: 'no-way', arrow, end, marks }];
}

/** Blames the twin link only if neither is plainly lost by itself. */
function deadEndsOf(piece: number, scene: Scene): DeadEnds {
  const { level, state } = scene;
  const both = scene.arrowsOf(piece);
  for (const arrow of both) {
    const beats = level.arrows[arrow].spin ? [0, 1, 2, 3] : [0];
    const routes = beats.map((beat) =>
      routeOf(level, arrow, { state, dir: scene.dirOn(arrow, beat) }),
    );
    if (routes.some(({ blocker, used }) => !blocker || (used && both.length > 1))) continue;
    const ends = routes.map(({ blocker }) => endOf(blocker as Blocker, arrow, scene));
    const arrows = [arrow, ...both.filter((other) => other !== arrow)];
    return { arrows, routes, ends, gone: goneFrom(routes, scene) };
  }
  if (both.length === 1) {
    // Only single taps of a stepper or slider can run into themselves, which its whole route does not show.
    return { arrows: both, routes: tap(level, state, both[0]).flights, ends: ['itself'], gone: [] };
  }
  const routes = both.map((arrow) => routeOf(level, arrow, { state, among: both }));
  return { arrows: both, routes, ends: ['twin'], gone: [] };
}

function endOf(blocker: Blocker, arrow: number, { level }: Scene): DeadEnd {
  if (blocker.kind === 'gate') return level.gates?.[blocker.gate].shuts ? 'shutter' : 'gate';
  if (blocker.kind === 'stone') return level.arrows[arrow].slide ? 'parked' : 'stone';
  return blocker.kind === 'endless' ? 'endless' : 'itself';
}

const goneFrom = (routes: readonly Flight[], scene: Scene) =>
  distinct(routes.flatMap(({ path }) => path.flatMap(({ at }) => (scene.isGone(at) ? [at] : []))));

/** The cells at which routes are stopped. */
const cellsOf = (routes: readonly Flight[]) =>
  distinct(routes.flatMap(({ blocker }) => (blocker && 'at' in blocker ? [blocker.at] : [])));
