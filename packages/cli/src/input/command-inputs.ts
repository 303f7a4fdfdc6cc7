import { type LevelEntry, ReadingCheck } from '@arrow-exodus/codec';
import type { Command } from 'commander';
import type { Terminal } from '../terminal/terminal';
import { type AdapterModule, loadAdapter, passingOurFormats } from './adapter';
import { type InputFlags, inFlagTerms, pathFlagsOf, pathOptionsOf } from './flags';
import type { Input } from './input';
import { commandAnswering, describeQuestions, type Waiting } from './questions';
import { type ReadOptions, readFile, readInputs } from './read-inputs';

/**
 * The levels that a command was given, read as its flags say. A level that was not fully understood
 * comes as a fault, and one message at the end asks about all such levels.
 */
export async function* inputsOf(command: Command, terminal: Terminal): AsyncGenerator<Input> {
  if (command.args.length === 0 && terminal.streams.stdin.isTTY) {
    command.error('error: name a file or a share code, or - to read standard input');
  }
  const options = await readOptionsOf(command);
  const sources = command.args.length > 0 ? command.args : ['-'];
  const check = new ReadingCheck(pathOptionsOf(options));
  const waiting: Waiting = { count: 0, filesToSkip: [] };
  for (const inputs of [faultsOfSample(command), readInputs(sources, options, terminal)]) {
    for await (const input of inputs) {
      if (input.error?.exclude) waiting.filesToSkip.push(input.error.exclude);
      if (!check.add(input as LevelEntry)) {
        yield input;
        continue;
      }
      waiting.count++;
      waiting.first ??= input;
      if (input.error?.code === 'contradicted-options') waiting.contradicted ??= input;
      yield asQuestion(input);
    }
  }

  const questions = check.questions();
  const winning = !questions && check.winningOptions();
  if (questions) {
    const lines = describeQuestions(questions, waiting);
    const isOtherRun = `${pathFlagsOf(questions.proposed)}` !== `${pathFlagsOf(options)}`;
    if (isOtherRun) {
      const retry = await commandAnswering(questions, waiting, command);
      const action = sources.includes('-') ? 'pipe the levels into' : 'run';
      lines.push(`If this is right for your game, ${action}:`, `  ${retry}`);
    }
    await terminal.warn(lines);
  } else if (winning) {
    const { cells, head, yUp } = winning;
    const order = pathFlagsOf({ cells, head, yUp }).join(' ');
    const flags = [order, options.yUp && !yUp && 'no --y-up'].filter(Boolean).join(' and ');
    await terminal.warn([`note: no level can be won as it was read, but all can with ${flags}`]);
  }
}

/** How a command's flags say to read files, with its adapter loaded. */
export async function readOptionsOf(command: Command): Promise<ReadOptions> {
  const flags = command.opts<InputFlags>();
  const { read, write } = await adapterOf(command);
  const adapter = read && write && command.name() === 'export' ? passingOurFormats(read) : read;
  return { ...pathOptionsOf(flags), exclude: flags.exclude, adapter };
}

/** What keeps the sample of `export --like` from being read. Its unknown fields do not. */
async function* faultsOfSample(command: Command): AsyncGenerator<Input> {
  const { like, ...flags } = command.opts<InputFlags & { like?: string }>();
  if (like === undefined) return;
  for await (const input of readFile(like, pathOptionsOf(flags))) {
    if (input.error) yield { ...input, ignored: undefined };
  }
}

function asQuestion({ level, error, ...input }: Input): Input {
  const names = input.ignored?.map(({ field }) => JSON.stringify(field)).join(', ');
  const { code, message } = error ?? {
    code: 'unknown-field',
    message: `it has unknown fields, which may be rules: ${names}. If they are not, name them in --ignore-fields`,
  };
  return {
    ...input,
    id: level?.id,
    error: { code, message: inFlagTerms(message), isQuestion: true },
  };
}

export async function adapterOf(command: Command): Promise<AdapterModule> {
  const { adapter } = command.opts<InputFlags>();
  if (adapter === undefined) return {};
  return loadAdapter(adapter).catch((error) =>
    command.error(`error: cannot load the adapter ${adapter}: ${error?.message ?? error}`),
  );
}
