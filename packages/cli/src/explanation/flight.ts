import type { FlightLevel } from '@arrow-exodus/core';
import { type Hint, hint, type Reason, reviewLine } from '@arrow-exodus/solver';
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
  const outcome = hint(level, { moves, budget });
  if (outcome.kind !== 'lost') {
    return {
      json: { name: level.name, ...outcome },
      report: () => [
        `${heading}: ${describeOutcome(outcome, moves.length)}`,
        ...(outcome.kind === 'unsolvable' ? describeReason(outcome.reason) : []),
      ],
      exitCode: outcome.kind === 'out-of-budget' ? EXIT.outOfBudget : EXIT.ok,
    };
  }
  const { index, reason } = outcome;
  const before = moves.slice(0, index);
  const safe = reviewLine(level, { moves: before, budget })?.at(-1)?.safe;
  const describeNext = (move: number) => describeMoves(level, [...before, move])[index];
  const report = () => [
    `${heading}: move ${index + 1} lost the game: ${describeNext(outcome.move)}`,
    ...describeReason(reason),
    ...(safe ? [`  Safe instead: ${safe.map(describeNext).join('; ')}.`] : []),
  ];
  return { json: { name: level.name, ...outcome, safe }, report };
}

function describeOutcome(outcome: Hint, movesMade: number): string {
  if (outcome.kind === 'won') return `won in ${counted(movesMade, 'move')}`;
  if (outcome.kind === 'out-of-budget') return `out of budget; ${RAISE_BUDGET}`;
  if (outcome.kind !== 'unsolvable') return `still winnable after ${counted(movesMade, 'move')}`;
  return 'unsolvable from the start';
}

/** The reason in a sentence, and then step by step, with each step's parts under it. */
function describeReason(reason: Reason | undefined): string[] {
  if (!reason) return [`  ${NO_SHORT_REASON}`];
  const steps = reason.steps.length > 1 ? reason.steps : [];
  const lines = steps.flatMap(({ sentence, parts = [] }, i) => [
    `    ${i + 1}. ${sentence}`,
    ...parts.map((part, k) => `       ${i + 1}.${k + 1} ${part.sentence}`),
  ]);
  return [`  ${reason.sentence}`, ...lines];
}
