import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { CLEARS, isTile, SPENDS } from '../compile/model';
import { effectOfTap } from '../compile/position';
import { inEachComponent } from './components';
import { depthFirstSearch, type Goal } from './depth-first-search';
import { type Finding, greedyLine, lineOf } from './find-win';
import { MovePool } from './move-pool';
import { pieceIn, type SearchState } from './search-state';

/** Among spinners a loss is seldom far, so a short search for one comes before a proof of none. */
const FIRST_TRY = 200;
/** A bank spares the orders of plain moves, but forgets positions, which matters more below this. */
const PIECES_TO_BANK = 20;

/**
 * Looks for a line to a position that cannot be won, and leaves the state as it was. Play always
 * ends, so there is one just when some line ends stuck, and a search need only keep every end.
 */
export function* findLoss(state: SearchState, meter: Meter): Task<Finding> {
  const start = state.line.length;
  if (state.spinnersLeft === 0) state.legalTaps((tap) => isSure(state, tap));
  const pieces = state.pieces();
  const hasLocks = state.hasLocks(pieces);
  let finding: Finding = 'none';
  for (const component of inEachComponent(state, meter, pieces)) {
    finding = yield* loseComponent(state, component, meter);
    if (finding !== 'none') break;
    if (!hasLocks || state.piecesLeft === component.length) continue;
    // As the component cannot be lost, any line clears it.
    const line = yield* greedyLine(state, component.length, meter);
    if (Array.isArray(line)) for (const piece of line) state.tryToPlay(piece);
    else {
      finding = 'unknown';
      break;
    }
  }
  const opening = lineOf(state, start);
  state.undoTo(start);
  return Array.isArray(finding) ? opening.concat(finding) : finding;
}

function* loseComponent(
  state: SearchState,
  component: readonly number[],
  meter: Meter,
): Task<Finding> {
  const start = state.line.length;
  function* search(goal: Goal, most?: number): Task<Finding> {
    const outcome = yield* depthFirstSearch(state, component, goal, meter, most);
    const finding = outcome === 'found' ? lineOf(state, start, goal.pool) : outcome;
    state.undoTo(start);
    return finding;
  }
  if (state.spinnersLeft === 0) return yield* search(realQuest(state, false));
  const banks = component.length > PIECES_TO_BANK && MovePool.suits(state);
  const first = yield* search(realQuest(state, banks), FIRST_TRY + component.length);
  if (first !== 'unknown') return first;
  const beatless = yield* search(beatlessQuest(state));
  return Array.isArray(beatless) ? yield* search(realQuest(state, banks)) : beatless;
}

function realQuest(state: SearchState, banks: boolean): Goal {
  const pool = banks ? new MovePool(state, 0) : undefined;
  const isHarmless = (tap: number) =>
    state.spinnersLeft === 0 ? isSure(state, tap) : Boolean(pool?.take(tap));
  return {
    wants: 'loss',
    pool,
    taps: () =>
      worstFirst(state, state.legalTaps(isHarmless)).filter((tap) => pool || state.isOnBeat(tap)),
    isStuck: (taps) => !taps.some((tap) => state.isOnBeat(tap)),
    seedsAmong: (taps) => (state.spinnersLeft > 0 ? [] : taps),
  };
}

/**
 * Lets a spinner leave on any beat, so that the order of other moves is nothing to it. That reaches
 * every position that real play does, and some more: if none of them is stuck, no real one is.
 */
function beatlessQuest(state: SearchState): Goal {
  const { model, words, routesStayClear } = state;
  const beats = [0, 1, 2, 3];
  const isFreeSpinner = (tap: number) =>
    routesStayClear &&
    beats.every((beat) => effectOfTap(model, pieceIn(tap), beat, words, 0) === CLEARS);
  const isHarmless = (tap: number) =>
    state.isSpinner(tap) ? isFreeSpinner(tap) : isSure(state, tap);
  const hasMoveOn = (beat: number, taps: readonly number[]) =>
    taps.some((tap) => !state.isSpinner(tap) || (tap & 3) === beat);
  return {
    wants: 'loss',
    taps: () =>
      worstFirst(state, state.legalTaps(isHarmless)).filter((tap) => state.isSet(pieceIn(tap))),
    // Without steppers and sliders, the pieces that are gone tell the beat.
    isStuck: (taps) =>
      !(model.hasSteppersOrSliders ? beats : [state.line.length & 3]).every((beat) =>
        hasMoveOn(beat, taps),
      ),
    seedsAmong: (taps) => taps.filter((tap) => !state.isSpinner(tap)),
  };
}

/** Whether a plain tap stays so whatever else moves, and so is made in every game that ends. */
function isSure(state: SearchState, tap: number): boolean {
  const { model } = state;
  let isSure = state.isPlain(tap);
  if (!isSure || state.routesStayClear) return isSure;
  const canCome = (bit: number): boolean =>
    bit < 0 ? model.groups[~bit].some(canCome) : model.pieces[bit].stepsOrSlides;
  const mayBeCut = model.hasSteppersOrSliders && !model.pieces[pieceIn(tap)].isInSingleFile;
  state.forEachLeg(tap, ({ clear, fork }) => {
    if ((fork && !isTile(model, fork.bit)) || (mayBeCut && clear.some(canCome))) isSure = false;
  });
  return isSure;
}

/** Spending tiles and keeping spinners waiting is the quickest way to lose. */
function worstFirst(state: SearchState, taps: number[]): number[] {
  const rankOf = (tap: number) =>
    state.effects[tap] === SPENDS ? 0 : state.isSpinner(tap) ? 2 : 1;
  return taps.sort((a, b) => rankOf(a) - rankOf(b) || a - b);
}
