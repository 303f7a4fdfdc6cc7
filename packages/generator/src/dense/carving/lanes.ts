// A lane is a row or a column, seen from one of its ends. Its front is its first open cell. All
// cells between the front and the edge are decided, so a head can go at the front and point out:
//
//   edge │ a a . b b ? ? ?      The front is the first `?`. A head there waits for b and a.
//
// Which lane gets the next head is a weighted random choice, and that choice sets the difficulty.

import type { Random } from '@arrow-exodus/core/internal';
import { BEYOND } from '../mask/shape';
import { OPEN, type PartialBoard } from './partial-board';
import { pickWeighted } from './tails';

export interface Lane {
  /** The way out of the board. */
  readonly heading: number;
  front: number;
  /** How many cells between the front and the edge belong to arrows. */
  depth: number;
  /** The wave in which a head at the front would leave. */
  wave: number;
  /** About how much a head at the front would add to the board's decoys. */
  decoys: number;
  /** From 0 to 1, how good an arrow with its head at the front would look. */
  neatness: number;
}

/** What the choice of a lane aims at. */
export interface LanePreferences {
  /** From -1 to 1. Above 0, arrows wait in long chains, so that few are free; below, many are. */
  readonly chaining: number;
  /** From -1 to 1. Above 0, heads go where they will look free and be blocked; below, they do not. */
  readonly decoyBias: number;
  /** No head goes where it would add more decoys than this. Longer tails cover those cells. */
  readonly mostDecoys: number;
  /** The number of waves to end with. */
  readonly waves?: number;
  /** From -1 to 1. Above 0, new waves are saved for the middle; below, they are used up early. */
  readonly waveDelay: number;
  /** The number of arrows to leave free at the start. */
  readonly freeAtStart?: number;
}

/** The last wave is due when this share of the cells is covered, which leaves time to catch up. */
const LAST_WAVE_DUE = 0.95;

export function lanesOf({ shape: { zones, steps } }: PartialBoard): Lane[] {
  const lanes: Lane[] = [];
  zones.forEach((zone, front) => {
    if (zone === BEYOND) return;
    steps.forEach((step, heading) => {
      if (zones[front + step] !== BEYOND) return;
      lanes.push({ heading, front, depth: 0, wave: 1, decoys: 0, neatness: 1 });
    });
  });
  return lanes;
}

/** Moves a lane's front past the cells decided since, and says whether any open cell is left. */
export function advance(lane: Lane, { shape, owner, arrows }: PartialBoard): boolean {
  for (; owner[lane.front] !== OPEN; lane.front -= shape.steps[lane.heading]) {
    if (shape.zones[lane.front] === BEYOND) return false;
    if (owner[lane.front] < 0) continue;
    lane.wave = Math.max(lane.wave, arrows[owner[lane.front]].wave + 1);
    lane.depth++;
  }
  return true;
}

/**
 * A rough forecast of `decoys` for one head, on the assumption that arrows leave wave by wave: each
 * arrow ahead blocks it, across a gap, from the time that the nearer ones have left until it leaves.
 */
export function forecastDecoys(lane: Lane, { shape, owner, arrows }: PartialBoard): number {
  const step = shape.steps[lane.heading];
  let [decoys, clearAt, nearer] = [0, 0, -1];
  for (let gap = 0, cell = lane.front + step; shape.zones[cell] !== BEYOND; gap++, cell += step) {
    if (owner[cell] < 0) continue;
    const { wave, heading, cells } = arrows[owner[cell]];
    // A player does not keep to the waves, so an arrow that is due no later may still be there.
    const wait =
      wave > clearAt ? wave - clearAt : 0.5 / (1 + clearAt - wave) / (1 + clearAt - wave);
    if (owner[cell] !== nearer) decoys += (wait * gap) / (gap + 8);
    nearer = owner[cell];
    clearAt = Math.max(clearAt, wave);
    // An arrow that leaves along this same lane has waited for all the rest.
    if (heading === lane.heading && cells[0] === cell) break;
  }
  return decoys;
}

/** One of the lanes that have room for a head and neck; none if the preferences allow none. */
export function chooseLane(
  ready: Lane[],
  board: PartialBoard,
  preferences: LanePreferences,
  random: Random,
): Lane | undefined {
  const { chaining, decoyBias, mostDecoys } = preferences;
  const allowed = decoyBias < 0 ? ready.filter(({ decoys }) => decoys <= mostDecoys) : ready;
  const lanes = keepingToWaves(keepingToFree(allowed, board, preferences), board, preferences);
  const byWave = preferring(lanes, ({ wave }) => wave, chaining);
  // A board with no decoys must shun even the smallest, so the scale grows towards -1.
  const scale = decoyBias < 0 ? 4 / (1.02 + decoyBias) : 4;
  const byDecoys = preferring(lanes, ({ decoys }) => scale * decoys, decoyBias);
  // Deep lanes cut through the board, so that arrows do not all point at the nearest edge.
  return pickWeighted(
    random,
    lanes,
    (lane) => (1 + lane.depth) * lane.neatness * byWave(lane) * byDecoys(lane),
  );
}

/** Weights that fall away from the highest value if `bias` is above 0, or else from the lowest. */
function preferring(lanes: Lane[], scoreOf: (lane: Lane) => number, bias: number) {
  if (bias === 0 || lanes.length === 0) return () => 1;
  const steepness = Math.abs(bias * bias * bias);
  let best = scoreOf(lanes[0]);
  for (const lane of lanes) best = (bias > 0 ? Math.max : Math.min)(best, scoreOf(lane));
  return (lane: Lane) => {
    const handicap = 1 + steepness * Math.abs(scoreOf(lane) - best);
    const square = handicap * handicap;
    return 1 / (square * square);
  };
}

/** Heads go on the rim until enough arrows are free at the start, and never after. */
function keepingToFree(ready: Lane[], board: PartialBoard, { freeAtStart }: LanePreferences) {
  if (freeAtStart === undefined) return ready;
  const needsMore = board.freeAtStart < freeAtStart;
  const lanes = ready.filter(({ wave }) => (wave === 1) === needsMore);
  return lanes.length > 0 ? lanes : ready;
}

/** New waves are begun at an even rate, so that the last one comes as the board fills. */
function keepingToWaves(ready: Lane[], board: PartialBoard, { waves, waveDelay }: LanePreferences) {
  if (waves === undefined) return ready;
  const inKnownWaves = ready.filter(({ wave }) => wave <= board.waves);
  if (board.waves === waves) return inKnownWaves;
  const done = board.covered / (board.coverage.cells * LAST_WAVE_DUE);
  const isDue = board.waves < waves * done * (1 - waveDelay * (1 - done));
  if (!isDue) return inKnownWaves.length > 0 ? inKnownWaves : ready;
  // A chain of waves that runs inwards soon ends at the far side. One that circles the rim goes on.
  const { shape } = board;
  return withLeast(
    withLeast(ready, ({ wave }) => -wave),
    ({ front }) => {
      const [x, y] = shape.placeOf(front);
      return Math.min(x, y, shape.width - 1 - x, shape.height - 1 - y);
    },
  );
}

function withLeast(lanes: Lane[], scoreOf: (lane: Lane) => number): Lane[] {
  const scores = lanes.map(scoreOf);
  const least = Math.min(...scores);
  return lanes.filter((_, i) => scores[i] === least);
}
