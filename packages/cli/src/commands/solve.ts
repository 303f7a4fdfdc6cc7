import type { Level } from '@arrow-exodus/core';
import { type DialSolution, type FlightSolution, solveAsync } from '@arrow-exodus/solver';
import type { Command } from 'commander';
import { type Answer, answerEach, levelCommand, type Question } from '../answers/level-command';
import { examples } from '../flags/examples';
import { budgetOption } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { reportLine } from '../text/moves';
import { describeUnsolved, exitCodeOf } from '../text/verdict';
import { counted } from '../text/wording';

interface SolveFlags {
  readonly budget?: number;
  readonly shortest?: boolean;
}

export function solveCommand(terminal: Terminal): Command {
  return levelCommand('solve')
    .summary('say whether each level can be won, and how')
    .description(
      'Say whether each level can be won, and how. A move is the index of an arrow or piece, ' +
        'from 0, or a turn of the dial. A dial line has the fewest turns. With steppers or ' +
        'sliders, the line may be longer than it need be, unless you ask for --shortest.',
    )
    .option('--shortest', 'find a win with the fewest moves, and prove it (minMoves in JSON)')
    .addOption(budgetOption())
    .addHelpText('after', examples('solve level.json', 'solve pack.jsonl --shortest --json'))
    .action((_, { budget, shortest }: SolveFlags, command) =>
      answerEach(command, terminal, (question) => answer(question, { budget, shortest })),
    );
}

async function answer({ level, heading, watch }: Question, flags: SolveFlags): Promise<Answer> {
  const solution = await watch((watching) => solveAsync(level, { ...flags, ...watching }));
  const report = () => [
    `${heading}: ${describeSolution(solution, level)}`,
    ...('moves' in solution && solution.moves ? reportLine(level, solution.moves) : []),
  ];
  return { json: { name: level.name, ...solution }, report, exitCode: exitCodeOf(solution) };
}

/** It says "solvable in N moves" only when no win is shorter. */
function describeSolution(solution: FlightSolution | DialSolution, level: Level): string {
  if ('lowerBound' in solution && solution.moves) {
    const range = `${solution.lowerBound} to ${solution.moves.length}`;
    return `solvable, and the fewest moves are from ${range}: ${describeUnsolved(solution)}`;
  }
  if (!solution.solvable) return describeUnsolved(solution);
  const moves = counted(solution.moves.length, 'move');
  if ('minTurns' in solution)
    return `solvable in ${moves}, ${counted(solution.minTurns, 'turn')} among them`;
  if (solution.minMoves !== undefined) return `solvable in ${moves}, and no fewer`;
  const winsDiffer =
    level.rules === 'flight' && level.arrows.some(({ steps, slide }) => steps || slide);
  return winsDiffer
    ? `solvable. This line takes ${moves}; --shortest finds the fewest`
    : `solvable in ${moves}`;
}
