import type { Cell, Mechanic } from '@arrow-exodus/core';
import type { NeededOption, PathOptions } from './path-options';

/**
 * Why some text could not be read or written. New codes may be added; none changes its meaning.
 *
 * - `no-code`, `several-codes`: `decode` was given no share code, or different ones at once.
 * - `cut-off`, `damaged-code`, `newer-code`: the code is too short, fails its check, or needs a
 *   newer release.
 * - `bad-grid`, `bad-json`, `bad-paths`: the text is at fault at the error's `line`, `column`, `cell`
 *   or `path`.
 * - `needs-path-options`: the options in `missing` are needed.
 * - `contradicted-options`: the level does not fit these options, but fits those in `likelier`.
 * - `not-text`, `bad-encoding`, `not-a-level`: the file is binary, is in another encoding, or holds
 *   something else.
 * - `too-large`: a limit was passed.
 * - `unfilled-field`, `lost-rule`: the sample's `fields` have no value, or its format cannot hold
 *   the level.
 */
export type CodecErrorCode =
  | 'no-code'
  | 'cut-off'
  | 'damaged-code'
  | 'newer-code'
  | 'several-codes'
  | 'too-large'
  | 'bad-grid'
  | 'bad-json'
  | 'bad-encoding'
  | 'not-a-level'
  | 'not-text'
  | 'needs-path-options'
  | 'contradicted-options'
  | 'bad-paths'
  | 'unfilled-field'
  | 'lost-rule';

/** What exactly is wrong in a `bad-grid`. New faults may be added; none changes its meaning. */
export type GridFault =
  | 'no-rows'
  | 'no-arrows'
  | 'unknown-sign'
  | 'ragged-row'
  | 'uneven-spaces'
  | 'blank-line'
  | 'unclear-tail'
  | 'loose-tail'
  | 'bad-note'
  | 'note-without-arrow'
  | 'bad-quotes'
  | 'bad-piece'
  | 'bad-needle';

/**
 * What a sample's format cannot hold: a mechanic, stones, a board that is not square, a head that
 * points away from its neck, a route across the arrow's own body, or an arrow of one cell.
 */
export type LostRule = Mechanic | 'stone' | 'not-square' | 'turned-head' | 'own-body' | 'one-cell';

/** The facts of a refusal, from which an app can word it in its own language. */
export interface CodecErrorDetails {
  /** The line at fault, from 1, when there is one. */
  readonly line?: number;
  /** The column in that line, from 1, of a fault in JSON syntax. */
  readonly column?: number;
  /** The place in the JSON, such as `arrows[3].path`. */
  readonly path?: string;
  /** The cell at fault in a grid. */
  readonly cell?: Cell;
  /** The start of the text at fault, as it was typed. */
  readonly found?: string;
  /** Given when the code is `bad-grid`. */
  readonly fault?: GridFault;
  /** The options to add, when the code is `needs-path-options`. */
  readonly missing?: readonly NeededOption[];
  /** The options that fit the level, when the code is `contradicted-options`. */
  readonly likelier?: PathOptions;
  /** With `likelier`, the message without its advice: what contradicts the options given. */
  readonly detail?: string;
  /** The sample's fields to set or drop, when the code is `unfilled-field`. */
  readonly fields?: readonly string[];
  /** What is at fault, when the code is `lost-rule` and it has a name. */
  readonly lost?: readonly LostRule[];
}

/**
 * Thrown for a share code, grid or file that cannot be read. Test `error.code` rather than
 * `instanceof`: a program that mixes `import` and `require` loads this class twice.
 */
export class CodecError extends Error implements CodecErrorDetails {
  override readonly name = 'CodecError';
  readonly code: CodecErrorCode;
  declare readonly line?: number;
  declare readonly column?: number;
  declare readonly path?: string;
  declare readonly cell?: Cell;
  declare readonly found?: string;
  declare readonly fault?: GridFault;
  declare readonly missing?: readonly NeededOption[];
  declare readonly likelier?: PathOptions;
  declare readonly detail?: string;
  declare readonly fields?: readonly string[];
  declare readonly lost?: readonly LostRule[];

  constructor(code: CodecErrorCode, message: string, details?: CodecErrorDetails) {
    super(message);
    this.code = code;
    Object.assign(this, details);
  }
}
