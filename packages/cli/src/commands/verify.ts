import type { Command, Option } from 'commander';
import { answerEach, levelCommand } from '../answers/level-command';
import { examples } from '../flags/examples';
import { type RequirementFlag, requirementFlags, requirementsFrom } from '../flags/requirements';
import { type SamplingFlags, samplingOptions } from '../flags/sampling';
import { budgetOption } from '../flags/values';
import type { InputFlags } from '../input/flags';
import { EXIT } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { counted, figure } from '../text/wording';
import { Inspector } from '../verification/inspector';
import { isMoveLimitTyped, moveLimitOption } from '../verification/move-limit';

interface VerifyFlags extends SamplingFlags, InputFlags {
  readonly budget?: number;
  readonly json?: boolean;
  readonly strict?: boolean;
  readonly estimate?: boolean;
  /** False when they are forbidden. */
  readonly duplicates: boolean;
}

export function verifyCommand(terminal: Terminal): Command {
  const bounds = requirementFlags();
  const command = levelCommand('verify')
    .summary('fail if a level is unsolvable or misses a requirement')
    .description(
      'A check for CI: exit 1 and name each level that is unsolvable, misses a requirement or ' +
        'has the id of another board. ' +
        'A level that runs out of budget does not pass. A band is 0.3..0.5, 0.3.. or ..0.5, ' +
        'ends included, or one whole number. A requirement that applies to no level fails the run.',
    )
    .option('--no-duplicates', 'no board may repeat another, even turned or flipped')
    .addOption(moveLimitOption())
    .addOption(budgetOption())
    .option(
      '--estimate',
      'judge on an estimate where need be; --decoys and --search-effort imply it',
    )
    .addHelpText(
      'after',
      examples(
        'verify levels --strict --no-traps --no-duplicates',
        'verify pack.jsonl --fresh-share 0.3..0.6 --veto-bots peel,scan --no-idle-parts',
        'verify dense.jsonl --decoys 1..20',
        'verify levels --move-limit maxMoves',
        'verify dial.jsonl --min-turns 3.. --fair',
      ),
    )
    .action(() => verify(command, bounds, terminal));
  for (const option of samplingOptions()) command.addOption(option);
  const strict = command.options.find(({ long }) => long === '--strict') as Option;
  strict.hideHelp(false).helpGroup('Options:').description =
    'fail a level that there is a warning about';
  for (const { option, rules } of bounds) {
    command.addOption(option.helpGroup(`Requirements for ${rules} levels:`));
  }
  return command;
}

async function verify(
  command: Command,
  bounds: RequirementFlag[],
  terminal: Terminal,
): Promise<void> {
  const {
    budget,
    json,
    strict = false,
    duplicates,
    games,
    seed,
    estimate,
    ownBody,
    moveLimit,
  } = command.opts<VerifyFlags>();
  const gates = requirementsFrom(bounds, command.opts());
  const inspector = new Inspector({
    gates,
    budget,
    estimate: (estimate || 'searchEffort' in gates || 'decoys' in gates) && { games, seed },
    noDuplicates: !duplicates,
    strict,
    ownBody,
    moveLimit,
  });
  terminal.mustFinish = true;
  await answerEach(command, terminal, (question) => inspector.inspect(question));

  const { checked, passed, estimated, limited, rulesMet } = inspector;
  const isPartial = terminal.exitCode === EXIT.badInput;
  for (const { gate, rules, option } of bounds) {
    if (!(gate in gates) || rulesMet.has(rules) || checked === 0) continue;
    await terminal.warn([`${option.long} checked nothing, because no level is a ${rules} level`]);
    terminal.record(EXIT.failed);
  }
  if (isMoveLimitTyped(command) && limited === 0 && checked > 0) {
    await terminal.warn([
      `--move-limit checked nothing, because no level has a limit in ${moveLimit}`,
    ]);
    terminal.record(EXIT.failed);
  }
  if (json || checked === 0) return;
  const unread = isPartial ? ', but some input could not be read' : '';
  await terminal.print([
    `${figure(passed)} of ${counted(checked, 'level')} passed${unread}.`,
    ...(limited > 0 && limited < checked
      ? [`${counted(checked - limited, 'level')} had no move limit.`]
      : []),
    ...(estimated > 0
      ? [`${counted(estimated, 'level')} had a band judged on an estimate, by its 95% interval.`]
      : []),
  ]);
}
