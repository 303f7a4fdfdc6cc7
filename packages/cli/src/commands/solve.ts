import type { Level } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import type { Command } from 'commander';
import { examples } from '../examples';
import { type Answer, answerEach, levelCommand } from '../level-command';
import { budgetOption } from '../option-values';
import { describeMoves } from '../reports/moves';
import { describeUnsolved, exitCodeOf } from '../reports/verdict';
import { counted, title } from '../reports/wording';
import type { Terminal } from '../terminal';

/** Longer lines are given by index alone. */
const MOST_MOVES_SPELT_OUT = 40;

export function solveCommand(terminal: Terminal): Command {
  return levelCommand('solve')
    .summary('say whether each level can be won, and how')
    .description(
      'Say whether each level can be won, and how. A move is the index of an arrow or piece, ' +
        'from 0, or a turn of the dial. A dial line has the fewest turns.',
    )
    .addOption(budgetOption())
    .addHelpText('after', examples('solve level.json', 'solve pack.jsonl --json'))
    .action((_, { budget }: { budget?: number }, command) =>
      answerEach(command, terminal, (level, place) => answer(level, title(level, place), budget)),
    );
}

function answer(level: Level, heading: string, budget: number | undefined): Answer {
  const solution = solve(level, { budget });
  const report = () => {
    if (!solution.solvable) return [`${heading}: ${describeUnsolved(solution)}`];
    const { moves } = solution;
    const turns =
      'minTurns' in solution ? `, ${counted(solution.minTurns, 'turn')} among them` : '';
    const isSpeltOut = level.rules === 'flight' && moves.length <= MOST_MOVES_SPELT_OUT;
    const steps = isSpeltOut ? describeMoves(level, moves as number[]) : [];
    return [
      `${heading}: solvable in ${counted(moves.length, 'move')}${turns}`,
      `  moves: ${moves.join(',')}`,
      ...steps.map((step, i) => `${String(i + 1).padStart(4)}. ${step}`),
    ];
  };
  return { json: { name: level.name, ...solution }, report, exitCode: exitCodeOf(solution) };
}
