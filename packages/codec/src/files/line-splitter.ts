import { LINE_BREAK, type Line } from '../grid/lines';

/** The most characters in one line or one level's JSON: ample for the largest valid level. */
export const LONGEST_TEXT = 100_000_000;

/** Cuts text that comes in pieces into lines that end in LF, CRLF or CR. */
export class LineSplitter {
  #partial = '';
  #count = 0;
  #endedInReturn = false;

  *push(chunk: string): Generator<Line> {
    if (chunk === '') return;
    const text = this.#endedInReturn && chunk[0] === '\n' ? chunk.slice(1) : chunk;
    this.#endedInReturn = chunk.endsWith('\r');
    const [continued, ...started] = text.split(LINE_BREAK);
    // An endless line is kept only until it is plainly too long.
    if (this.#partial.length <= LONGEST_TEXT) this.#partial += continued;
    for (const start of started) {
      yield this.end();
      this.#partial = start;
    }
  }

  /** The line so far, as the last one. */
  end(): Line {
    return { text: this.#partial, number: ++this.#count };
  }
}
