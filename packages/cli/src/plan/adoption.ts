// How a new plan takes in the levels that a game has already: where they are, and where new ones go.
import { readFileSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { decodeText } from '@arrow-exodus/codec';
import { fillPattern } from '@arrow-exodus/codec/internal';
import { descriptiveKindOf } from '@arrow-exodus/core/internal';
import type { Input } from '../input/input';
import { PLAN_FILE, portablePath } from './project';
import { isJsonLines, listIn } from './store';

/** The part of a plan that describes existing levels. */
export interface Adoption {
  readonly out: string;
  readonly first?: number;
  readonly section: { readonly count?: number; readonly files: string | readonly string[] };
}

interface NumberedText {
  readonly before: string;
  readonly digits: string;
  readonly after: string;
  readonly number: number;
}

export const DEFAULT_OUT = 'levels/level_{number:4}.json';
/** A hash or a UUID has digits, but they do not count anything. */
const HASH = /^[\da-f-]{10,}$/i;

export function adoptionOf(inputs: readonly Input[], hasAdapter: boolean): Adoption {
  const files = [...new Set(inputs.map(({ file }) => portablePath(file, PLAN_FILE)))];
  const count = inputs.length;
  const isWritable = hasAdapter || inputs.every(({ json }) => json !== undefined);
  if (isWritable && !hasAdapter && files.length === 1 && (count > 1 || isList(files[0]))) {
    return { out: files[0], section: { count, files: files[0] } };
  }
  const series = isWritable && files.length === count ? seriesOf(files) : undefined;
  if (series) {
    // New levels follow the highest number, so that none takes a file that is there.
    const { out, numbers } = series;
    const first = numbers.reduce((a, b) => Math.max(a, b)) - count + 1;
    const isUnbroken = numbers.every((number, i) => number === first + i);
    const section = isUnbroken ? { count, files: out } : { files };
    return { out, ...(first !== 1 && { first }), section };
  }

  let folder = dirname(files[0]);
  while (folder !== dirname(folder) && !files.every((file) => file.startsWith(`${folder}/`)))
    folder = dirname(folder);
  const name = `level_{number:4}${hasAdapter ? extname(files[0]) : '.json'}`;
  const out = folder === '.' ? `levels/${name}` : portablePath(join(folder, name), PLAN_FILE);
  return { out, section: { files } };
}

/** Whether a file with one level is laid out to hold more, and is not one of a numbered series. */
function isList(file: string): boolean {
  if (numberedText(file)) return false;
  return isJsonLines(file) || listIn(decodeText(readFileSync(file))) !== undefined;
}

/** The pattern of files whose names differ only in a number, if these are such, and their numbers. */
function seriesOf(files: readonly string[]): { out: string; numbers: number[] } | undefined {
  const names = files.map(numberedText);
  const pattern = names[0] && patternOf(names[0], 0);
  const numbers = names.map((name) => name?.number ?? 0);
  if (!pattern || files.some((file, i) => file !== fillPattern(pattern, { number: numbers[i] })))
    return undefined;
  return { out: pattern, numbers };
}

/**
 * Values for `set` that make ids such as `w2_102`, and names and numbers that count with them, carry
 * on from the last level. A field that already equals the level's number in the pack needs none.
 */
export function countersOf(inputs: readonly Input[], first = 1): Record<string, string> {
  const [last, previous] = [inputs.at(-1), inputs.at(-2)].map((input) => Object(input?.json));
  const fields = Object.entries(last).flatMap(([field, value]) => {
    const kind = descriptiveKindOf(field, value, true);
    const isLabel = kind === 'id' || kind === 'number' || kind === 'name';
    const text = isLabel && !HASH.test(String(value)) && numberedText(String(value));
    return text && !/chapter/i.test(field) ? [{ field, kind, text }] : [];
  });
  const id = fields.find(({ kind }) => kind === 'id')?.text.number;
  const counters = fields.flatMap(({ field, kind, text }) => {
    const before = numberedText(String(previous[field]))?.number;
    const counts = kind === 'id' || text.number === id || text.number - 1 === before;
    const offset = text.number - (first + inputs.length - 1);
    // A sample numbered 0 is taken to count from one less than the pack does.
    return counts && (offset !== 0 || text.number === 0) ? [[field, patternOf(text, offset)]] : [];
  });
  return Object.fromEntries(counters);
}

/** Text around its last number. A number in a folder's name does not count. */
function numberedText(text: string): NumberedText | undefined {
  const [, before, digits, after] = /^([^{}]*?)(\d+)([^\d/{}]*)$/.exec(text) ?? [];
  return digits ? { before, digits, after, number: Number(digits) } : undefined;
}

function patternOf({ before, digits, after }: NumberedText, offset: number): string {
  const added = offset === 0 ? '' : `${offset > 0 ? '+' : ''}${offset}`;
  const width = /^0\d/.test(digits) ? `:${digits.length}` : '';
  return `${before}{number${added}${width}}${after}`;
}
