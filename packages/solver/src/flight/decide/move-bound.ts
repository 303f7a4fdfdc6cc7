// A lower bound on the moves that are left, from disjoint landmarks, as in optimal planning.
//
// Every arrow needs one move, and a stepper needs all its hops. Anything beyond that is a slide: a
// slider's move that ends on the board. A landmark is a set of sliders of which at least one must
// slide, so landmarks that share no slider each add a move. They come from cycles of waiting:
//
//     a . b      a points right, b down, c left and d up. To leave in one move, each must wait for
//     . . .      the next. So one has to slide first, and the four need at least five moves.
//     d . c
//
// A cycle in which no arrow is able to slide is a deadlock.
import { isTile, type Leg, type Model, membersOf } from '../compile/model';
import type { SearchState } from './search-state';

/** One piece must move before another can, unless that other may slide up to it. */
interface WaitEdge {
  readonly on: number;
  readonly maySlide: boolean;
}

const UNSEEN = 0;
const ON_PATH = 1;
const FINISHED = 2;

/** If this leg ends where a slider may meet an obstacle, the stop at which it would then rest. */
export function stopBeforeObstacle(model: Model, { fork }: Leg): number | undefined {
  if (!fork || isTile(model, fork.bit)) return undefined;
  const { end, clear, stop } = fork.branch(true);
  return end === 'rests' && clear.length === 0 ? stop : undefined;
}

export class MoveBound {
  /** After `of`: the sliders that are in a landmark. */
  readonly inLandmark = new Set<number>();

  readonly #state: SearchState;
  /** By piece. */
  readonly #waits: WaitEdge[][] = [];
  readonly #marks: Uint8Array;

  constructor(state: SearchState) {
    this.#state = state;
    this.#marks = new Uint8Array(state.model.pieces.length);
  }

  /**
   * The fewest moves that could clear these pieces, which must be a whole component: `Infinity` for
   * a deadlock. `landmarks` are those that the caller knows of.
   */
  of(pieces: readonly number[], landmarks: readonly (readonly number[])[] = []): number {
    const { inLandmark } = this;
    let moves = 0;
    for (const piece of pieces) {
      moves += this.#movesWithoutSliding(piece);
      this.#waits[piece] = this.#waitsOf(piece);
    }
    inLandmark.clear();
    let slides = 0;
    for (let cycle = this.#findCycle(pieces); cycle; cycle = this.#findCycle(pieces)) {
      if (cycle.length === 0) return Infinity;
      for (const slider of cycle) inLandmark.add(slider);
      slides++;
    }
    for (const landmark of landmarks) {
      if (landmark.length === 0) return Infinity;
      if (landmark.some((slider) => inLandmark.has(slider))) continue;
      for (const slider of landmark) inLandmark.add(slider);
      slides++;
    }
    return moves + Math.max(slides, landmarks.length);
  }

  /**
   * One or, for a stepper, its hops up to the first wall that stands or to the end of its route.
   */
  #movesWithoutSliding(piece: number): number {
    const state = this.#state;
    const { pieces, tiles } = state.model;
    if (!pieces[piece].steps) return 1;
    if (tiles.length === 0) return pieces[piece].movesLeft;
    for (let stop = piece; ; stop++) {
      let leg = pieces[stop].tapRoutes[0].route;
      // Any other fork is a shutter, which must be open when it passes.
      while (leg.fork)
        leg = leg.fork.branch(!isTile(state.model, leg.fork.bit) || state.isSet(leg.fork.bit));
      if (leg.end !== 'rests') return leg.end === 'leaves' ? 1 + stop - piece : Infinity;
    }
  }

  /** The pieces on a piece's route, as far as that is sure to go. A spinner's has none. */
  #waitsOf(piece: number): WaitEdge[] {
    const state = this.#state;
    const { model } = state;
    const { tapRoutes, stepsOrSlides, steps } = model.pieces[piece];
    const waits: WaitEdge[] = [];
    const add = (bit: number, maySlide: boolean) => {
      if (!state.isSet(bit)) return;
      for (const on of membersOf(model, bit)) if (state.isSet(on)) waits.push({ on, maySlide });
    };
    const follow = (route: Leg) => {
      for (let leg = route; ; leg = leg.fork.branch(false)) {
        for (const bit of leg.clear) add(bit, false);
        if (!leg.fork) return;
        const { bit } = leg.fork;
        if (stepsOrSlides && !steps && stopBeforeObstacle(model, leg) !== undefined) add(bit, true);
        else if (state.isSet(bit)) return;
      }
    };
    if (tapRoutes.length > 1) return waits;
    const [{ route, twinRoute }] = tapRoutes;
    follow(route);
    if (twinRoute) follow(twinRoute);
    return waits;
  }

  /**
   * Depth-first search for a cycle that no slider of an earlier landmark could break. Gives those
   * of its pieces that could break it by sliding.
   */
  #findCycle(pieces: readonly number[]): number[] | undefined {
    const marks = this.#marks;
    for (const piece of pieces) marks[piece] = UNSEEN;
    const path: { piece: number; taken?: WaitEdge }[] = [];
    for (const root of pieces) {
      if (marks[root] === UNSEEN) path.push({ piece: root });
      while (path.length > 0) {
        const step = path[path.length - 1];
        const isExcused = this.inLandmark.has(step.piece);
        marks[step.piece] = ON_PATH;
        step.taken = undefined;
        for (const wait of this.#waits[step.piece]) {
          if (marks[wait.on] === FINISHED || (wait.maySlide && isExcused)) continue;
          // Closing the cycle as soon as it can be keeps it short.
          if (!step.taken || marks[wait.on] === ON_PATH) step.taken = wait;
        }
        const next = step.taken?.on;
        if (next === undefined) {
          marks[step.piece] = FINISHED;
          path.pop();
        } else if (marks[next] === UNSEEN) path.push({ piece: next });
        else {
          const cycle = path.slice(path.findIndex(({ piece }) => piece === next));
          return cycle.filter(({ taken }) => taken?.maySlide).map(({ piece }) => piece);
        }
      }
    }
    return undefined;
  }
}
