import type { Level, LevelError } from '@arrow-exodus/core';
import { CodecError } from '../error';

/**
 * One level of a file, or the reason that it could not be read. `line` counts from 1: it is where
 * the level starts or, when that is known, where the fault is.
 */
export type LevelEntry =
  | { readonly line: number; readonly level: Level; readonly error?: undefined }
  | { readonly line: number; readonly level?: undefined; readonly error: CodecError | LevelError };

/** Takes the entries that a reader has finished. */
export type Emit = (entry: LevelEntry) => void;

/** Turns a refusal into an entry, so that one bad level hides no other. */
export function entryAt(line: number, read: () => Level): LevelEntry {
  try {
    return { line, level: read() };
  } catch (thrown) {
    const error = thrown as CodecError | LevelError;
    if (error.name === 'CodecError') return { line: error.line ?? line, error };
    if (error.name === 'LevelError') return { line, error };
    throw thrown;
  }
}

/** Bytes in a legacy encoding turn into U+FFFD, which would spoil a name in silence. */
export function checkEncoding(text: string, line: number): CodecError | undefined {
  if (!text.includes('\ufffd')) return undefined;
  return new CodecError('bad-encoding', 'this is not UTF-8 text; save the file as UTF-8', line);
}
