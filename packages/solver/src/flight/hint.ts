// Hints for a flight level, with the solver as an oracle that says whether a position can be won.
//
// If this one can, the rung sets how much is given away. Rung 1 says only that. Rung 2 names a move
// to avoid or, if there is none, a region that holds a good move. Rung 3 names the first move of a
// winning line. If it cannot be won, a binary search over the moves played finds the one that lost.
// Under a move limit, a win counts only if it takes no more moves than are left.
import {
  type Cell,
  type FlightLevel,
  type FlightState,
  initialState,
  isWon,
  type Pose,
  stateAfter,
  tap,
} from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { type HintOptions, type OutOfBudget, outOfBudget } from '../verdict';
import { MoveClassifier } from './decide/move-classifier';
import type { Extensions } from './extensions';
import type { Hint, LossCause, Region } from './results';
import { decideFlight, type LiveLevel, shorten } from './solve';
import { lastMoveOf, reasonAfter } from './unsolvable';

const OUT_OF_BUDGET: Hint = { kind: 'out-of-budget' };

/** Finding a trap's reason reads the whole board, so a large one has only a few traps compared. */
const PIECES_TO_EXPLAIN = 20_000;

/** A region holds at most a third of the arrows, but that limit is kept within these bounds. */
const FEWEST_HEADS = 3;
const MOST_HEADS = 12;

type Options = HintOptions<FlightState>;

/** A position from which the player cannot win, at all or in time. */
type Lost = LossCause & { readonly verdict: 'unsolvable'; readonly visited: number };

/** `hint` for a parsed flight level. */
export function* hintFlight(
  level: FlightLevel,
  options: Options,
  extensions: Extensions,
): Task<Hint> {
  const { state = initialState(level), rung = 1, moves: made = [] } = options;
  if (isWon(state)) return { kind: 'won' };
  const now = yield* decideInTime(
    level,
    { ...options, state },
    blamingLastOf(made, level, extensions),
  );
  if (now.verdict === 'out-of-budget') return OUT_OF_BUDGET;
  if (now.verdict === 'unsolvable') return yield* moveThatLost(level, options, now, extensions);
  if (rung === 1) return { kind: 'winnable' };
  if (rung === 3) return { kind: 'safe', move: now.moves[0] };

  const { search, meter, compiled } = now;
  const moves = search
    ? yield* new MoveClassifier(search, meter).classify()
    : { safe: [], fatal: [] };
  if (!moves) return OUT_OF_BUDGET;
  const arrowsOf = (pieces: number[]) => pieces.map((piece) => compiled.model.pieces[piece].arrow);
  const compared = moves.fatal.slice(
    0,
    Math.ceil(PIECES_TO_EXPLAIN / compiled.model.pieces.length),
  );
  if (compared.length > 0) return yield* plainestTrap(level, state, arrowsOf(compared), extensions);
  const wasteful = yield* wastefulMove(
    now,
    arrowsOf(moves.safe),
    { ...options, state },
    extensions,
  );
  return wasteful ?? { kind: 'no-trap', region: regionAround(state, now.moves[0]) };
}

/** As `decideFlight`, but a win counts only if it takes at most `movesLeft` moves. */
function* decideInTime(
  level: FlightLevel,
  { state, budget, movesLeft = Infinity }: Options,
  extensions: Extensions,
): Task<LiveLevel | Lost | OutOfBudget> {
  const live = yield* decideFlight(level, { state, budget }, extensions);
  if (live.verdict !== 'solvable' || live.moves.length <= movesLeft) return live;
  const { moves, lowerBound } = yield* shorten(live, extensions, movesLeft);
  if (moves.length <= movesLeft) return { ...live, moves };
  const { visited } = live.meter;
  return lowerBound > movesLeft
    ? { verdict: 'unsolvable', outOfMoves: true, visited }
    : outOfBudget(visited);
}

