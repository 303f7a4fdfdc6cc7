import type {
  DialUnsolvable,
  FlightUnsolvable,
  Interlock,
  OutOfBudget,
  Reason,
} from '@arrow-exodus/solver';
import { EXIT, type ExitCode } from '../terminal/exit-code';
import { counted } from './wording';

export const RAISE_BUDGET = 'raise --budget to find out';

export const NO_SHORT_REASON = 'No short argument shows it, but every line from there fails.';

/** The verdict on a level that was not solved, and its grounds. */
export function describeUnsolved(result: FlightUnsolvable | DialUnsolvable | OutOfBudget): string {
  const positions = counted(result.visited, 'position');
  if (result.verdict === 'out-of-budget') {
    if (result.visited === 0) return 'out of budget: its routes would not fit in memory';
    return `out of budget after ${positions}; ${RAISE_BUDGET}`;
  }
  if (result.reason) return `unsolvable. ${describeReason(result.reason)}`;
  return `unsolvable. Every line fails (${positions} searched).`;
}

export function describeReason(reason: Reason | Interlock): string {
  if (reason.kind !== 'interlock') return reason.sentence;
  return `Pieces ${reason.pieces.join(', ')} lock each other at every orientation.`;
}

/** "Unsolvable" is an answer like any other; only a search that gave none is singled out. */
export function exitCodeOf({ verdict }: { readonly verdict: string }): ExitCode {
  return verdict === 'out-of-budget' ? EXIT.outOfBudget : EXIT.ok;
}
