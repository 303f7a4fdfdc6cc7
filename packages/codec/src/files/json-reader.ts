import { CodecError } from '../error';
import type { Line } from '../grid/lines';
import { parseJson, tooLargeJson } from '../json';
import type { PathOptions } from '../path-options';
import { checkEncoding, type Emit, type LevelEntry } from './entry';
import { readJsonValue } from './json-value';
import { LONGEST_TEXT } from './line-splitter';

/** Deeper values overflow the stack of whatever copies or prints them. */
const DEEPEST_NESTING = 200;
const WHOLE_LEVEL = /"(?:terrain|arrows|pieces)"\s*:/;
const PACK_FIELD = /"levels"/;

/** A value whose end has not been seen yet. */
interface OpenValue {
  readonly line: number;
  readonly column: number;
  readonly parts: string[];
  length: number;
  /** How many brackets are open. */
  depth: number;
  /** The last character so far that is not a space. */
  last: string;
  isTooLarge?: boolean;
  /** Whether it is a pack, in which whole levels are at home. */
  isPack?: boolean;
}

/** Whether a line opens a level or a list of them. `[12:03] Try this` does not. */
export function startsJson(text: string): boolean {
  return /^(?:\{|\[\s*(?:[{"\]]|$))/.test(text);
}

/**
 * Finds where each JSON value ends, be it one to a line, pretty-printed or in a list. It only
 * counts brackets, and `JSON.parse` reads each value. A streaming parser would give up at the first
 * fault, but here a broken level spoils no other, and grids and codes may stand between levels.
 */
export class JsonReader {
  readonly #emit: Emit;
  readonly #options: PathOptions;
  #value: OpenValue | undefined;
  /** The line on which a list of levels opened, while it is open. */
  #listLine: number | undefined;

  constructor(emit: Emit, options: PathOptions) {
    this.#options = options;
    this.#emit = emit;
  }

  /** Whether the line carries on from those before. If not, a value left open is reported. */
  continuesWith({ text }: Line): boolean {
    if (this.#value && isBrokenOffBy(this.#value, text)) this.#closeValue();
    return this.#value !== undefined || this.#listLine !== undefined;
  }

  read({ text, number }: Line): void {
    let at = this.#value ? this.#extend(this.#value, text, 0) : 0;
    while (at < text.length) {
      const sign = text[at];
      const isInList = this.#listLine !== undefined;
      if (sign === (isInList ? ']' : '[')) this.#listLine = isInList ? undefined : number;
      else if (!/[\s,]/.test(sign)) {
        this.#value = { line: number, column: at, parts: [], length: 0, depth: 0, last: '' };
        at = this.#extend(this.#value, text, at);
        continue;
      }
      at++;
    }
  }

  end(): void {
    if (this.#value) this.#closeValue();
    else if (this.#listLine !== undefined) {
      const cause = 'the list that opens here never closes, so the file may be cut off';
      this.#emit({
        line: this.#listLine,
        error: new CodecError('bad-json', cause, { line: this.#listLine }),
      });
    }
    this.#listLine = undefined;
  }

  /** Adds a line's share of the value, and returns where that ends. */
  #extend(value: OpenValue, text: string, start: number): number {
    const isBare = value.length === 0 && !'{["'.includes(text[start]);
    const isInList = this.#listLine !== undefined;
    const end = isBare ? bareEnd(text, start, isInList) : scan(value, text, start, isInList);
    const part = text.slice(start, end);
    value.isPack ||= PACK_FIELD.test(part);
    value.length += part.length + 1;
    value.last = part.trimEnd().slice(-1) || value.last;
    value.isTooLarge ||= value.length > LONGEST_TEXT;
    if (!value.isTooLarge) value.parts.push(part);
    if (value.depth === 0) this.#closeValue();
    return end;
  }

  #closeValue(): void {
    const { line, column, parts, isTooLarge } = this.#value as OpenValue;
    this.#value = undefined;
    const text = parts.join('\n').trimEnd();
    const error = isTooLarge ? tooLargeJson(line) : checkEncoding(text, line);
    const entries = error ? [{ line, error }] : this.#parse(text, line, column + 1);
    for (const entry of entries) this.#emit(entry);
  }

  #parse(text: string, line: number, column: number): LevelEntry[] {
    let json: unknown;
    try {
      json = parseJson(text, line, column);
    } catch (thrown) {
      const error = thrown as CodecError;
      return [{ line: error.line ?? line, error }];
    }
    return readJsonValue(json, line, this.#options);
  }
}

/** Follows brackets and strings to the end of the value or, failing that, of the line. */
function scan(value: OpenValue, text: string, start: number, isInList: boolean): number {
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += sign === '\\' ? 1 : 0;
    else if (sign === '{' || sign === '[') value.depth++;
    else if (sign === '}' || sign === ']') value.depth = Math.max(0, value.depth - 1);
    if (value.depth > DEEPEST_NESTING) value.isTooLarge = true;
    if (value.depth > 0 || isInString) continue;
    // Anything but another value after it means that the brackets closed early by mistake.
    const rest = text.slice(at + 1);
    const isNextItem = isInList && /^\s*,(?!\s*"[^"]*"\s*:)/.test(rest);
    return isNextItem || /^[\s,]*(?:$|[{\]])/.test(rest) ? at + 1 : text.length;
  }
  return text.length;
}

/** The end of something that is no level, such as `null` or stray text. */
function bareEnd(text: string, start: number, isInList: boolean): number {
  const length = isInList ? text.slice(start + 1).search(/[,\]]/) : -1;
  return length < 0 ? text.length : start + 1 + length;
}

/**
 * Whether a line starts something new, although the value before it is unfinished. Either JSON
 * cannot go on that way, or a level on one line is followed by a line with another whole level.
 */
function isBrokenOffBy({ parts, column, last, isPack }: OpenValue, text: string): boolean {
  const indent = text.search(/\S/);
  if (indent < 0 || indent > column) return false;
  const isOneLiner = parts[0]?.trim() !== '{' && parts.every((part, i) => i === 0 || !part.trim());
  if (text[indent] !== '{') return isOneLiner && !/^\s*(?:["[\]},:\d-]|true|false|null)/.test(text);
  return !'[,:'.includes(last) || (isOneLiner && !isPack && WHOLE_LEVEL.test(text));
}
