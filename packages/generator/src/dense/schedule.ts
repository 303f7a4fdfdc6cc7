import type { Board } from './board';
import type { Lane } from './lanes';
import type { DenseRequest } from './options';

/** The last wave is due when this share of the cells is covered, which leaves time to catch up. */
const LAST_WAVE_DUE = 0.95;

/** Of the lanes that are ready, those that keep the board on course for its number of waves. */
export function onSchedule(
  ready: Lane[],
  board: Board,
  { waves, cells }: DenseRequest,
  thrift: number,
): Lane[] {
  if (waves === undefined) return ready;
  const within = ready.filter(({ wave }) => wave <= board.waves);
  if (board.waves === waves) return within;
  const done = board.covered / (cells * LAST_WAVE_DUE);
  const isDue = board.waves < waves * done * (1 - thrift * (1 - done));
  if (!isDue) return within.length > 0 ? within : ready;
  // A chain of waves that runs inwards soon ends at the far side. One that circles the rim goes on.
  const latest = withLeast(ready, ({ wave }) => -wave);
  return withLeast(latest, ({ front }) => {
    const [x, y] = board.placeOf(front);
    return Math.min(x, y, board.width - 1 - x, board.height - 1 - y);
  });
}

function withLeast(lanes: Lane[], scoreOf: (lane: Lane) => number): Lane[] {
  const scores = lanes.map(scoreOf);
  const least = Math.min(...scores);
  return lanes.filter((_, i) => scores[i] === least);
}
