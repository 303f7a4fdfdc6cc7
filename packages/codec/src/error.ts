/** Why some text could not be read. New codes may be added; none changes its meaning. */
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
  | 'not-a-level';

/**
 * Thrown for a share code, grid or file that cannot be read. Test `error.code` rather than
 * `instanceof`: a program that mixes `import` and `require` loads this class twice.
 */
export class CodecError extends Error {
  override readonly name = 'CodecError';
  readonly code: CodecErrorCode;
  /** The line at fault, from 1, when there is one. */
  readonly line?: number;

  constructor(code: CodecErrorCode, message: string, line?: number) {
    super(message);
    this.code = code;
    this.line = line;
  }
}
