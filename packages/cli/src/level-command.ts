import type { Level } from '@arrow-exodus/core';
import { Command } from 'commander';
import { EXIT, type ExitCode } from './exit-code';
import { inputsOf } from './input/command-inputs';
import { inputOptions } from './input/flags';
import { describePlace, type Fault, type Place } from './input/input';
import type { Terminal } from './terminal';

/** What a command says of one level, in both its forms. */
export interface Answer {
  readonly json: unknown;
  readonly report: () => string[];
  /** Whether blank lines part the report from others. Default: when it has several lines. */
  readonly standsApart?: boolean;
  /** Default: success. */
  readonly exitCode?: ExitCode;
}

/** Gives a fault instead when the level is valid but the question does not fit it. */
export type Answerer = (level: Level, place: Place) => Answer | { readonly error: Fault };

const PROBLEMS_LISTED = 20;

/** A command that reads levels and says something of each. */
export function levelCommand(name: string): Command {
  const command = new Command(name)
    .argument(
      '[levels...]',
      'files (JSON, grids, codes), folders, patterns, share codes, or - for stdin',
    )
    .option('--json', 'print one line of JSON for each level, in input order');
  for (const option of inputOptions()) command.addOption(option);
  return command;
}

/** Answers for every level that `command` was given. Bad input is reported and stops nothing. */
export async function answerEach(
  command: Command,
  terminal: Terminal,
  answerer: Answerer,
): Promise<void> {
  const { json } = command.opts<{ json?: boolean }>();
  let lastStoodApart: boolean | undefined;
  for await (const input of inputsOf(command, terminal)) {
    const place = { file: input.file, line: input.line, nth: input.nth };
    const answer = input.level ? answerer(input.level, place) : input;
    if ('error' in answer) {
      await reportFault(answer.error, place, terminal, json);
      continue;
    }
    terminal.record(answer.exitCode ?? EXIT.ok);
    if (json) await terminal.printJson(answer.json);
    else {
      const lines = answer.report();
      const { standsApart = lines.length > 1 } = answer;
      const needsGap = lastStoodApart !== undefined && (lastStoodApart || standsApart);
      await terminal.print(needsGap ? ['', ...lines] : lines);
      lastStoodApart = standsApart;
    }
  }
}

async function reportFault(
  { code, message, problems }: Fault,
  place: Place,
  terminal: Terminal,
  json = false,
): Promise<void> {
  terminal.record(EXIT.badInput);
  const causes = problems?.map((problem) => `${problem.path}: ${problem.message}`) ?? [message];
  const unlisted = causes.splice(PROBLEMS_LISTED).length;
  if (unlisted > 0) causes.push(`and ${unlisted} more`);
  await terminal.warn(causes.map((cause) => `${describePlace(place)}: ${cause}`));
  // The line keeps each later answer level with its input.
  const error = { ...place, code, message, problems };
  if (json) await terminal.printJson({ verdict: 'invalid', error });
}
