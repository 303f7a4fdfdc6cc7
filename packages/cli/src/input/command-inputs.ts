import type { Command } from 'commander';
import type { Terminal } from '../terminal/terminal';
import { ADAPTER_ADVICE, type Adapter, loadAdapter } from './adapter';
import { doubtsAbout } from './doubts';
import type { InputFlags } from './flags';
import { describePlace, type Input } from './input';
import { readInputs } from './read-inputs';

/**
 * The levels that a command was given, read as its flags say. A doubt about one is a warning, given
 * once in a run, or under `--strict` the level's fault.
 */
export async function* inputsOf(command: Command, terminal: Terminal): AsyncGenerator<Input> {
  if (command.args.length === 0 && terminal.streams.stdin.isTTY) {
    command.error('error: name a file or a share code, or - to read standard input');
  }
  const { cells, head, yUp, strict } = command.opts<InputFlags>();
  const options = { cells, head, yUp, adapter: await adapterOf(command) };
  const told = new Set<string>();
  const sources = command.args.length > 0 ? command.args : ['-'];
  for await (const input of readInputs(sources, options, terminal)) {
    const doubts = input.level ? doubtsAbout(input) : [];
    if (strict && doubts.length > 0) {
      const { file, line, nth } = input;
      const message = `refused by --strict: ${doubts.map((doubt) => doubt.message).join('; ')}`;
      yield { file, line, nth, id: input.level?.id, error: { code: doubts[0].code, message } };
      continue;
    }
    const news = doubts.filter(({ topic }) => !told.has(topic) && told.add(topic));
    await terminal.warn(news.map(({ message }) => `${describePlace(input)}: warning: ${message}`));
    yield input.level ? { ...input, doubts: news.map(({ message }) => message) } : input;
    if (isForeign(input) && !options.adapter && !told.has(ADAPTER_ADVICE)) {
      told.add(ADAPTER_ADVICE);
      await terminal.warn([`${input.file}: note: ${ADAPTER_ADVICE}`]);
    }
  }
}

/** JSON with neither of the two fields that make a level. */
function isForeign({ error }: Input): boolean {
  const lacks = (field: string) =>
    error?.problems?.some(({ code, path }) => code === 'bad-type' && path === field) === true;
  return lacks('terrain') && lacks('arrows');
}

async function adapterOf(command: Command): Promise<Adapter | undefined> {
  const { adapter } = command.opts<InputFlags>();
  if (adapter === undefined) return undefined;
  return loadAdapter(adapter).catch((error) =>
    command.error(`error: cannot load the adapter ${adapter}: ${error?.message ?? error}`),
  );
}
