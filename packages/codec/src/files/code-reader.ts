import { findCodes } from '../code/find';
import { readCode } from '../code/share-code';
import type { Line } from '../grid/lines';
import { type Emit, entryAt } from './entry';

/** Reads lines that hold share codes, and waits for the rest of a code that was wrapped. */
export class CodeReader {
  readonly #emit: Emit;
  #unfinished: { text: string; line: number; missing: number } | undefined;

  constructor(emit: Emit) {
    this.#emit = emit;
  }

  /** Whether a line with no prefix of its own can be the rest of the code before it. */
  continuesWith({ text }: Line): boolean {
    return this.#unfinished !== undefined && /^[\s>]*[A-Za-z0-9]/.test(text);
  }

  read({ text, number }: Line): void {
    const code = this.#unfinished ?? { text: '', line: number, missing: 0 };
    code.text += `${text}\n`;
    // Counting first spares a long code from being searched again at every line.
    code.missing -= text.length;
    if (code.missing <= 0) code.missing = findCodes(code.text).at(-1)?.missing ?? 0;
    this.#unfinished = code;
    if (code.missing <= 0) this.end();
  }

  end(): void {
    if (!this.#unfinished) return;
    const { text, line } = this.#unfinished;
    this.#unfinished = undefined;
    // A Markdown link often has its code twice.
    const codes = new Map(findCodes(text).map((code) => [code.payload, code]));
    for (const code of codes.values()) this.#emit(entryAt(line, () => readCode(code)));
  }
}
