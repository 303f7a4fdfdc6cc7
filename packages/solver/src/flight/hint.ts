import {
  type FlightLevel,
  type FlightState,
  Game,
  initialState,
  isWon,
  tap,
} from '@arrow-exodus/core';
import type { Rung } from '../verdict';
import { finish } from '../work';
import { compileLevel } from './compile/compiled-level';
import { MoveClassifier } from './decide/move-classifier';
import type { Reason } from './explain/reason';
import { regionAround } from './region';
import type { FlightUnsolvable, Hint } from './results';
import { decideFlight } from './solve';
import { reasonFor } from './words/reason-for';

const OUT_OF_BUDGET: Hint = { kind: 'out-of-budget' };

/** Finding a trap's reason reads the whole board, so a large one has only a few traps compared. */
const PIECES_TO_ARGUE = 20_000;

interface Asked {
  readonly state: FlightState | undefined;
  /** The moves that led to `state`, if they are known. */
  readonly moves: readonly number[] | undefined;
  readonly budget: number | undefined;
}

export function flightHint(level: FlightLevel, asked: Asked, rung: Rung): Hint {
  const { state = initialState(level), moves = [], budget } = asked;
  if (isWon(state)) return { kind: 'won' };
  const { solution: now, live } = finish(decideFlight(level, { state, budget }, reasonFor));
  if (now.verdict === 'out-of-budget') return OUT_OF_BUDGET;
  if (now.verdict === 'unsolvable') return moveThatLost(level, moves, now, budget);
  if (rung === 1) return { kind: 'winnable' };
  if (rung === 3) return { kind: 'safe', move: now.moves[0] };

  const classified = live?.search
    ? finish(new MoveClassifier(live.search, live.meter).classify())
    : { fatal: [] };
  if (!live || !classified) return OUT_OF_BUDGET;
  const { pieces } = live.compiled.model;
  const traps = classified.fatal
    .slice(0, Math.ceil(PIECES_TO_ARGUE / pieces.length))
    .map((piece) => {
      const move = pieces[piece].arrow;
      const after = finish(compileLevel(level, tap(level, state, move).state));
      return { move, ...reasonOf({ reason: after && reasonFor(after) }) };
    });
  // The trap with the shortest reason teaches the most.
  const length = ({ reason }: { reason?: Reason }) =>
    reason?.arrows.length ?? level.arrows.length + 1;
  const [trap] = traps.sort((a, b) => length(a) - length(b));
  if (trap) return { kind: 'avoid', ...trap };
  return { kind: 'no-trap', region: regionAround(state, now.moves[0]) };
}

function reasonOf({ reason }: { readonly reason?: Reason }): { reason?: Reason } {
  return reason ? { reason } : {};
}

/** A lost game stays lost, so the first lost position is found by halving. */
function moveThatLost(
  level: FlightLevel,
  moves: readonly number[],
  now: FlightUnsolvable,
  budget: number | undefined,
): Hint {
  let lastLive = -1;
  let firstLost = moves.length;
  let loss = now;
  let spent = now.visited;
  while (firstLost - lastLive > 1) {
    const middle = (firstLost + lastLive) >> 1;
    const { state } = Game.replay(level, moves.slice(0, middle));
    const then = finish(
      decideFlight(level, { state, budget: budget && budget - spent }, reasonFor),
    ).solution;
    spent += then.visited;
    if (then.verdict === 'out-of-budget') return OUT_OF_BUDGET;
    if (then.verdict === 'solvable') lastLive = middle;
    else {
      firstLost = middle;
      loss = then;
    }
  }
  if (firstLost === 0) return { kind: 'unsolvable', ...reasonOf(loss) };
  return { kind: 'lost', index: lastLive, move: moves[lastLive], ...reasonOf(loss) };
}
