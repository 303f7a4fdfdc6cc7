import { CodecError } from '../error';
import type { Line } from '../grid/lines';
import { parseJson } from '../json';
import type { PathOptions } from '../paths/options';
import { checkEncoding, type Emit, type LevelEntry } from './entry';
import { readJsonValue } from './json-value';
import { LONGEST_TEXT } from './line-splitter';

/** Deeper values overflow the stack of whatever copies or prints them. */
const DEEPEST_NESTING = 200;
const LEVEL_FIELD = /"(?:format|rules|terrain|arrows|pieces)"\s*:/;
const PACK_FIELD = /"levels"\s*:/;

/** A value whose end has not been seen yet. */
interface OpenValue {
  readonly line: number;
  readonly column: number;
  readonly parts: string[];
  length: number;
  depth: number;
  deepest: number;
  /** Whether it is a pack, in which whole levels are at home. */
  isPack?: boolean;
}

/** Whether a line opens a level or a list of them. `[12:03] Try this` does not. */
export function startsJson(text: string): boolean {
  return /^(?:\{|\[\s*(?:[{"\]]|$))/.test(text);
}

/**
 * Finds where each JSON value ends, be it one to a line, pretty-printed or in a list. It only
 * counts brackets, so that a list is read one level at a time and a broken level spoils no other.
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
        this.#value = { line: number, column: at, parts: [], length: 0, depth: 0, deepest: 0 };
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
        error: new CodecError('bad-json', cause, this.#listLine),
      });
    }
    this.#listLine = undefined;
  }

  /** Adds a line's share of the value, and returns where that ends. */
  #extend(value: OpenValue, text: string, start: number): number {
    const isBare = value.parts.length === 0 && !'{["'.includes(text[start]);
    const end = isBare
      ? bareEnd(text, start, this.#listLine !== undefined)
      : scan(value, text, start);
    const part = text.slice(start, end);
    value.isPack ||= PACK_FIELD.test(part);
    value.length += part.length + 1;
    if (value.length <= LONGEST_TEXT) value.parts.push(part);
    if (value.depth === 0) this.#closeValue();
    return end;
  }

  #closeValue(): void {
    const { line, column, parts, length, deepest } = this.#value as OpenValue;
    this.#value = undefined;
    const text = parts.join('\n').trimEnd();
    const isTooLarge = length > LONGEST_TEXT || deepest > DEEPEST_NESTING;
    const error = isTooLarge
      ? new CodecError('too-large', 'this JSON is too long or too deeply nested for a level', line)
      : checkEncoding(text, line);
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
function scan(value: OpenValue, text: string, start: number): number {
  let isInString = false;
  for (let at = start; at < text.length; at++) {
    const sign = text[at];
    if (sign === '"') isInString = !isInString;
    else if (isInString) at += sign === '\\' ? 1 : 0;
    else if (sign === '{' || sign === '[') value.deepest = Math.max(value.deepest, ++value.depth);
    else if (sign === '}' || sign === ']') value.depth--;
    if (value.depth > 0 || isInString) continue;
    // Anything but another value after it means that the brackets closed early by mistake.
    return /^[\s,]*(?:$|[{\]])|^\s*,\s*"[^"]*"\s*(?:$|[,\]])/.test(text.slice(at + 1))
      ? at + 1
      : text.length;
  }
  return text.length;
}

/** The end of something that is no level, such as `null` or stray text. */
function bareEnd(text: string, start: number, isInList: boolean): number {
  const length = isInList ? text.slice(start + 1).search(/[,\]]/) : -1;
  return length < 0 ? text.length : start + 1 + length;
}

/** Whether a line starts something new, although the value before it is unfinished. */
function isBrokenOffBy({ parts, column, isPack }: OpenValue, text: string): boolean {
  const indent = text.search(/\S/);
  if (indent < 0 || indent > column) return false;
  if (text[indent] === '{') {
    const awaitsValue = /[[,:]$/.test(parts.findLast((part) => part.trim())?.trimEnd() ?? '');
    return !awaitsValue || (!isPack && LEVEL_FIELD.test(text));
  }
  const isOneLiner = parts.findLastIndex((part) => part.trim()) === 0 && parts[0].trim() !== '{';
  return isOneLiner && !/["[\]},\d-]/.test(text[indent]);
}
