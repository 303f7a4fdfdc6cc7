import { findTrapAsync } from '@arrow-exodus/solver';
import type { Command } from 'commander';
import { type Answer, answerEach, levelCommand, type Question } from '../answers/level-command';
import { examples } from '../flags/examples';
import { budgetOption } from '../flags/values';
import type { Terminal } from '../terminal/terminal';
import { reportLine } from '../text/moves';
import { describeUnsolved, exitCodeOf, NO_SHORT_REASON } from '../text/verdict';
import { counted, figure } from '../text/wording';

export function trapsCommand(terminal: Terminal): Command {
  return levelCommand('traps')
    .summary('prove that each level can be lost, or that it cannot')
    .description(
      'Prove that each level can be lost, with a line whose last move loses it, or that it ' +
        'cannot. To fail a build on it, use verify --no-traps.',
    )
    .addOption(budgetOption())
    .addHelpText('after', examples('traps level.json', 'traps pack.jsonl --json'))
    .action(async (_, { budget, json }: { budget?: number; json?: boolean }, command) => {
      const tally = { levels: 0, losable: 0, unsolvable: 0, undecided: 0 };
      await answerEach(command, terminal, async (question) => {
        const { answer, finding } = await seek(question, budget);
        tally.levels++;
        if (finding.losable) tally.losable++;
        if (!finding.solvable) tally[finding.solvable === false ? 'unsolvable' : 'undecided']++;
        return answer;
      });
      if (json || tally.levels < 2) return;
      const counts = [
        `${figure(tally.losable)} of ${counted(tally.levels, 'level')} can be lost`,
        ...(tally.unsolvable > 0 ? [`${figure(tally.unsolvable)} cannot be won`] : []),
        ...(tally.undecided > 0 ? [`${figure(tally.undecided)} ran out of budget`] : []),
      ];
      await terminal.print(['', `${counts.join('; ')}.`]);
    });
}

async function seek({ level, heading, watch }: Question, budget?: number) {
  const finding = await watch((watching) => findTrapAsync(level, { budget, ...watching }));
  const report = () => {
    if (!finding.solvable) return [`${heading}: ${describeUnsolved(finding)}`];
    if (!finding.losable) return [`${heading}: cannot be lost`];
    return [
      `${heading}: can be lost, for example by this line of ${counted(finding.moves.length, 'move')}`,
      ...reportLine(level, finding.moves),
      `  The last move loses. ${finding.reason?.sentence ?? NO_SHORT_REASON}`,
    ];
  };
  const json = { name: level.name, ...finding };
  return { finding, answer: { json, report, exitCode: exitCodeOf(finding) } satisfies Answer };
}
