import type { Command } from 'commander';
import { causesOf, type Question, questionOf, reportFault } from '../answers/level-command';
import { inputsOf } from '../input/command-inputs';
import { describePlace, type Place } from '../input/input';
import { outFiles } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';

/** Something said of a place in the input. */
export interface Remark {
  readonly where: string;
  readonly messages: readonly string[];
}

/** All the input at once, for a command that speaks of the whole. */
export interface Pack {
  readonly files: ReadonlySet<string>;
  readonly questions: readonly Question[];
  /** Where each input is, in the order of reading, whether it is a level or not. */
  readonly places: readonly Place[];
  /** What was no level. It has been reported already. */
  readonly unread: readonly Remark[];
}

export async function readPack(command: Command, terminal: Terminal): Promise<Pack> {
  const pack = {
    files: new Set<string>(),
    questions: [] as Question[],
    places: [] as Place[],
    unread: [] as Remark[],
  };
  for await (const input of inputsOf(command, terminal)) {
    const where = describePlace(input);
    pack.files.add(input.file);
    if (input.level) {
      const question = questionOf(input, command, terminal);
      pack.questions.push(question);
      pack.places.push(question.place);
    } else {
      pack.places.push(input);
      pack.unread.push({ where, messages: causesOf(input.error) });
      await reportFault(input.error, input, terminal);
    }
  }
  return pack;
}

/** Prints lines, or writes them to the file of `--out`. */
export async function outputOf(command: Command, { files }: Pack, terminal: Terminal) {
  const { out } = command.opts<{ out?: string }>();
  if (out === undefined || out === '-') return (lines: readonly string[]) => terminal.print(lines);
  const write = await outFiles(command, terminal, [out], { inputs: files });
  return (lines: readonly string[]) => write([lines.map((line) => `${line}\n`).join('')]);
}
