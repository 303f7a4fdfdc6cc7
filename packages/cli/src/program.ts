import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { analyzeCommand } from './commands/analyze';
import { buildCommand } from './commands/build';
import { campaignCommand } from './commands/campaign';
import { decodeCommand, encodeCommand } from './commands/convert';
import { explainCommand } from './commands/explain';
import { exportCommand } from './commands/export';
import { generateCommand } from './commands/generate';
import { initCommand } from './commands/init';
import { reportCommand } from './commands/report';
import { showCommand } from './commands/show';
import { solveCommand } from './commands/solve';
import { sortCommand } from './commands/sort';
import { trapsCommand } from './commands/traps';
import { verifyCommand } from './commands/verify';
import { examples } from './flags/examples';
import { gatherLists } from './flags/lists';
import { applyPlanDefaults } from './plan/defaults';
import { EXIT, type ExitCode } from './terminal/exit-code';
import { checkFlagValues } from './terminal/flag-values';
import { printable } from './terminal/printable';
import type { Terminal } from './terminal/terminal';
import { Interruption } from './terminal/watch';

const COMMANDS = [
  solveCommand,
  trapsCommand,
  analyzeCommand,
  explainCommand,
  verifyCommand,
  reportCommand,
  sortCommand,
  exportCommand,
  showCommand,
  encodeCommand,
  decodeCommand,
  generateCommand,
  initCommand,
  buildCommand,
  campaignCommand,
];

const EXIT_CODES = `
Exit codes:
    0  every level got its answer
    1  verify: a level failed; generate, build: a level was not made or is unsound
    2  bad input or options
    3  a search ran out of budget
  130  stopped by Ctrl+C`;

/** Runs one command line, given without the program's name. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  const program = buildProgram(terminal);
  try {
    checkFlagValues(program, args);
    await program.parseAsync(gatherLists(program, args), { from: 'user' });
  } catch (error) {
    if (error instanceof Interruption) {
      terminal.record(EXIT.interrupted);
      await terminal.warn([error.message]);
    } else if (/^bad-(option|plan)$/.test(Object(error).code)) {
      terminal.record(EXIT.badInput);
      await terminal.warn([`error: ${(error as Error).message}`]);
    } else if (!(error instanceof CommanderError)) throw error;
    else if (error.exitCode !== 0) terminal.record(EXIT.badInput);
  } finally {
    terminal.progress.stop();
  }
  return terminal.exitCode;
}

export function buildProgram(terminal: Terminal): Command {
  const { stdout, stderr } = terminal.streams;
  const program = new Command('arrow-exodus')
    .description('Solve, measure, verify, convert and generate tap-an-arrow puzzles.')
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => {
        terminal.progress.erase();
        stderr.write(text);
      },
      // These messages repeat what was typed.
      outputError: (text, write) => write(text.split('\n').map(printable).join('\n')),
    })
    .showHelpAfterError('(add --help for the options and examples)')
    .addHelpText(
      'after',
      examples(
        'solve AEX1:WlaNbXTTtlRSe3MpAyN7e5ABayPpx',
        'analyze pack.jsonl --json',
        'verify levels/*.json --fresh-share 0.3..',
        'report pack.jsonl --out report.html',
        'generate --chapter 5 --seed 1 --count 10 --json > pack.jsonl',
        'init assets/levels',
        'build',
      ),
    )
    .addHelpText('after', EXIT_CODES)
    .hook('preAction', (_, command) => applyPlanDefaults(command, terminal));
  for (const makeCommand of COMMANDS) {
    program.addCommand(makeCommand(terminal).copyInheritedSettings(program));
  }
  return program;
}
