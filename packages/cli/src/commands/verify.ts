import type { Level } from '@arrow-exodus/core';
import type { Band } from '@arrow-exodus/generator';
import {
  analyze,
  type DialUnsolvable,
  type FlightUnsolvable,
  type OutOfBudget,
  solve,
} from '@arrow-exodus/solver';
import type { Command } from 'commander';
import {
  type Bounds,
  type Breach,
  boundOptions,
  dialBreaches,
  flightBreaches,
  hasBounds,
} from '../bounds';
import { examples } from '../examples';
import { EXIT, type ExitCode } from '../exit-code';
import { answerEach, levelCommand } from '../level-command';
import { budgetOption } from '../option-values';
import { describeUnsolved } from '../reports/verdict';
import { counted, figure, title } from '../reports/wording';
import type { Terminal } from '../terminal';

type VerifyFlags = Bounds & {
  readonly budget?: number;
  readonly json?: boolean;
  readonly meanWidth?: Band;
};

interface Finding {
  readonly verdict: 'solvable' | 'unsolvable' | 'out-of-budget';
  readonly breaches: readonly Breach[];
}

export function verifyCommand(terminal: Terminal): Command {
  const command = levelCommand('verify')
    .summary('fail if a level is unsolvable or outside given bounds')
    .description(
      'A gate for CI: exit 1 and name each level that is unsolvable or outside the bounds. ' +
        'A level that runs out of budget does not pass. A band is 0.3..0.5, 0.3.. or ..0.5, ' +
        'ends included, or one whole number.',
    )
    .addOption(budgetOption())
    .addHelpText(
      'after',
      examples(
        'verify levels/*.json',
        'verify pack.jsonl --fresh-share 0.3..0.6 --veto-bots peel,scan --no-idle-parts',
        'verify dial.jsonl --min-turns 3.. --fair',
      ),
    )
    .action((_, flags: VerifyFlags) =>
      verify(command, { ...flags, width: flags.meanWidth }, terminal),
    );
  for (const option of boundOptions()) command.addOption(option);
  return command;
}

async function verify(command: Command, flags: VerifyFlags, terminal: Terminal): Promise<void> {
  let checked = 0;
  let passed = 0;
  await answerEach(command, terminal, (level, place) => {
    const { verdict, breaches } = check(level, flags);
    const ok = breaches.length === 0;
    const solvable = verdict === 'out-of-budget' ? undefined : verdict === 'solvable';
    checked++;
    if (ok) passed++;
    return {
      json: { name: level.name, ...place, ok, verdict, solvable, breaches },
      report: () => breaches.map(({ message }) => `${title(level, place)}: ${message}`),
      standsApart: false,
      exitCode: exitCodeFor(breaches),
    };
  });
  if (flags.json) return;
  const unread = terminal.exitCode === EXIT.badInput ? ', but some input could not be read' : '';
  await terminal.print([`${figure(passed)} of ${counted(checked, 'level')} passed${unread}.`]);
}

function check(level: Level, flags: VerifyFlags): Finding {
  const { budget } = flags;
  // A solution is far cheaper than the measures.
  if (!hasBounds(flags, level.rules)) {
    const solution = solve(level, { budget });
    return solution.solvable ? { verdict: 'solvable', breaches: [] } : unsolved(solution);
  }
  if (level.rules === 'dial') {
    const analysis = analyze(level, { budget });
    if (!analysis.solvable) return unsolved(analysis);
    return { verdict: 'solvable', breaches: dialBreaches(analysis, flags) };
  }
  const extras = { explainedShare: 'explainedShare' in flags, idleParts: !flags.idleParts };
  const analysis = analyze(level, { budget, ...extras });
  if (!analysis.solvable) return unsolved(analysis);
  return { verdict: 'solvable', breaches: flightBreaches(analysis, flags) };
}

function unsolved(result: FlightUnsolvable | DialUnsolvable | OutOfBudget): Finding {
  const { verdict } = result;
  const outOfBudget = verdict === 'out-of-budget' || undefined;
  const message = describeUnsolved(result);
  return { verdict, breaches: [{ measure: 'solvable', message, outOfBudget }] };
}

function exitCodeFor(breaches: readonly Breach[]): ExitCode {
  if (breaches.length === 0) return EXIT.ok;
  return breaches.every((breach) => breach.outOfBudget) ? EXIT.outOfBudget : EXIT.failed;
}
