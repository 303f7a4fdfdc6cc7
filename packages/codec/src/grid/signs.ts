import { type Direction, tileOf } from '@arrow-exodus/core';

/** Arrow heads in the order of `DIRECTIONS`. */
export const ASCII_HEADS = '^>v<';
export const UNICODE_HEADS = '↑→↓←';

/** Tail cells that name the way to the head, in the order of `DIRECTIONS`. */
export const TAIL_LETTERS = 'urdl';

/** Tail cells as box drawing, and the sides that each one joins. */
export const TAIL_STROKES: Readonly<Record<string, readonly Direction[]>> = {
  '╵': ['up'],
  '╶': ['right'],
  '╷': ['down'],
  '╴': ['left'],
  '│': ['up', 'down'],
  '─': ['left', 'right'],
  '└': ['up', 'right'],
  '┌': ['right', 'down'],
  '┐': ['down', 'left'],
  '┘': ['left', 'up'],
};

/** Every sign that is read as a tail cell. */
export const TAIL_SIDES: Readonly<Record<string, readonly Direction[] | undefined>> = {
  ...TAIL_STROKES,
  u: ['up'],
  r: ['right'],
  d: ['down'],
  l: ['left'],
  '|': ['up', 'down'],
  '-': ['left', 'right'],
  '+': ['up', 'right', 'down', 'left'],
};

const LOOK_ALIKES: Readonly<Record<string, string | undefined>> = {
  '↑': '^',
  '→': '>',
  '↓': 'v',
  '←': '<',
  '⬆': '^',
  '➡': '>',
  '⬇': 'v',
  '⬅': '<',
  '▲': '^',
  '▶': '>',
  '►': '>',
  '▼': 'v',
  '◀': '<',
  '◄': '<',
  V: 'v',
  '·': '.',
};

/** The cells of a flight row, each in its plain sign. NFKC undoes a word processor's `…`. */
export function signsOf(row: string): string[] {
  const bare = row.normalize('NFKC').replace(/[\s\p{Default_Ignorable_Code_Point}]/gu, '');
  return Array.from(bare, (sign) => LOOK_ALIKES[sign] ?? sign);
}

export function isHead(sign: string): boolean {
  return sign.length === 1 && ASCII_HEADS.includes(sign);
}

export function isKnownSign(sign: string): boolean {
  return tileOf(sign) !== undefined || isHead(sign) || sign in TAIL_SIDES;
}

/** The signs that fill boards and are rare in words. */
export function isBoardMark(sign: string): boolean {
  return isHead(sign) || (tileOf(sign) !== undefined && !/\w/.test(sign));
}

/** Whether a line is more like a row of a board, typing slips and all, than like words. */
export function looksLikeRow(text: string): boolean {
  const signs = signsOf(text);
  const marks = signs.filter(isBoardMark).length;
  return marks * 2 > signs.length || (marks > 0 && signs.every(isKnownSign));
}
