import { createReadStream, existsSync } from 'node:fs';
import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { decode, type PathOptions, streamLevels } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';
import { systemMessageOf } from '../terminal/out-file';
import type { Terminal } from '../terminal/terminal';
import { type Adapter, adapt } from './adapter';
import {
  excluding,
  filesMatching,
  filesUnder,
  isBrokenLink,
  isFolder,
  LEVEL_ENDINGS,
  mayHoldLevels,
} from './find-files';
import { pathOptionsOf } from './flags';
import type { Fault, Input } from './input';

export interface ReadOptions extends PathOptions {
  readonly adapter?: Adapter;
  /** Names and patterns of files to skip. */
  readonly exclude?: readonly string[];
}

const STDIN = 'stdin';

/** The faults of something that was never meant as a level. */
const NO_LEVEL_CODES = ['not-a-level', 'not-text', 'no-code'];

/**
 * The levels that the arguments name, in order: files, folders, patterns, share codes, and `-` for
 * standard input.
 */
export async function* readInputs(
  sources: readonly string[],
  options: ReadOptions,
  terminal: Terminal,
): AsyncGenerator<Input> {
  const excluded: string[] = [];
  for (const [index, source] of sources.entries()) {
    const code = source === '-' || existsSync(source) ? undefined : readCode(source);
    if (code) yield { file: `argument ${index + 1}`, ...code };
    else if (source === '-')
      yield* readFile(STDIN, options, () => Readable.from(terminal.readStdin()));
    else if (excluding(options.exclude ?? [])(source)) excluded.push(source);
    else {
      const files = await filesOf(source, options, terminal);
      const cause = existsSync(source) ? 'there are no levels here' : 'no file matches';
      if (files.length === 0) yield noFiles(source, cause);
      for (const file of files) yield* readFile(file, options);
    }
  }
  if (excluded.length === sources.length) yield noFiles(sources[0], '--exclude leaves no file');
}

/** An empty folder or pattern must not pass a check. */
function noFiles(file: string, message: string): Input {
  return { file, error: { code: 'no-levels', message } };
}

function readCode(text: string): { level: Level } | { error: Fault } | undefined {
  try {
    return { level: decode(text) };
  } catch (thrown) {
    const error = thrown as Fault;
    return error.code === 'no-code' ? undefined : { error };
  }
}

async function filesOf(source: string, { adapter, exclude = [] }: ReadOptions, terminal: Terminal) {
  const isExcluded = excluding(exclude);
  const isKept = (file: string) => !isExcluded(file);
  if (!isFolder(source)) {
    const matches = existsSync(source) ? undefined : await filesMatching(source);
    return (matches ?? [source]).filter(isKept);
  }
  const files = (await filesUnder(source)).filter(isKept);
  if (adapter) return files;
  // Unity and Godot keep a file of their own beside each asset.
  const skipped = files.filter(
    (file) => !mayHoldLevels(file) && !/\.(meta|import|uid)$/.test(file),
  );
  if (skipped.length > 0) {
    const more = skipped.length > 1 ? ` and ${skipped.length - 1} more` : '';
    const rule = `in a folder, only ${LEVEL_ENDINGS.join(' ')} files are read`;
    await terminal.warn([`${source}: note: skipped ${skipped[0]}${more}; ${rule}`]);
  }
  return files.filter(mayHoldLevels);
}

/** The levels of one file, or the reasons why they cannot be read. `open` gives its bytes. */
export async function* readFile(
  file: string,
  options: ReadOptions,
  open: () => Readable = () => createReadStream(file),
): AsyncGenerator<Input> {
  const { adapter } = options;
  /** The faults so far, until the file shows that it holds levels. */
  let held: Input[] | undefined = [];
  try {
    const inputs = adapter
      ? adapt(adapter, file, await buffer(open()), pathOptionsOf(options))
      : readStream(file, open(), pathOptionsOf(options));
    for await (const input of inputs) {
      if (held && input.error) held.push(input);
      else {
        yield* [...(held ?? []), input];
        held = undefined;
      }
    }
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).errno === undefined) throw thrown;
    yield { file, error: { code: 'unreadable', message: whyUnreadable(file, thrown) } };
    return;
  }
  if (!held) return;
  const strays = held.filter(({ error }) => NO_LEVEL_CODES.includes(error?.code ?? ''));
  if (strays.length * 2 < held.length) yield* held;
  else yield holdsNoLevel(file, strays[0]?.error);
}

async function* readStream(file: string, stream: Readable, options: PathOptions) {
  let count = 0;
  let lastLine = 0;
  for await (const entry of streamLevels(stream, options)) {
    count++;
    yield { file, nth: entry.line === lastLine ? count : undefined, ...entry };
    lastLine = entry.line;
  }
}

/** One line for the whole file, however many lines it has. */
function holdsNoLevel(file: string, first: Fault | undefined): Input {
  const { code = 'no-levels', message: cause } = first ?? {};
  const exclude = file === STDIN ? undefined : basename(file);
  const skip = exclude ? `. To skip it, add --exclude ${JSON.stringify(exclude)}` : '';
  const adapter = cause ? ` (${cause}). To read a format of your own, add --adapter FILE.mjs` : '';
  return { file, error: { code, message: `there are no levels here${adapter}${skip}`, exclude } };
}

function whyUnreadable(file: string, error: unknown): string {
  if (isBrokenLink(file)) return 'this link leads nowhere';
  const { code } = error as NodeJS.ErrnoException;
  if (code === 'ENOENT' || code === 'ENAMETOOLONG') {
    return 'there is no such file, and this is no share code (one starts with AEX1:)';
  }
  return `the ${isFolder(file) ? 'folder' : 'file'} cannot be read: ${systemMessageOf(error)}`;
}
