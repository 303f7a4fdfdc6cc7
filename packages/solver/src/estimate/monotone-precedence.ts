// The precedence graph of a monotone game: each move waits for the moves that block it, and making
// a move only ever frees others. Such a game needs no search. It is played like a topological sort,
// in which each waiting move watches just its nearest blocker, and looks further along its list
// when that one has left. One game therefore costs no more than reading the lists once.
import { addTo, progressOf, Random, type Task } from '@arrow-exodus/core/internal';
import { decoyWeightOf, type GameTotals, type SampleOptions, samplingOf } from './games';
import { type Estimates, estimatesOf } from './intervals';

/** Moves are numbered from 0. */
export interface MonotonePrecedence {
  /** By move, those that must come before it, nearest first. One may be listed twice. */
  readonly blockers: readonly (readonly number[])[];
  /** Beside `blockers`, how many free cells lie before each. Without it there are no decoys. */
  readonly gaps?: readonly (readonly number[])[];
  /** By move, how many arrows must be cleared before it. Default 0. */
  readonly locks?: readonly number[];
  /** By move, how many arrows it clears. Default 1. */
  readonly sizes?: readonly number[];
}

const END = -1;

/** Moves and blockers passed between pauses: a few milliseconds' worth. */
const MOVES_AND_BLOCKERS_PER_PAUSE = 200_000;

/** One game at a time on a graph. */
class Playthrough {
  /** The first `freeCount` of these are the legal moves. */
  readonly free: Int32Array;
  freeCount = 0;
  /** The sum of the blocked moves' weights as decoys. */
  decoyWeight = 0;
  readonly size: number;

  readonly #sizes: readonly number[] | undefined;
  /** By the count of cleared arrows that opens them, the locked moves. Count 0 has all others. */
  readonly #locked = new Map<number, number[]>();
  // All lists in one row, each closed by `END`, with the weights beside them.
  readonly #blockers: Int32Array;
  readonly #weights: Float64Array;
  readonly #listStart: Int32Array;
  /** By move, the place in that row of the blocker that it watches. */
  readonly #watched: Int32Array;
  // The moves that watch a blocker form a linked list.
  readonly #firstWatcher: Int32Array;
  readonly #nextWatcher: Int32Array;
  readonly #isGone: Int32Array;
  /** Those four lists and `free` share this, so that one copy takes a game back to its start. */
  readonly #lists: Int32Array;
  readonly #start: { lists: Int32Array; freeCount: number; decoyWeight: number };
  #cleared = 0;

  constructor({ blockers, gaps, locks, sizes }: MonotonePrecedence) {
    const moves = blockers.length;
    this.size = blockers.reduce((sum, list) => sum + list.length, moves);
    this.#sizes = sizes;
    this.#blockers = new Int32Array(this.size).fill(END);
    this.#weights = new Float64Array(this.size);
    this.#listStart = new Int32Array(moves);
    for (let move = 0, place = 0; move < moves; move++, place++) {
      this.#listStart[move] = place;
      for (let i = 0; i < blockers[move].length; i++, place++) {
        this.#blockers[place] = blockers[move][i];
        if (gaps) this.#weights[place] = decoyWeightOf(gaps[move][i]);
      }
      const lock = locks?.[move] ?? 0;
      addTo(this.#locked, lock, move);
    }
    this.#lists = new Int32Array(5 * moves);
    const list = (i: number) => this.#lists.subarray(i * moves, (i + 1) * moves);
    this.free = list(0);
    this.#watched = list(1);
    this.#firstWatcher = list(2).fill(END);
    this.#nextWatcher = list(3);
    this.#isGone = list(4);
    this.#unlock();
    const { freeCount, decoyWeight } = this;
    this.#start = { lists: this.#lists.slice(), freeCount, decoyWeight };
  }

  restart(): void {
    this.#lists.set(this.#start.lists);
    this.freeCount = this.#start.freeCount;
    this.decoyWeight = this.#start.decoyWeight;
    this.#cleared = 0;
  }

  /** Makes a move that the caller has taken out of `free`. */
  play(move: number): void {
    this.#isGone[move] = 1;
    for (let watcher = this.#firstWatcher[move]; watcher !== END; ) {
      const next = this.#nextWatcher[watcher];
      this.decoyWeight -= this.#weights[this.#watched[watcher]];
      this.#watchFrom(watcher, this.#watched[watcher] + 1);
      watcher = next;
    }
    if (this.#locked.size === 1) return;
    for (let arrows = this.#sizes?.[move] ?? 1; arrows > 0; arrows--) {
      this.#cleared++;
      this.#unlock();
    }
  }

  #unlock(): void {
    for (const move of this.#locked.get(this.#cleared) ?? []) {
      this.#watchFrom(move, this.#listStart[move]);
    }
  }

  #watchFrom(move: number, start: number): void {
    const blockers = this.#blockers;
    let place = start;
    while (blockers[place] !== END && this.#isGone[blockers[place]]) place++;
    const blocker = blockers[place];
    if (blocker === END) {
      this.free[this.freeCount++] = move;
      return;
    }
    this.#watched[move] = place;
    this.#nextWatcher[move] = this.#firstWatcher[blocker];
    this.#firstWatcher[blocker] = move;
    this.decoyWeight += this.#weights[place];
  }
}

/**
 * The moves in rounds, where each round makes all that were legal as it began. A move that never
 * comes free is in none, so the game can be won just when the waves hold every move.
 */
export function wavesOf(graph: MonotonePrecedence): number[][] {
  const game = new Playthrough(graph);
  const waves: number[][] = [];
  while (game.freeCount > 0) {
    const wave = [...game.free.subarray(0, game.freeCount).sort()];
    game.freeCount = 0;
    for (const move of wave) game.play(move);
    waves.push(wave);
  }
  return waves;
}

/** Plays sample games, picking any legal move. Gives nothing if the game cannot be won. */
export function* sampleMonotone(
  graph: MonotonePrecedence,
  options: SampleOptions = {},
): Task<Estimates | undefined> {
  const { games, seed } = samplingOf(options);
  const game = new Playthrough(graph);
  const random = new Random(seed);
  const gamesPerPause = Math.ceil(MOVES_AND_BLOCKERS_PER_PAUSE / game.size);
  const played: GameTotals[] = [];
  while (played.length < games) {
    const totals = playOnce(game, random);
    if (!totals) return undefined;
    if (played.push(totals) % gamesPerPause === 0) yield progressOf('sample', played.length, games);
  }
  return estimatesOf(played);
}

function playOnce(game: Playthrough, random: Random): GameTotals | undefined {
  const { free } = game;
  const steps = free.length;
  let width = 0;
  let searchEffort = 0;
  let decoys = 0;
  game.restart();
  for (let left = steps; left > 0; left--) {
    const legal = game.freeCount;
    if (legal === 0) return undefined;
    width += legal;
    searchEffort += (left + 1) / (legal + 1);
    decoys += game.decoyWeight / (legal + 1);
    const pick = random.below(legal);
    const move = free[pick];
    free[pick] = free[--game.freeCount];
    game.play(move);
  }
  return { steps, width, searchEffort, decoys, safety: steps, tight: 0, fresh: 0 };
}
