import type { Level, LevelError, UnknownField } from '@arrow-exodus/core';
import { CodecError } from '../error';
import type { PathOptions } from '../paths/options';

/** A level, with whatever gives cause to doubt that it is the one that its maker meant. */
export interface Reading {
  readonly level: Level;
  /** The fields that have no effect on play, if any. Each may be a rule of another game. */
  readonly ignored?: readonly UnknownField[];
  /**
   * For lists of cells whose directions do not follow their necks: options under which they all
   * would.
   */
  readonly likelier?: PathOptions;
}

/**
 * One level of a file, or the reason that it could not be read. `line` counts from 1: it is where
 * the level starts or, when that is known, where the fault is.
 */
export type LevelEntry =
  | (Reading & { readonly line: number; readonly error?: undefined })
  | ({ readonly [Field in keyof Reading]?: undefined } & {
      readonly line: number;
      readonly error: CodecError | LevelError;
    });

/** Takes the entries that a reader has finished. */
export type Emit = (entry: LevelEntry) => void;

/** Turns a refusal into an entry, so that one bad level hides no other. */
export function entryAt(line: number, read: () => Reading): LevelEntry {
  try {
    const { level, ignored = [], likelier } = read();
    return { line, level, ...(ignored.length > 0 && { ignored }), ...(likelier && { likelier }) };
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
