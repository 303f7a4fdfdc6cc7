import { type FlightLevel, type FlightLevelJson, Game, isWon } from '@arrow-exodus/core';
import { badOption, checkBudget, parseFlight } from '../input';
import { Judge } from './judge';
import type { Reason } from './reasons/reason';
import type { FlightUnsolvable, Hint } from './results';

const OUT_OF_BUDGET: Hint = { kind: 'out-of-budget' };

/**
 * Helps a player who has made `moves` on a flight level, without listing the free arrows.
 * Rung 1 says whether it can still be won, rung 2 rules out one tempting move, and rung 3 gives
 * one safe move. Once the game is lost, every rung names the move that lost it.
 *
 * @throws `LevelError` for an invalid level, `ReplayError` for a move that cannot be made.
 */
export function hint(
  json: FlightLevelJson,
  moves: readonly number[],
  rung: 1 | 2 | 3 = 1,
  options: { readonly budget?: number } = {},
): Hint {
  if (![1, 2, 3].includes(rung)) throw badOption('rung', `expected 1, 2 or 3, found ${rung}`);
  const level = parseFlight(json, 'hint');
  const { state } = Game.replay(level, moves);
  if (isWon(state)) return { kind: 'won' };
  const judge = new Judge(level, checkBudget(options).budget);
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
  return trap ? { kind: 'avoid', ...trap } : { kind: 'no-trap' };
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
