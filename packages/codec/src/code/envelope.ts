import { ALPHABET } from './bits';
import { cutOff, damaged } from './refusals';

/** A character of the length holds one digit in this base, plus the base if another follows. */
const LENGTH_BASE = 31;
/** Enough for the largest level. */
export const LONGEST_LENGTH = 6;
const CHECK_LENGTH = 6;

/** Puts the body's length before it and a checksum after it. */
export function seal(body: string): string {
  let length = ALPHABET[body.length % LENGTH_BASE];
  let rest = Math.floor(body.length / LENGTH_BASE);
  for (; rest > 0; rest = Math.floor(rest / LENGTH_BASE)) {
    length = ALPHABET[LENGTH_BASE + (rest % LENGTH_BASE)] + length;
  }
  return length + body + checksum(length + body);
}

/** How long a payload that starts this way should be; at least one more, if it is too soon to say. */
export function sealedLength(start: string): number {
  const header = readHeader(start);
  return header ? header.size + header.bodyLength + CHECK_LENGTH : start.length + 1;
}

/** The body of a payload that is exactly as `seal` made it. */
export function unseal(payload: string): string {
  if (payload.length < sealedLength(payload)) throw cutOff();
  const body = payload.slice(readHeader(payload)?.size, -CHECK_LENGTH);
  if (seal(body) !== payload) throw damaged();
  return body;
}

function readHeader(payload: string): { size: number; bodyLength: number } | undefined {
  let bodyLength = 0;
  for (let size = 1; size <= payload.length; size++) {
    const value = ALPHABET.indexOf(payload[size - 1]);
    bodyLength = bodyLength * LENGTH_BASE + (value % LENGTH_BASE);
    if (value < LENGTH_BASE || size === LONGEST_LENGTH) return { size, bodyLength };
  }
  return undefined;
}

/** The CRC-32 of zip and PNG, which misses no damage within four adjacent characters. */
function checksum(text: string): string {
  let crc = -1;
  for (let i = 0; i < text.length; i++) {
    crc ^= text.charCodeAt(i);
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  let digits = '';
  for (let rest = ~crc >>> 0; digits.length < CHECK_LENGTH; ) {
    digits = ALPHABET[rest % ALPHABET.length] + digits;
    rest = Math.floor(rest / ALPHABET.length);
  }
  return digits;
}
