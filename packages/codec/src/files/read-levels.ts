import { badValue, checkOptions } from '@arrow-exodus/core/internal';
import { findCodes } from '../code/find';
import { CodecError } from '../error';
import { isNote } from '../grid/grid';
import { contentOf, type Line } from '../grid/lines';
import { isNameLine } from '../grid/title';
import { type PathOptions, pathChecks } from '../path-options';
import { CodeReader } from './code-reader';
import type { Emit, LevelEntry } from './entry';
import { GridReader, mayStartBoard } from './grid-reader';
import { JsonReader, startsJson } from './json-reader';
import { LineSplitter, LONGEST_TEXT } from './line-splitter';
import { decodeChunks, decodeText, looksBinary } from './text';

/**
 * Every level in a text or a file's bytes, in order: JSON (one level, a list or one a line), share
 * codes, text grids, or a mix. It never throws for what they hold: what cannot be read gives an
 * entry with an `error` in its place.
 *
 * @throws {OptionError} if `input` is neither text nor bytes.
 */
export function readLevels(input: string | Uint8Array): LevelEntry[];
/** Also takes `ignoreFields`, and the options that other games' lists of cells need. */
export function readLevels(input: string | Uint8Array, options?: PathOptions): LevelEntry[];
export function readLevels(input: string | Uint8Array, options?: PathOptions): LevelEntry[] {
  // `texts.flatMap(readLevels)` passes an index.
  const reader = new LevelReader(typeof options === 'number' ? undefined : options);
  if (typeof input !== 'string' && input?.byteLength === undefined) {
    throw badValue('input', 'text or bytes (parsed JSON goes to parseLevel or fromPaths)', input);
  }
  const text = typeof input === 'string' ? input : decodeText(input);
  return [...reader.push(text), ...reader.end()];
}

/**
 * `readLevels` for input that comes in pieces, such as a Node stream. Each level is given as soon
 * as it is whole, so memory does not grow with the number of lines.
 */
export async function* streamLevels(
  chunks: AsyncIterable<Uint8Array | string>,
  options?: PathOptions,
): AsyncGenerator<LevelEntry> {
  const reader = new LevelReader(options);
  for await (const text of decodeChunks(chunks)) {
    yield* reader.push(text);
    if (reader.hasGivenUp) return;
  }
  yield* reader.end();
}

/** Hands each line to the reader of its format. */
class LevelReader {
  /** True once the input is known to be no text. */
  hasGivenUp = false;
  readonly #finished: LevelEntry[] = [];
  readonly #emit: Emit = (entry) => this.#finished.push(entry);
  readonly #lines = new LineSplitter();
  readonly #json: JsonReader;
  readonly #codes = new CodeReader(this.#emit);
  readonly #grids = new GridReader(this.#emit);
  #isAtStart = true;
  /** `Name: AEX1:…` is a grid's title only if a board comes next. */
  #titleOrCode: Line | undefined;

  constructor(options?: PathOptions) {
    this.#json = new JsonReader(this.#emit, checkOptions(options, pathChecks()));
  }

  *push(text: string): Generator<LevelEntry> {
    if (this.#isAtStart && looksBinary(text)) {
      this.hasGivenUp = true;
      yield { line: 1, error: new CodecError('not-text', 'this is not a UTF-8 text file') };
      return;
    }
    this.#isAtStart &&= text === '';
    for (const line of this.#lines.push(text)) {
      this.#read(line);
      yield* this.#finished.splice(0);
    }
  }

  end(): LevelEntry[] {
    if (this.hasGivenUp) return [];
    this.#read(this.#lines.end());
    this.#settleTitle('');
    this.#endAll();
    return this.#finished;
  }

  #read(raw: Line): void {
    const line = { text: contentOf(raw.text), number: raw.number };
    this.#settleTitle(line.text);
    if (raw.text.length > LONGEST_TEXT) this.#refuseLong(line);
    else if (this.#json.continuesWith(raw)) this.#json.read(raw);
    else if (line.text === '') this.#grids.read(raw);
    else if (startsJson(line.text)) {
      this.#endAll();
      this.#json.read({ ...line, text: line.text.padStart(raw.text.trimEnd().length) });
    } else this.#readCodeOrGrid(line, raw);
  }

  #readCodeOrGrid(line: Line, raw: Line): void {
    // A note has a code only inside a label, which is then in quotes.
    const hasCode =
      !(isNote(line.text) && line.text.includes('"')) && findCodes(line.text).length > 0;
    if (hasCode) {
      this.#endAll();
      if (isNameLine(line.text)) this.#titleOrCode = line;
      else this.#codes.start(line);
    } else if (isNameLine(line.text) || isNote(line.text) || !this.#codes.extend(line)) {
      this.#codes.end();
      this.#grids.read(raw);
    }
  }

  #settleTitle(next: string): void {
    const line = this.#titleOrCode;
    if (!line) return;
    this.#titleOrCode = undefined;
    if (mayStartBoard(next)) this.#grids.read(line);
    else this.#codes.start(line);
  }

  #refuseLong({ number }: Line): void {
    this.#endAll();
    const cause = `a line has at most ${LONGEST_TEXT} characters; put each level on its own line`;
    this.#emit({ line: number, error: new CodecError('too-large', cause, { line: number }) });
  }

  #endAll(): void {
    for (const reader of [this.#json, this.#codes, this.#grids]) reader.end();
  }
}
