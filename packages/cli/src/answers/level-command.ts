import { inFileTerms } from '@arrow-exodus/codec/internal';
import type { Level } from '@arrow-exodus/core';
import { Command } from 'commander';
import { inputsOf } from '../input/command-inputs';
import { inputOptions, pathOptionsOf } from '../input/flags';
import { describePlace, type Fault, type Input, type Place } from '../input/input';
import { EXIT, type ExitCode } from '../terminal/exit-code';
import type { Terminal } from '../terminal/terminal';
import { type Watch, watcher } from '../terminal/watch';
import { title } from '../text/wording';

/** What a command says of one level, in both its forms. */
export interface Answer {
  readonly json: object;
  readonly report: () => string[];
  /** Whether blank lines part the report from others. Default: when it has several lines. */
  readonly standsApart?: boolean;
  /** For standard error, in both forms. */
  readonly warnings?: readonly string[];
  /** Default: success. */
  readonly exitCode?: ExitCode;
  /** True when the report is the level itself in some format, and no message about it. */
  readonly isData?: boolean;
}

/** A level to answer for. Its searches go through `watch`. */
export interface Question {
  readonly level: Level;
  /** The JSON that it was read from, if any. */
  readonly json?: unknown;
  readonly place: Place;
  /** What a report calls the level. */
  readonly heading: string;
  /** Gives the cells and arrows in a message as the level's file has them. */
  readonly inFileTerms: (message: string) => string;
  readonly watch: Watch;
}

/** A fault takes the answer's place when the level is valid but the question does not fit it. */
type Reply = Answer | { readonly error: Fault };

export type Answerer = (question: Question) => Reply | Promise<Reply>;

const PROBLEMS_LISTED = 20;

/** A command that reads levels and says something of each. */
export function levelCommand(
  name: string,
  jsonHelp = 'print one line of JSON for each level, in input order',
): Command {
  const command = new Command(name)
    .argument(
      '[levels...]',
      'files (JSON, grids, codes), folders, patterns, share codes, or - for stdin',
    )
    .option('--json', jsonHelp);
  for (const option of inputOptions()) command.addOption(option);
  return command;
}

export function questionOf(
  { level, json, file, line, nth }: Input & { level: Level },
  command: Command,
  terminal: Terminal,
): Question {
  const place = { file, line, nth };
  const heading = title(level, place);
  const options = pathOptionsOf(command.opts());
  const reword = (text: string) => inFileTerms(text, { level, json }, options);
  return {
    level,
    json,
    place,
    heading,
    // The heading is the maker's own text.
    inFileTerms: (message) => message.split(heading).map(reword).join(heading),
    watch: watcher(terminal, heading),
  };
}

/** Answers for every level that `command` was given. Bad input is reported and stops nothing. */
export async function answerEach(
  command: Command,
  terminal: Terminal,
  answerer: Answerer,
): Promise<void> {
  const { json } = command.opts<{ json?: boolean }>();
  const advance = terminal.progress.count();
  let lastStoodApart: boolean | undefined;
  for await (const input of inputsOf(command, terminal)) {
    const { level, file, line, nth } = input;
    const id = level ? level.id : input.id;
    const question = input.level && questionOf(input, command, terminal);
    const answer = question ? await answerer(question) : { error: input.error as Fault };
    advance();
    if ('error' in answer) {
      await reportFault(answer.error, input, terminal);
      const { code, message, problems } = answer.error;
      // The line keeps each later answer level with its input.
      const error = { file, line, nth, code, message, problems };
      if (json) await terminal.printJson({ id, verdict: 'invalid', error });
      continue;
    }
    terminal.record(answer.exitCode ?? EXIT.ok);
    const reword = (lines: readonly string[]) =>
      question && !answer.isData ? lines.map(question.inFileTerms) : lines;
    await terminal.warn(reword(answer.warnings ?? []));
    if (json) await terminal.printJson('id' in answer.json ? answer.json : { id, ...answer.json });
    else {
      const lines = reword(answer.report());
      const { standsApart = lines.length > 1 } = answer;
      const needsGap = lastStoodApart !== undefined && (lastStoodApart || standsApart);
      await terminal.print(needsGap ? ['', ...lines] : lines);
      lastStoodApart = standsApart;
    }
  }
  terminal.progress.stop();
}

export function causesOf({ message, problems }: Fault): string[] {
  const causes = problems?.map((problem) => `${problem.path}: ${problem.message}`) ?? [message];
  const unlisted = causes.splice(PROBLEMS_LISTED).length;
  return unlisted > 0 ? [...causes, `and ${unlisted} more`] : causes;
}

export async function reportFault(fault: Fault, place: Place, terminal: Terminal): Promise<void> {
  terminal.record(EXIT.badInput);
  if (fault.isQuestion) return;
  await terminal.warn(causesOf(fault).map((cause) => `${describePlace(place)}: ${cause}`));
}
