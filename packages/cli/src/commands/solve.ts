import { solveAsync } from '@arrow-exodus/solver';
import type { Command } from 'commander';
import { type Answer, answerEach, levelCommand, type Question } from '../answers/level-command';
import { examples } from '../flags/examples';
import { budgetOption } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { reportLine } from '../text/moves';
import { describeUnsolved, exitCodeOf } from '../text/verdict';
import { counted } from '../text/wording';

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
      answerEach(command, terminal, (question) => answer(question, budget)),
    );
}

async function answer({ level, heading, watch }: Question, budget?: number): Promise<Answer> {
  const solution = await watch((watching) => solveAsync(level, { budget, ...watching }));
  const report = () => {
    if (!solution.solvable) return [`${heading}: ${describeUnsolved(solution)}`];
    const { moves } = solution;
    const turns =
      'minTurns' in solution ? `, ${counted(solution.minTurns, 'turn')} among them` : '';
    return [
      `${heading}: solvable in ${counted(moves.length, 'move')}${turns}`,
      ...reportLine(level, moves),
    ];
  };
  return { json: { name: level.name, ...solution }, report, exitCode: exitCodeOf(solution) };
}