/** Of some fatal moves, the one with the shortest reason, which teaches the most. */
function* plainestTrap(
  level: FlightLevel,
  before: FlightState,
  fatal: readonly number[],
  extensions: Extensions,
): Task<Hint> {
  const traps: (LossCause & { move: number })[] = [];
  for (const move of fatal)
    traps.push({ move, ...(yield* reasonAfter(level, { before, move }, extensions.explainMove)) });
  const arrowsNamedBy = ({ reason }: LossCause) => reason?.arrows.length ?? level.arrows.length + 1;
  return { kind: 'avoid', ...traps.sort((a, b) => arrowsNamedBy(a) - arrowsNamedBy(b))[0] };
}

/** The first of some moves after which the board can be cleared, but no longer in time. */
function* wastefulMove(
  { compiled: { level, model }, meter }: LiveLevel,
  candidates: readonly number[],
  { state, budget, movesLeft }: Options & { readonly state: FlightState },
  extensions: Extensions,
): Task<Hint | undefined> {
  if (movesLeft === undefined || !model.hasSteppersOrSliders) return undefined;
  let { visited } = meter;
  for (const move of candidates) {
    const after = yield* decideInTime(
      level,
      {
        state: tap(level, state, move).state,
        budget: budget && budget - visited,
        movesLeft: movesLeft - 1,
      },
      extensions,
    );
    if (after.verdict === 'out-of-budget') return OUT_OF_BUDGET;
    if (after.verdict === 'unsolvable') return { kind: 'avoid', move, outOfMoves: true };
    visited += after.meter.visited;
  }
  return undefined;
}

/** Binary search for the first lost position of a game, which works as a lost game stays lost. */
function* moveThatLost(
  level: FlightLevel,
  { moves = [], budget, movesLeft = Infinity }: Options,
  now: Lost,
  extensions: Extensions,
): Task<Hint> {
  let lastLive = -1;
  let firstLost = moves.length;
  let loss = now;
  let { visited } = now;
  while (firstLost - lastLive > 1) {
    const middle = (firstLost + lastLive) >> 1;
    const made = moves.slice(0, middle);
    const asked = {
      state: stateAfter(level, made),
      budget: budget && budget - visited,
      movesLeft: movesLeft + moves.length - middle,
    };
    const then = yield* decideInTime(level, asked, blamingLastOf(made, level, extensions));
    if (then.verdict === 'out-of-budget') return OUT_OF_BUDGET;
    visited += then.verdict === 'solvable' ? then.meter.visited : then.visited;
    if (then.verdict === 'solvable') lastLive = middle;
    else [firstLost, loss] = [middle, then];
  }
  const { reason, outOfMoves } = loss;
  const cause = { ...(reason && { reason }), ...(outOfMoves && { outOfMoves }) };
  if (firstLost === 0) return { kind: 'unsolvable', ...cause };
  return { kind: 'lost', index: lastLive, move: moves[lastLive], ...cause };
}

/**
 * Makes a lost position's reason open with the last of these moves. Only the reason of the first lost
 * position is kept, and there that move is indeed the fatal one.
 */
function blamingLastOf(
  moves: readonly number[],
  level: FlightLevel,
  extensions: Extensions,
): Extensions {
  const { explainMove } = extensions;
  const fatal = lastMoveOf(level, moves);
  if (!explainMove || !fatal) return extensions;
  return { ...extensions, explain: (compiled) => explainMove(compiled, fatal) };
}

/**
 * A part of the board that holds the head of `arrow` among a few others. It comes of halving the
 * heads again and again, so the arrow may be anywhere in it.
 */
function regionAround({ arrows }: FlightState, arrow: number): Region {
  const target = (arrows[arrow] as Pose).at;
  let heads = arrows.flatMap((pose) => (pose ? [pose.at] : []));
  const most = Math.min(MOST_HEADS, Math.max(FEWEST_HEADS, heads.length / 3));
  while (heads.length > most) {
    const { width, height } = boundsOf(heads);
    const [along, across] = width >= height ? [0, 1] : [1, 0];
    heads.sort((a, b) => a[along] - b[along] || a[across] - b[across]);
    const middle = heads.length >> 1;
    heads = heads.indexOf(target) < middle ? heads.slice(0, middle) : heads.slice(middle);
  }
  return boundsOf(heads);
}

function boundsOf(cells: readonly Cell[]): Region {
  let [left, top] = cells[0];
  let [right, bottom] = cells[0];
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  return { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
}
