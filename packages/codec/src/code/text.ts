import type { BitReader, BitWriter } from './bits';

const ASCII_UNITS = 0x80;
const UTF16_UNITS = 0x10000;

export function writeText(bits: BitWriter, text: string | undefined): void {
  bits.number(text === undefined ? 0 : text.length + 1);
  for (const character of text?.split('') ?? []) {
    const unit = character.charCodeAt(0);
    const isWide = unit >= ASCII_UNITS;
    bits.choice(Number(isWide), 2);
    bits.choice(unit, isWide ? UTF16_UNITS : ASCII_UNITS);
  }
}

export function readText(bits: BitReader): string | undefined {
  const length = bits.number() - 1;
  if (length < 0) return undefined;
  let text = '';
  while (text.length < length) {
    const isWide = bits.choice(2) === 1;
    text += String.fromCharCode(bits.choice(isWide ? UTF16_UNITS : ASCII_UNITS));
  }
  return text;
}
