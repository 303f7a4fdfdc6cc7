import { progressOf, Random, type Task } from '@arrow-exodus/core/internal';
import { type Estimates, estimatesOf, type SampleOptions, type Tally } from './intervals';

/** Moves and blockers passed between pauses: a few milliseconds' worth. */
const WORK_PER_PAUSE = 200_000;

/** A game that can be won, in which a move only ever frees others. */
export interface HarmlessGame {
  /** By move, those that must come before it. One may be listed twice. */
  readonly blockers: readonly (readonly number[])[];
  /** By move: how much must be cleared before it, and how much it clears. Default 0 and 1. */
  readonly locks?: readonly number[];
  readonly sizes?: readonly number[];
}

/** Plays sample games by counting down each move's blockers, in time linear in their number. */
export function* samplingHarmless(
  { blockers, locks, sizes }: HarmlessGame,
  { games, seed }: Required<SampleOptions>,
): Task<Estimates> {
  const count = blockers.length;
  // A lock is one more blocker: after the moves, there is a node for each amount cleared.
  const nodes = 1 + count + (sizes?.reduce((sum, size) => sum + size, 0) ?? count);
  const forEachWait = (visit: (blocker: number, move: number) => void) => {
    for (let move = 0; move < count; move++) {
      for (const blocker of blockers[move]) visit(blocker, move);
      if (locks?.[move]) visit(count + locks[move], move);
    }
  };
  const waits = new Int32Array(count);
  const starts = new Int32Array(nodes + 1);
  forEachWait((blocker, move) => {
    waits[move]++;
    starts[blocker]++;
  });
  for (let node = 1; node <= nodes; node++) starts[node] += starts[node - 1];
  const waiters = new Int32Array(starts[nodes]);
  forEachWait((blocker, move) => {
    waiters[--starts[blocker]] = move;
  });

  const countdown = {
    waits,
    starts,
    waiters,
    sizes,
    free: new Int32Array(count),
    left: waits.slice(),
  };
  const random = new Random(seed);
  const gamesPerPause = Math.ceil(WORK_PER_PAUSE / (nodes + waiters.length));
  const tallies: Tally[] = [];
  while (tallies.length < games) {
    if (tallies.push(play(countdown, random)) % gamesPerPause === 0)
      yield progressOf('sample', tallies.length, games);
  }
  return estimatesOf(tallies, true);
}

interface Countdown {
  /** By move, its blockers at the start, and those that are left. */
  readonly waits: Int32Array;
  readonly left: Int32Array;
  /** A node's waiters run from `starts[node]` up to `starts[node + 1]`. */
  readonly starts: Int32Array;
  readonly waiters: Int32Array;
  readonly sizes: readonly number[] | undefined;
  readonly free: Int32Array;
}

function play({ waits, left, starts, waiters, sizes, free }: Countdown, random: Random): Tally {
  const steps = waits.length;
  let legal = 0;
  let width = 0;
  let searchEffort = 0;
  left.set(waits);
  for (let move = 0; move < steps; move++) if (waits[move] === 0) free[legal++] = move;
  for (let made = 0, cleared = 0; made < steps; made++) {
    width += legal;
    searchEffort += (steps - made + 1) / (legal + 1);
    const pick = random.below(legal);
    const move = free[pick];
    free[pick] = free[--legal];
    for (let i = starts[move]; i < starts[move + 1]; i++) {
      if (--left[waiters[i]] === 0) free[legal++] = waiters[i];
    }
    const unlocked = starts[steps + cleared + 1];
    cleared += sizes ? sizes[move] : 1;
    for (let i = unlocked; i < starts[steps + cleared + 1]; i++) {
      if (--left[waiters[i]] === 0) free[legal++] = waiters[i];
    }
  }
  return { steps, width, safety: steps, tight: 0, fresh: 0, searchEffort, luck: 1 };
}
