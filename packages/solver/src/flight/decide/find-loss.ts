// Finds a line that loses, or proves that none does.
//
// Play always ends, so a level can be lost just when some line ends with pieces left. That is a
// depth-first search like the one for a win, with the worst moves first, one component at a time.
// Among spinners, a proof that no line loses would have to try every order of the harmless moves.
// So it is first tried on an abstraction that forgets the beat.
import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { CLEARS, canArrive, isTile, SPENDS } from '../compile/model';
import { effectOfTap } from '../compile/position';
import { inEachComponent } from './components';
import { depthFirstSearch, type Goal, type SearchResult } from './depth-first-search';
import { greedyLine } from './find-win';
import { MovePool } from './move-pool';
import { beatIn, pieceIn, type SearchState } from './search-state';

/** Among spinners a loss is seldom far, so a search of about this many positions comes first. */
const SHORT_LOSS_SEARCH_POSITIONS = 200;
/**
 * A search with a pool cannot remember positions. Up to this many pieces, remembering saves more.
 */
const MOST_PIECES_WITHOUT_POOL = 20;

const BEATS = [0, 1, 2, 3];

/** Looks for a line to a position that cannot be won, and leaves the state as it was. */
export function* findLoss(state: SearchState, meter: Meter): Task<SearchResult> {
  const start = state.line.length;
  if (state.spinnersLeft === 0) state.playAll((tap) => isInevitable(state, tap));
  const pieces = state.pieces();
  const hasLocks = state.hasLocks(pieces);
  let result: SearchResult = 'none';
  for (const component of inEachComponent(state, meter, pieces)) {
    result = yield* loseComponent(state, component, meter);
    if (result !== 'none') break;
    // The component with the locks comes last, and needs the others to be really gone.
    if (!hasLocks || state.piecesLeft === component.length) continue;
    // As this one cannot be lost, any line clears it.
    const line = yield* greedyLine(state, component.length, meter);
    if (!Array.isArray(line)) {
      result = 'unknown';
      break;
    }
    for (const piece of line) state.tryToPlay(piece);
  }
  const opening = state.piecesPlayedSince(start);
  state.undoTo(start);
  return Array.isArray(result) ? opening.concat(result) : result;
}

function* loseComponent(
  state: SearchState,
  component: readonly number[],
  meter: Meter,
): Task<SearchResult> {
  const search = (goal: Goal, limit?: number) =>
    depthFirstSearch(state, component, goal, meter, limit);
  if (state.spinnersLeft === 0) return yield* search(lossGoal(state, false));
  const usesPool = component.length > MOST_PIECES_WITHOUT_POOL && MovePool.canBeUsedOn(state);
  const short = yield* search(
    lossGoal(state, usesPool),
    SHORT_LOSS_SEARCH_POSITIONS + component.length,
  );
  if (short !== 'unknown') return short;
  const abstract = yield* search(anyBeatLossGoal(state));
  // A loss in the abstraction may be one that real play cannot reach.
  return Array.isArray(abstract) ? yield* search(lossGoal(state, usesPool)) : abstract;
}

function lossGoal(state: SearchState, usesPool: boolean): Goal {
  const pool = usesPool ? new MovePool(state) : undefined;
  const needsNoChoice = (tap: number) =>
    state.spinnersLeft === 0 ? isInevitable(state, tap) : Boolean(pool?.tryToAdd(tap));
  return {
    wants: 'loss',
    pool,
    advanceToChoice: () =>
      worstFirst(state, state.playAll(needsNoChoice)).filter((tap) => pool || state.isOnBeat(tap)),
    isStuck: (taps) => !taps.some((tap) => state.isOnBeat(tap)),
    seedsAmong: (taps) => (state.spinnersLeft > 0 ? [] : taps),
  };
}

/**
 * The abstraction: a spinner may leave on any beat, so the order of other moves is nothing to it.
 * That reaches every position that real play does, and some more. If none of them is stuck, no real
 * one is.
 */
function anyBeatLossGoal(state: SearchState): Goal {
  const { model, words, routesStayClear } = state;
  const leavesOnEveryBeat = (tap: number) =>
    routesStayClear &&
    BEATS.every((beat) => effectOfTap(model, pieceIn(tap), beat, words, 0) === CLEARS);
  const needsNoChoice = (tap: number) =>
    state.isSpinner(tap) ? leavesOnEveryBeat(tap) : isInevitable(state, tap);
  const hasMoveOn = (beat: number, taps: readonly number[]) =>
    taps.some((tap) => !state.isSpinner(tap) || beatIn(tap) === beat);
  // Without steppers and sliders, the pieces that are gone tell which beat it really is.
  const possibleBeats = () => (model.hasSteppersOrSliders ? BEATS : [state.line.length & 3]);
  return {
    wants: 'loss',
    // A spinner that left by one of its taps may still have the other three listed.
    advanceToChoice: () =>
      worstFirst(state, state.playAll(needsNoChoice)).filter((tap) => state.isSet(pieceIn(tap))),
    isStuck: (taps) => !possibleBeats().every((beat) => hasMoveOn(beat, taps)),
    seedsAmong: (taps) => taps.filter((tap) => !state.isSpinner(tap)),
  };
}

/**
 * Whether a tap is harmless and stays legal whatever else moves. Every game that ends makes such a
 * move, so making it at once hides no loss.
 */
function isInevitable(state: SearchState, tap: number): boolean {
  if (!state.isHarmless(tap)) return false;
  if (state.routesStayClear) return true;
  const { model } = state;
  const canBeCrossed = model.hasSteppersOrSliders && !model.pieces[pieceIn(tap)].isInSingleFile;
  let staysLegal = true;
  state.forEachLeg(tap, ({ clear, fork }) => {
    const passesShutter = fork && !isTile(model, fork.bit);
    if (passesShutter || (canBeCrossed && clear.some((bit) => canArrive(model, bit))))
      staysLegal = false;
  });
  return staysLegal;
}

/** Spending tiles and keeping spinners waiting is the quickest way to lose. */
function worstFirst(state: SearchState, taps: number[]): number[] {
  const rankOf = (tap: number) =>
    state.effects[tap] === SPENDS ? 0 : state.isSpinner(tap) ? 2 : 1;
  return taps.sort((a, b) => rankOf(a) - rankOf(b) || a - b);
}
