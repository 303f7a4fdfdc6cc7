import { findCodes } from '../code/find';
import { CodecError } from '../error';
import { isNote } from '../grid/grid';
import { contentOf, type Line } from '../grid/lines';
import { isNameLine } from '../grid/title';
import { CodeReader } from './code-reader';
import type { Emit, LevelEntry } from './entry';
import { GridReader } from './grid-reader';
import { JsonReader, startsJson } from './json-reader';
import { LineSplitter, LONGEST_TEXT } from './line-splitter';
import { decodeChunks, decodeText } from './text';

/**
 * Every level in a text or a file's bytes, in order: JSON (one level, a list or one a line), share
 * codes, text grids, or a mix. It never throws for bad input: what cannot be read gives an entry
 * with an `error` in its place.
 */
export function readLevels(input: string | Uint8Array): LevelEntry[] {
  const reader = new LevelReader();
  const text = typeof input === 'string' ? input : decodeText(input);
  return [...reader.push(text), ...reader.end()];
}

/**
 * `readLevels` for input that comes in pieces, such as a Node stream. Each level is given as soon
 * as it is whole, so memory does not grow with the number of lines.
 */
export async function* streamLevels(
  chunks: AsyncIterable<Uint8Array | string>,
): AsyncGenerator<LevelEntry> {
  const reader = new LevelReader();
  for await (const text of decodeChunks(chunks)) yield* reader.push(text);
  yield* reader.end();
}

/** Hands each line to the reader of its format. */
class LevelReader {
  readonly #finished: LevelEntry[] = [];
  readonly #emit: Emit = (entry) => this.#finished.push(entry);
  readonly #lines = new LineSplitter();
  readonly #json = new JsonReader(this.#emit);
  readonly #codes = new CodeReader(this.#emit);
  readonly #grids = new GridReader(this.#emit);

  *push(text: string): Generator<LevelEntry> {
    for (const line of this.#lines.push(text)) {
      this.#read(line);
      yield* this.#finished.splice(0);
    }
  }

  end(): LevelEntry[] {
    this.#read(this.#lines.end());
    this.#endAll();
    return this.#finished;
  }

  #read(raw: Line): void {
    const line = { text: contentOf(raw.text), number: raw.number };
    if (raw.text.length > LONGEST_TEXT) this.#refuseLong(line);
    else if (this.#json.continuesWith(raw)) this.#json.read(raw);
    else if (line.text === '') this.#grids.gap();
    else if (startsJson(line.text)) {
      this.#endAll();
      this.#json.read({ ...line, text: line.text.padStart(raw.text.trimEnd().length) });
    } else this.#readCodeOrGrid(line);
  }

  #readCodeOrGrid(line: Line): void {
    const isGridText = isNameLine(line.text) || isNote(line.text);
    if (!isGridText && findCodes(line.text).length > 0) {
      this.#endAll();
      this.#codes.start(line);
    } else if (isGridText || !this.#codes.extend(line)) {
      this.#codes.end();
      this.#grids.read(line);
    }
  }

  #refuseLong({ number }: Line): void {
    this.#endAll();
    const cause = `a line has at most ${LONGEST_TEXT} characters; put each level on its own line`;
    this.#emit({ line: number, error: new CodecError('too-large', cause, number) });
  }

  #endAll(): void {
    for (const reader of [this.#json, this.#codes, this.#grids]) reader.end();
  }
}
