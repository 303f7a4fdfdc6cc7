import type { Command } from 'commander';
import { type AnalyzeFlags, analyzeDial, analyzeFlight } from '../answers/analysis';
import { answerEach, levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { samplingOptions } from '../flags/sampling';
import { budgetOption } from '../flags/values';
import type { Terminal } from '../terminal/terminal';

export function analyzeCommand(terminal: Terminal): Command {
  const command = levelCommand('analyze')
    .summary('measure how hard each level is')
    .description(
      'Measure how hard each level is, exactly. Small flight levels also get the extras: ' +
        'explainedShare, trapDepth, profile and idleParts.',
    )
    .option('--extras', 'work out the extras for large levels too')
    .option('--no-extras', 'never work out the extras')
    .option('--reasoner', 'add grade and reasonerWin: how much reasoning a win takes')
    .addOption(budgetOption())
    .option('--estimate', 'add decoys, and estimates of the measures that are too large to count')
    .addHelpText(
      'after',
      examples(
        'analyze level.txt --reasoner',
        'analyze dense.jsonl --estimate',
        'analyze pack.jsonl --json --no-extras',
      ),
    )
    .action((_, flags: AnalyzeFlags) =>
      answerEach(command, terminal, ({ level, ...rest }) =>
        level.rules === 'dial'
          ? analyzeDial(level, rest, flags)
          : analyzeFlight(level, rest, flags),
      ),
    );
  for (const option of samplingOptions()) command.addOption(option.implies({ estimate: true }));
  return command;
}
