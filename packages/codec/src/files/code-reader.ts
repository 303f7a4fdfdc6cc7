import { LONGEST_LENGTH } from '../code/envelope';
import { findCodes, undoTransport } from '../code/find';
import { readCode } from '../code/share-code';
import type { Line } from '../grid/lines';
import { type Emit, entryAt } from './entry';

/** A line's first word, after any `>` marks, and the start of whatever follows it. */
const FIRST_WORD = /^[\s>]*([A-Za-z0-9]+)[-=\\]?(.?)/;

/** A code that may go on in the next line. */
interface OpenCode {
  readonly line: number;
  text: string;
  /** Characters still to come, or nothing while the code is too short to say. */
  missing: number | undefined;
}

/** Reads lines that hold share codes, and waits for the rest of a code that was wrapped. */
export class CodeReader {
  readonly #emit: Emit;
  #open: OpenCode | undefined;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** Reads a line that has a prefix. */
  start({ text, number }: Line): void {
    this.#open = { line: number, text, missing: missingFrom(text) };
    this.#endIfWhole();
  }

  /** Takes a line with no prefix if it fits as more of the code before it, and says whether. */
  extend({ text }: Line): boolean {
    const open = this.#open;
    const [, word, after] = (open && FIRST_WORD.exec(undoTransport(text))) ?? [];
    if (!open || !word) return false;
    if (open.missing !== undefined) {
      const fits = after ? word.length === open.missing : word.length <= open.missing;
      if (!fits) return false;
    }
    open.text += `\n${text}`;
    // Counting spares a long code from being searched again at every line.
    open.missing = open.missing === undefined ? missingFrom(open.text) : open.missing - word.length;
    this.#endIfWhole();
    return true;
  }

  end(): void {
    if (!this.#open) return;
    const { text, line } = this.#open;
    this.#open = undefined;
    // A Markdown link often has its code twice.
    const codes = new Map(findCodes(text).map((code) => [code.payload, code]));
    for (const code of codes.values()) this.#emit(entryAt(line, () => readCode(code)));
  }

  #endIfWhole(): void {
    const missing = this.#open?.missing;
    if (missing !== undefined && missing <= 0) this.end();
  }
}

function missingFrom(text: string): number | undefined {
  const last = findCodes(text).pop();
  return last && last.payload.length < LONGEST_LENGTH ? undefined : (last?.missing ?? 0);
}
