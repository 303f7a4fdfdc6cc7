import { createReadStream, existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import { decode, streamLevels } from '@arrow-exodus/codec';
import type { Level, Problem } from '@arrow-exodus/core';

/** Why an input is no level. */
export interface Fault {
  readonly code: string;
  readonly message: string;
  readonly problems?: readonly Problem[];
}

/** Where a level came from. A code given as an argument has no line. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  /** Its number in the file, from 1, when the level before it has the same line. */
  readonly nth?: number;
}

export type Input = Place &
  (
    | { readonly level: Level; readonly error?: undefined }
    | { readonly level?: undefined; readonly error: Fault }
  );

export function describePlace({ file, line, nth }: Place): string {
  if (line === undefined) return file;
  return nth === undefined ? `${file}:${line}` : `${file}:${line}, level ${nth}`;
}

/** The levels that the arguments name, in order: files, share codes, and `-` for standard input. */
export async function* readInputs(
  sources: readonly string[],
  stdin: Readable,
): AsyncGenerator<Input> {
  for (const [index, source] of sources.entries()) {
    const code = source === '-' || existsSync(source) ? undefined : readCode(source);
    if (code) yield { file: `argument ${index + 1}`, ...code };
    else if (source === '-') yield* readFile('stdin', () => stdin);
    else yield* readFile(source, () => createReadStream(source));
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

async function* readFile(file: string, open: () => Readable): AsyncGenerator<Input> {
  let count = 0;
  let lastLine = 0;
  try {
    for await (const entry of streamLevels(open())) {
      count++;
      yield { file, nth: entry.line === lastLine ? count : undefined, ...entry };
      lastLine = entry.line;
    }
    // An empty file must not pass a gate.
    if (count === 0)
      yield { file, error: { code: 'no-levels', message: 'there are no levels here' } };
  } catch (thrown) {
    const { code, errno } = thrown as NodeJS.ErrnoException;
    if (errno === undefined) throw thrown;
    yield { file, error: { code: 'unreadable', message: whyUnreadable(code, errno) } };
  }
}

function whyUnreadable(code: string | undefined, errno: number): string {
  if (code === 'EISDIR') return 'this is a folder; name the files in it, as in levels/*.json';
  if (code === 'ENOENT' || code === 'ENAMETOOLONG') {
    return 'there is no such file, and this is no share code (one starts with AEX1:)';
  }
  return `the file cannot be read: ${getSystemErrorMap().get(errno)?.[1] ?? code}`;
}
