// The fewest moves that win, by iterative deepening A* (IDA*), one independent component at a time.
//
// A depth-first search looks for a win of at most n moves, and turns back wherever the moves made
// plus `MoveBound` exceed n. Starting from the bound, n rises until a win is found.
//
// Most legal moves just take an arrow off the board, and trying them in every order would be
// hopeless. Such a move can only help, with one exception: a slider may need that arrow to stop at.
//
//     a . x . b      If a slides right now, it rests before x. Once x has left, it rests before b.
//
// So when an arrow can leave, there are only two cases. Either it leaves now, or it is kept until
// some slider has stopped at it. Keeping it costs a slide, which the bound counts at once.
import { addTo, type Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { CLEARS, HOPS, type Leg, membersOf } from '../compile/model';
import { componentsOf } from './components';
import type { SearchResult } from './depth-first-search';
import { MoveBound, stopBeforeObstacle } from './move-bound';
import { PersistentSets } from './persistent-sets';
import { pieceIn, type SearchState } from './search-state';

/**
 * Before any proof, searches of this many positions for each piece try to shorten the known line.
 */
const QUICK_SEARCH_PER_PIECE = 10;
/** A position counts against the budget once for each so many pieces of its component. */
const PIECES_PER_POSITION = 10;

/** What is known of the fewest moves. They are proved when the line is as long as the bound. */
export interface ShortestLine {
  /** The pieces of the shortest winning line that was found. */
  line: number[];
  /** No win takes fewer moves. */
  lowerBound: number;
}

/**
 * Shortens a winning line until it is proved shortest or the budget is spent, and leaves the state
 * as it was. Given `limit`, it stops as soon as it knows whether so many moves are enough.
 */
export function* shortestLine(
  state: SearchState,
  win: readonly number[],
  meter: Meter,
  limit?: number,
): Task<ShortestLine> {
  const start = state.line.length;
  const stoppers = new Stoppers(state);
  if (state.spinnersLeft === 0) {
    state.playAll(
      (tap) =>
        state.isHarmless(tap) || (canJustLeave(state, tap) && !stoppers.mayEverStop(pieceIn(tap))),
    );
  }
  const opening = state.piecesPlayedSince(start);
  const search = new BoundedSearch(state, stoppers, meter);
  const pieces = state.pieces();
  const hasLocks = state.hasLocks(pieces);
  const components = componentsOf(state, pieces);
  const parts = splitLine(state, win, components).map(
    (line, i): ShortestLine => ({ line, lowerBound: search.bound.of(components[i]) }),
  );
  const total = (of: (part: ShortestLine) => number) =>
    parts.reduce((sum, part) => sum + of(part), opening.length);
  const isAnswered = () =>
    limit !== undefined &&
    (total(({ line }) => line.length) <= limit || total(({ lowerBound }) => lowerBound) > limit);

  // Every component is shortened quickly first, so that the line is good even if a proof then
  // fails.
  for (const isProving of [false, true]) {
    for (const [i, component] of components.entries()) {
      const part = parts[i];
      state.focusOn(component);
      while (part.lowerBound < part.line.length && !isAnswered()) {
        const most = isProving ? part.lowerBound : part.line.length - 1;
        const result = yield* search.winWithin(
          most,
          component,
          isProving ? Infinity : QUICK_SEARCH_PER_PIECE * component.length,
        );
        if (result === 'unknown') break;
        if (result === 'none') part.lowerBound = most + 1;
        else part.line = result;
      }
      // The component with the locks comes last, and needs the others to be really gone.
      if (hasLocks) for (const piece of part.line) state.tryToPlay(piece);
    }
    state.undoTo(start + opening.length);
  }
  state.undoTo(start);
  state.focusOn();
  return {
    line: opening.concat(parts.flatMap(({ line }) => line)),
    lowerBound: total(({ lowerBound }) => lowerBound),
  };
}

/** The moves of a line that each component makes. */
function splitLine(
  state: SearchState,
  line: readonly number[],
  components: readonly number[][],
): number[][] {
  const { pieces } = state.model;
  const lines = components.map((): number[] => []);
  const indexOf = new Int32Array(pieces.length).fill(-1);
  for (const [i, component] of components.entries()) {
    for (const piece of component) indexOf.fill(i, piece, piece + pieces[piece].movesLeft);
  }
  for (const piece of line) if (indexOf[piece] >= 0) lines[indexOf[piece]].push(piece);
  return lines;
}

/** Whether a legal tap removes its piece and changes nothing else: no tile, gate or shutter. */
function canJustLeave(state: SearchState, tap: number): boolean {
  return state.effects[tap] === CLEARS && !state.model.pieces[pieceIn(tap)].hasGate;
}

/** A choice of the search: a tap to make, if any, and the arrows that are kept after it. */
interface Choice {
  readonly tap?: number;
  readonly kept: readonly number[];
}

/** A position on the line in hand. */
interface Frame {
  readonly length: number;
  readonly key: string;
  /** With the best last. */
  readonly untried: Choice[];
}

/** One iteration of IDA*, with a transposition table that later iterations reuse. */
class BoundedSearch {
  readonly bound: MoveBound;

  readonly #state: SearchState;
  readonly #stoppers: Stoppers;
  readonly #meter: Meter;
  /** By position and kept arrows, a number of moves that is proved too few. */
  readonly #tooFew = new Map<string, number>();

  constructor(state: SearchState, stoppers: Stoppers, meter: Meter) {
    this.bound = new MoveBound(state);
    this.#state = state;
    this.#stoppers = stoppers;
    this.#meter = meter;
  }

  /**
   * Looks for at most `most` moves that clear a component, and gives up after `limit` positions.
   */
  *winWithin(most: number, component: readonly number[], limit: number): Task<SearchResult> {
    const state = this.#state;
    const meter = this.#meter;
    const start = state.line.length;
    const charge = Math.ceil(component.length / PIECES_PER_POSITION);
    const stack: Frame[] = [];
    let kept: readonly number[] = [];
    let result: SearchResult = 'unknown';
    for (let visited = 0; visited < limit && meter.visit(charge); visited++) {
      const { length } = state.line;
      const pieces = state.piecesFrom(component);
      if (pieces.length === 0) {
        result = state.piecesPlayedSince(start);
        break;
      }
      const movesLeft = start + most - length;
      const key = keyOf(pieces, kept, state);
      const mayWin =
        movesLeft > (this.#tooFew.get(key) ?? 0) &&
        movesLeft >= this.bound.of(pieces, this.#stoppers.landmarksOf(kept, pieces));
      if (mayWin) stack.push({ length, key, untried: this.#choicesAt(pieces, kept).reverse() });
      if (meter.isDueToPause(10 * pieces.length)) yield meter.progress;

      while (stack.length > 0 && stack[stack.length - 1].untried.length === 0) {
        const failed = stack.pop() as Frame;
        this.#tooFew.set(failed.key, start + most - failed.length);
      }
      if (stack.length === 0) {
        result = 'none';
        break;
      }
      const frame = stack[stack.length - 1];
      const choice = frame.untried.pop() as Choice;
      state.undoTo(frame.length);
      if (choice.tap !== undefined) state.play(choice.tap);
      kept = choice.kept;
    }
    state.undoTo(start);
    return result;
  }

  /** Best first. */
  #choicesAt(pieces: readonly number[], kept: readonly number[]): Choice[] {
    const state = this.#state;
    const arrowOf = (tap: number) => state.model.pieces[pieceIn(tap)].arrow;
    const isAllowed = (tap: number) => state.effects[tap] === HOPS || !kept.includes(arrowOf(tap));
    const choiceOf = (tap: number) => ({ tap, kept: this.#stoppers.keptAfter(tap, kept) });
    const { inLandmark } = this.bound;
    const rankOf = (tap: number) =>
      state.effects[tap] !== HOPS ? 0 : inLandmark.has(pieceIn(tap)) ? 1 : 2;
    const taps = state
      .unblockedTaps()
      .filter((tap) => state.isOnBeat(tap))
      .sort((a, b) => rankOf(a) - rankOf(b) || a - b);
    // Every move turns a spinner, so no move is sure to help and no two can change places.
    if (state.spinnersLeft > 0) return taps.map(choiceOf);

    const allowed = taps.filter(isAllowed);
    const harmless = allowed.find((tap) => state.isHarmless(tap));
    if (harmless !== undefined) return [choiceOf(harmless)];
    const leaver = allowed.find((tap) => canJustLeave(state, tap));
    if (leaver !== undefined) {
      if (!this.#stoppers.mayEverStop(pieceIn(leaver))) return [choiceOf(leaver)];
      return [choiceOf(leaver), { kept: [...kept, arrowOf(leaver)].sort((a, b) => a - b) }];
    }
    // A slider conflicts with nearly every move, so among sliders persistent sets save too little.
    if (this.#stoppers.hasAny) return allowed.map(choiceOf);
    return PersistentSets.of(state).reduce(taps, taps, pieces).map(choiceOf);
  }
}

function keyOf(pieces: readonly number[], kept: readonly number[], state: SearchState): string {
  const tiles =
    state.model.tiles.length > 0 ? state.words.subarray(state.model.pieces.length >> 5) : '';
  return `${pieces};${kept};${tiles};${state.spinnersLeft > 0 ? state.line.length & 3 : 0}`;
}

/** Which sliders can stop at which pieces. */
class Stoppers {
  readonly #state: SearchState;
  /** By piece, the stops at which a slider rests when that piece is in its way. */
  readonly #stopsBefore = new Map<number, number[]>();

  constructor(state: SearchState) {
    const { model } = state;
    this.#state = state;
    for (const { stepsOrSlides, steps, starts, tapRoutes } of model.pieces) {
      // The route from a slider's first stop has all the others, unless it can be in its own way.
      if (!stepsOrSlides || steps || !(starts || model.blocksItself)) continue;
      const legs: Leg[] = [tapRoutes[0].route];
      for (const leg of legs) {
        if (!leg.fork) continue;
        const stop = stopBeforeObstacle(model, leg);
        legs.push(leg.fork.branch(false));
        if (stop === undefined) legs.push(leg.fork.branch(true));
        else
          for (const piece of membersOf(model, leg.fork.bit)) {
            addTo(this.#stopsBefore, piece, stop);
          }
      }
    }
  }

  get hasAny(): boolean {
    return this.#stopsBefore.size > 0;
  }

  /** Whether some slider could stop at a piece, where it is or at a later stop of its own. */
  mayEverStop(piece: number): boolean {
    const end = piece + this.#state.model.pieces[piece].movesLeft;
    for (let stop = piece; stop < end; stop++)
      if (this.#slidersStoppedBy(stop).length > 0) return true;
    return false;
  }

  /** For each kept arrow, the sliders of which one must slide before it may leave. */
  landmarksOf(kept: readonly number[], pieces: readonly number[]): number[][] {
    const all = this.#state.model.pieces;
    return kept.map((arrow) => {
      const piece = pieces.find((each) => all[each].arrow === arrow) as number;
      const sliders = this.#slidersStoppedBy(piece);
      // It may also slide on first, to be stopped at elsewhere.
      return all[piece].movesLeft > 1 && this.mayEverStop(piece + 1)
        ? [...sliders, piece]
        : sliders;
    });
  }

  /** The arrows that are still kept after a legal tap: not the one at which it stops, if any. */
  keptAfter(tap: number, kept: readonly number[]): readonly number[] {
    const state = this.#state;
    let stillKept = kept;
    if (kept.length === 0) return kept;
    state.forEachLeg(tap, ({ fork }) => {
      for (const bit of fork ? membersOf(state.model, fork.bit) : []) {
        if (state.isSet(bit))
          stillKept = stillKept.filter((arrow) => arrow !== state.model.pieces[bit]?.arrow);
      }
    });
    return stillKept;
  }

  /** The sliders on the board, as their present pieces, that have yet to pass a piece. */
  #slidersStoppedBy(piece: number): number[] {
    const state = this.#state;
    const { pieces } = state.model;
    const sliders: number[] = [];
    for (const stop of this.#stopsBefore.get(piece) ?? []) {
      for (let earlier = stop - 1; pieces[earlier]?.arrow === pieces[stop].arrow; earlier--) {
        if (state.isSet(earlier)) sliders.push(earlier);
      }
    }
    return sliders;
  }
}
