import { createReadStream, existsSync } from 'node:fs';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { getSystemErrorMap } from 'node:util';
import { decode, type PathOptions, streamLevels } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import type { Terminal } from '../terminal/terminal';
import { ADAPTER_ADVICE, type Adapter, adapt } from './adapter';
import { filesMatching, filesUnder, hasLevelEnding, isFolder, LEVEL_ENDINGS } from './find-files';
import type { Fault, Input } from './input';

export interface ReadOptions extends PathOptions {
  readonly adapter?: Adapter;
}

/**
 * The levels that the arguments name, in order: files, folders, patterns, share codes, and `-` for
 * standard input.
 */
export async function* readInputs(
  sources: readonly string[],
  options: ReadOptions,
  terminal: Terminal,
): AsyncGenerator<Input> {
  for (const [index, source] of sources.entries()) {
    const code = source === '-' || existsSync(source) ? undefined : readCode(source);
    if (code) yield { file: `argument ${index + 1}`, ...code };
    else if (source === '-')
      yield* readFile('stdin', () => Readable.from(terminal.readStdin()), options);
    else {
      const files = await filesOf(source, options, terminal);
      if (files.length === 0) yield noLevels(source);
      for (const file of files) yield* readFile(file, () => createReadStream(file), options);
    }
  }
}

function readCode(text: string): { level: Level } | { error: Fault } | undefined {
  try {
    return { level: decode(text) };
  } catch (thrown) {
    const error = thrown as Fault;
    return error.code === 'no-code' ? undefined : { error };
  }
}

async function filesOf(source: string, { adapter }: ReadOptions, terminal: Terminal) {
  if (!existsSync(source)) return (await filesMatching(source)) ?? [source];
  if (!isFolder(source)) return [source];
  const files = await filesUnder(source);
  const skipped = adapter ? [] : files.filter((file) => !hasLevelEnding(file));
  if (skipped.length === 0) return files;
  const more = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
  const rule = `in a folder, only ${LEVEL_ENDINGS.join(' ')} files are read`;
  await terminal.warn([`${source}: note: skipped ${skipped[0]}${more}; ${rule}`]);
  return files.filter(hasLevelEnding);
}

async function* readFile(file: string, open: () => Readable, options: ReadOptions) {
  let isEmpty = true;
  try {
    const inputs = options.adapter
      ? adapt(options.adapter, file, await buffer(open()), options)
      : readStream(file, open(), options);
    for await (const input of inputs) {
      isEmpty = false;
      yield input;
    }
    if (isEmpty) yield noLevels(file);
  } catch (thrown) {
    const { code, errno } = thrown as NodeJS.ErrnoException;
    if (errno === undefined) throw thrown;
    yield { file, error: { code: 'unreadable', message: whyUnreadable(code, errno) } };
  }
}

async function* readStream(file: string, stream: Readable, options: PathOptions) {
  let count = 0;
  let lastLine = 0;
  for await (const entry of streamLevels(stream, options)) {
    count++;
    if (entry.error?.code === 'not-text') {
      const message = `${entry.error.message}; ${ADAPTER_ADVICE}`;
      yield { file, error: { code: entry.error.code, message } };
    } else yield { file, nth: entry.line === lastLine ? count : undefined, ...entry };
    lastLine = entry.line;
  }
}

/** An empty file, folder or pattern must not pass a gate. */
function noLevels(file: string): Input {
  const message =
    existsSync(file) || file === 'stdin' ? 'there are no levels here' : 'no file matches';
  return { file, error: { code: 'no-levels', message } };
}

function whyUnreadable(code: string | undefined, errno: number): string {
  if (code === 'ENOENT' || code === 'ENAMETOOLONG') {
    return 'there is no such file, and this is no share code (one starts with AEX1:)';
  }
  return `the file cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`;
}
