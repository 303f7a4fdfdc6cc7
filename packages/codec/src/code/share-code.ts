import type { Level, LevelJson } from '@arrow-exodus/core';
import { arrayOf, aString, checkOptions, parseForVerdict } from '@arrow-exodus/core/internal';
import { CodecError } from '../error';
import { readBody, writeBody } from './body';
import { seal, unseal } from './envelope';
import { type FoundCode, findCodes } from './find';
import { newer } from './refusals';

const VERSION = 1;

/** Settings for `encode`. */
export interface EncodeOptions {
  /** Unknown fields that do not affect play. They are left out. */
  readonly ignoreFields?: readonly string[];
}

/**
 * A level's one share code: `AEX1:`, then only letters and digits. It keeps the board, the order of
 * the arrows or pieces, the keys' labels and the name. Twin labels come back as `a`, `b`, and so on.
 *
 * @param options a number is ignored, so that `levels.map(encode)` works.
 * @throws {LevelError} if the level is invalid, or has an unknown field that `ignoreFields` does not
 * name: the code would pass for the whole level.
 */
export function encode(level: LevelJson, options?: EncodeOptions | number): string {
  const given = typeof options === 'number' ? undefined : options;
  const { ignoreFields } = checkOptions(given, { ignoreFields: arrayOf(aString) });
  return `AEX${VERSION}:${seal(writeBody(parseForVerdict(level, ignoreFields)))}`;
}

/**
 * The level in a share code. The code may stand in a link or a message, and may be percent-encoded
 * or wrapped over lines. Codes from the Python game Arrow Exodus are not supported.
 *
 * @throws {CodecError} if there is no code, a damaged one, or several that differ.
 */
export function decode(text: string): Level {
  const [code, ...others] = typeof text === 'string' ? findCodes(text) : [];
  if (!code) throw new CodecError('no-code', 'there is no share code here: one starts with AEX1:');
  if (others.some((other) => other.payload !== code.payload)) {
    throw new CodecError('several-codes', 'there are several share codes here; give one at a time');
  }
  return readCode(code);
}

export function readCode({ version, payload }: FoundCode): Level {
  if (version !== VERSION) throw newer(`the prefix AEX${version}:`);
  return readBody(unseal(payload));
}
