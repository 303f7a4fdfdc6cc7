import type { Level, LevelError, UnknownField } from '@arrow-exodus/core';
import { CodecError } from '../error';

/** What an entry knows of its place in the file, whether or not it could be read. */
export interface EntrySource {
  /** Counts from 1. It is where the level starts or, when that is known, where the fault is. */
  readonly line: number;
  /** For JSON, the level as the file has it, with any order of cells that its pack states. */
  readonly json?: unknown;
  /** The fields that may be rules of another game, if any: the level's `unknownFields`. */
  readonly ignored?: readonly UnknownField[];
}

/** One level of a file, or the reason that it could not be read. */
export type LevelEntry = EntrySource &
  (
    | { readonly level: Level; readonly error?: undefined }
    | { readonly level?: undefined; readonly error: CodecError | LevelError }
  );

/** Takes the entries that a reader has finished. */
export type Emit = (entry: LevelEntry) => void;

/** Turns a refusal into an entry, so that one bad level hides no other. */
export function entryAt(line: number, read: () => Level): LevelEntry {
  try {
    const level = read();
    return { line, level, ...(level.unknownFields && { ignored: level.unknownFields }) };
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
  return new CodecError('bad-encoding', 'this is not UTF-8 text; save the file as UTF-8', { line });
}
