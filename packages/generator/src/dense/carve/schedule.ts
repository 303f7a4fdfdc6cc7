import type { Random } from '../../random';
import type { Lane } from './lanes';
import type { Packing } from './packing';
import { pickWeighted } from './weighted';

/** What changes from one attempt to the next. */
export interface Manner {
  /** The mean number of cells that an arrow tries for. */
  readonly length: number;
  /** From -1 to 1. Above 0 arrows wait in long chains, so that few are free; below, many are. */
  readonly focus: number;
  /** The waves to end with. */
  readonly waves?: number;
  /** From -1 to 1. Above 0, waves are held back for the middle; below, they are used up early. */
  readonly thrift: number;
  /** The arrows to leave free at the start. */
  readonly freeAtStart?: number;
}

/** The last wave is due when this share of the cells is covered, which leaves time to catch up. */
const LAST_WAVE_DUE = 0.95;

/** Of the lanes that are ready, one that keeps the board on course; none if the waves are spent. */
export function chooseLane(
  ready: Lane[],
  packing: Packing,
  manner: Manner,
  random: Random,
): Lane | undefined {
  const lanes = forWaves(forFreeAtStart(ready, packing, manner), packing, manner);
  const { focus } = manner;
  const steepness = Math.abs(focus * focus * focus);
  let best = lanes[0]?.wave;
  for (const { wave } of lanes) best = focus > 0 ? Math.max(best, wave) : Math.min(best, wave);
  return pickWeighted(random, lanes, (lane) => {
    const handicap = 1 + steepness * Math.abs(lane.wave - best);
    const square = handicap * handicap;
    // Deep lanes cut through the board, so that arrows do not all point at the nearest edge.
    return (1 + lane.depth) / (square * square);
  });
}

function forFreeAtStart(ready: Lane[], packing: Packing, { freeAtStart }: Manner): Lane[] {
  if (freeAtStart === undefined) return ready;
  const isShort = packing.freeAtStart < freeAtStart;
  const lanes = ready.filter(({ wave }) => (wave === 1) === isShort);
  return lanes.length > 0 ? lanes : ready;
}

function forWaves(ready: Lane[], packing: Packing, { waves, thrift }: Manner): Lane[] {
  if (waves === undefined) return ready;
  const within = ready.filter(({ wave }) => wave <= packing.waves);
  if (packing.waves === waves) return within;
  const done = packing.covered / (packing.cover.cells * LAST_WAVE_DUE);
  const isDue = packing.waves < waves * done * (1 - thrift * (1 - done));
  if (!isDue) return within.length > 0 ? within : ready;
  // A chain of waves that runs inwards soon ends at the far side. One that circles the rim goes on.
  const { shape } = packing;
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
