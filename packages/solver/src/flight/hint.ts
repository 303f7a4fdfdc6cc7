import {
  type Cell,
  type FlightLevel,
  type FlightState,
  initialState,
  isWon,
  type Pose,
  stateAfter,
} from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { HintOptions } from '../verdict';
import { MoveClassifier } from './decide/move-classifier';
import type { Reason } from './explain/reason';
import type { FlightUnsolvable, Hint, Region } from './results';
import { decideFlight, type LiveLevel, solveFlight } from './solve';
import { type Explain, reasonAfter } from './unsolvable';

const OUT_OF_BUDGET: Hint = { kind: 'out-of-budget' };

/** Finding a trap's reason reads the whole board, so a large one has only a few traps compared. */
const PIECES_TO_EXPLAIN = 20_000;

/** A region holds about a third of the arrows, within these bounds. */
const FEWEST_HEADS = 3;
const MOST_HEADS = 12;

/** `hint` for a parsed flight level. With no `explain`, the result has no `reason`. */
export function* hintFlight(
  level: FlightLevel,
  options: HintOptions<FlightState>,
  explain?: Explain,
): Task<Hint> {
  const { state = initialState(level), budget, rung = 1 } = options;
  if (isWon(state)) return { kind: 'won' };
  const now = yield* decideFlight(level, { state, budget }, explain);
  if (now.verdict === 'out-of-budget') return OUT_OF_BUDGET;
  if (now.verdict === 'unsolvable') return yield* moveThatLost(level, options, now, explain);
  if (rung === 1) return { kind: 'winnable' };
  if (rung === 3) return { kind: 'safe', move: now.moves[0] };
  return yield* moveToAvoid(now, state, explain);
}

/** Rung 2: a fatal move or, if there is none, where to look for a move. */
function* moveToAvoid(
  { compiled: { level, model }, search, meter, moves }: LiveLevel,
  before: FlightState,
  explain: Explain | undefined,
): Task<Hint> {
  const classified = search ? yield* new MoveClassifier(search, meter).classify() : { fatal: [] };
  if (!classified) return OUT_OF_BUDGET;
  const traps: { move: number; reason?: Reason }[] = [];
  for (const piece of classified.fatal.slice(
    0,
    Math.ceil(PIECES_TO_EXPLAIN / model.pieces.length),
  )) {
    const move = model.pieces[piece].arrow;
    traps.push({ move, ...(yield* reasonAfter(level, { before, move }, explain)) });
  }
  // The trap with the shortest reason teaches the most.
  const length = ({ reason }: { reason?: Reason }) =>
    reason?.arrows.length ?? level.arrows.length + 1;
  const [trap] = traps.sort((a, b) => length(a) - length(b));
  return trap
    ? { kind: 'avoid', ...trap }
    : { kind: 'no-trap', region: regionAround(before, moves[0]) };
}

/** Binary search for the first lost position of a game, which works as a lost game stays lost. */
function* moveThatLost(
  level: FlightLevel,
  { moves = [], budget }: HintOptions<FlightState>,
  now: FlightUnsolvable,
  explain: Explain | undefined,
): Task<Hint> {
  const stateAt = (index: number) => stateAfter(level, moves.slice(0, index));
  let lastLive = -1;
  let firstLost = moves.length;
  let { reason, visited } = now;
  while (firstLost - lastLive > 1) {
    const middle = (firstLost + lastLive) >> 1;
    const asked = { state: stateAt(middle), budget: budget && budget - visited };
    const then = yield* solveFlight(level, asked, explain);
    visited += then.visited;
    if (then.verdict === 'out-of-budget') return OUT_OF_BUDGET;
    if (then.verdict === 'solvable') lastLive = middle;
    else [firstLost, reason] = [middle, then.reason];
  }
  if (firstLost === 0) return { kind: 'unsolvable', ...(reason && { reason }) };
  const move = moves[lastLive];
  const why = yield* reasonAfter(level, { before: stateAt(lastLive), move }, explain);
  return { kind: 'lost', index: lastLive, move, ...why };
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
