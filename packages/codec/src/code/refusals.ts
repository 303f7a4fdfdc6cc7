import { CodecError } from '../error';

// That game's layout is unknown, so any code that fails may be one of its own.
const OTHER_GAME = 'Codes from the Python game Arrow Exodus also start AEX1: and are not supported';

export function cutOff(): CodecError {
  return new CodecError('cut-off', `the share code is cut off; copy all of it. ${OTHER_GAME}`);
}

export function damaged(): CodecError {
  return new CodecError('damaged-code', `the share code is damaged; copy it again. ${OTHER_GAME}`);
}

export function newer(unknown: string): CodecError {
  const cause = `the share code has ${unknown} that this release does not know; try a newer one`;
  return new CodecError('newer-code', cause);
}

export function tooLarge(claim: string): CodecError {
  return new CodecError('too-large', `the share code claims ${claim}`);
}
