import { type FlightLevel, stateAfter, tap } from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import { type OutOfBudget, outOfBudget } from '../verdict';
import { type CompiledLevel, compileLevel } from './compile/compiled-level';
import type { StartOrder } from './decide/topological-pass';
import type { LastMove, Reason } from './explain/reason';
import type { FlightUnsolvable } from './results';

/** Says why a level is lost, if it can with no search. */
export type Explain = (compiled: CompiledLevel) => Reason | undefined;

/** The same for a level that the move `fatal` has just lost. */
export type ExplainMove = (compiled: CompiledLevel, fatal: () => LastMove) => Reason | undefined;

/** Below this many pieces, a search costs little more than the reason that might spare it. */
const FEW_PIECES = 20;

const isExplainedFirst = ({ model, isMonotone }: CompiledLevel) =>
  !isMonotone && model.pieces.length >= FEW_PIECES;

/** The verdict, if the level can be proved lost before any search. */
export function lostBeforeSearch(
  compiled: CompiledLevel,
  start: StartOrder | undefined,
  explain: Explain | undefined,
): FlightUnsolvable | undefined {
  const reason = start?.isLost || isExplainedFirst(compiled) ? explain?.(compiled) : undefined;
  return start?.isLost || reason ? unsolvable(1, reason) : undefined;
}

/** The verdict when a search found no win. If it ran out of budget, a reason may yet decide. */
export function lostAfterSearch(
  compiled: CompiledLevel,
  { visited, isComplete }: { readonly visited: number; readonly isComplete: boolean },
  explain: Explain | undefined,
): FlightUnsolvable | OutOfBudget {
  const reason = isExplainedFirst(compiled) ? undefined : explain?.(compiled);
  return isComplete || reason ? unsolvable(visited, reason) : outOfBudget(visited);
}

/** The last of some moves, if there are any. The moves before it are replayed only when it is asked for. */
export function lastMoveOf(
  level: FlightLevel,
  moves: readonly number[],
): (() => LastMove) | undefined {
  const earlier = [...moves];
  const move = earlier.pop();
  return move === undefined ? undefined : () => ({ before: stateAfter(level, earlier), move });
}

/** The `reason` that holds just after a fatal move, as a field to spread into a result. */
export function* reasonAfter(
  level: FlightLevel,
  fatal: LastMove,
  explain: ExplainMove | undefined,
): Task<{ reason?: Reason }> {
  if (!explain) return {};
  const after = yield* compileLevel(level, tap(level, fatal.before, fatal.move).state);
  const reason = after && explain(after, () => fatal);
  return reason ? { reason } : {};
}

function unsolvable(visited: number, reason: Reason | undefined): FlightUnsolvable {
  return { verdict: 'unsolvable', solvable: false, ...(reason && { reason }), visited };
}
