import { type FlightLevel, type FlightState, Game, initialState, isWon } from '@arrow-exodus/core';
import type { Rung } from '../verdict';
import { Judge } from './judge';
import type { Reason } from './reasons/reason';
import { regionAround } from './region';
import type { FlightUnsolvable, Hint } from './results';

const OUT_OF_BUDGET: Hint = { kind: 'out-of-budget' };

interface Asked {
  readonly state: FlightState | undefined;
  /** The moves that led to `state`, if they are known. */
  readonly moves: readonly number[] | undefined;
  readonly budget: number | undefined;
}

export function flightHint(level: FlightLevel, asked: Asked, rung: Rung): Hint {
  const { state = initialState(level), moves = [], budget } = asked;
  if (isWon(state)) return { kind: 'won' };
  const judge = new Judge(level, budget);
  const now = judge.solve(state);
  if (now.verdict === 'out-of-budget') return OUT_OF_BUDGET;
  if (now.verdict === 'unsolvable') return moveThatLost(level, moves, now, judge);
  if (rung === 1) return { kind: 'winnable' };
  if (rung === 3) return { kind: 'safe', move: now.moves[0] };

  const judged = judge.movesFrom(state);
  if (!judged) return OUT_OF_BUDGET;
  const traps = judged.flatMap(({ move, after }) =>
    after?.verdict === 'unsolvable' ? [{ move, ...reasonOf(after) }] : [],
  );
  // The trap with the shortest reason teaches the most.
  const length = ({ reason }: { reason?: Reason }) =>
    reason?.arrows.length ?? level.arrows.length + 1;
  const [trap] = traps.sort((a, b) => length(a) - length(b));
  if (trap) return { kind: 'avoid', ...trap };
  return { kind: 'no-trap', region: regionAround(state, now.moves[0]) };
}

function reasonOf({ reason }: FlightUnsolvable): { reason?: Reason } {
  return reason ? { reason } : {};
}

/** A lost game stays lost, so the first lost position is found by halving. */
function moveThatLost(
  level: FlightLevel,
  moves: readonly number[],
  now: FlightUnsolvable,
  judge: Judge,
): Hint {
  let lastLive = -1;
  let firstLost = moves.length;
  let loss = now;
  while (firstLost - lastLive > 1) {
    const middle = (firstLost + lastLive) >> 1;
    const then = judge.solve(Game.replay(level, moves.slice(0, middle)).state);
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
