import type { FlightLevel } from '@arrow-exodus/core';
import { type Hint, hint, reviewLine } from '@arrow-exodus/solver';
import type { Answer } from '../answers/level-command';
import { EXIT } from '../terminal/exit-code';
import { describeMoves } from '../text/moves';
import { NO_SHORT_REASON, RAISE_BUDGET } from '../text/verdict';
import { counted } from '../text/wording';

/** Whether a legal line can still win and, if not, where and why it went wrong. */
export function explainFlight(
  level: FlightLevel,
  moves: readonly number[],
  heading: string,
  budget: number | undefined,
): Answer {
  const outcome = hint(level, moves, 1, { budget });
  if (outcome.kind !== 'lost') {
    return {
      json: { name: level.name, ...outcome },
      report: () => [`${heading}: ${describeOutcome(outcome, moves.length)}`],
      exitCode: outcome.kind === 'out-of-budget' ? EXIT.outOfBudget : EXIT.ok,
    };
  }
  const { index, reason } = outcome;
  const before = moves.slice(0, index);
  const safe = reviewLine(level, before, { budget })?.at(-1)?.safe;
  const describeNext = (move: number) => describeMoves(level, [...before, move])[index];
  const report = () => [
    `${heading}: move ${index + 1} lost the game: ${describeNext(outcome.move)}`,
    `  ${reason?.sentence ?? NO_SHORT_REASON}`,
    ...(safe ? [`  Safe instead: ${safe.map(describeNext).join('; ')}.`] : []),
  ];
  return { json: { name: level.name, ...outcome, safe }, report };
}

function describeOutcome(outcome: Hint, movesMade: number): string {
  if (outcome.kind === 'won') return `won in ${counted(movesMade, 'move')}`;
  if (outcome.kind === 'out-of-budget') return `out of budget; ${RAISE_BUDGET}`;
  if (outcome.kind !== 'unsolvable') return `still winnable after ${counted(movesMade, 'move')}`;
  return `unsolvable from the start. ${outcome.reason?.sentence ?? NO_SHORT_REASON}`;
}
