import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { EXIT, type ExitCode, graver } from './exit-code';

/** The streams of a run: `process`, or stand-ins. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean };
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
}

/** Controls, line separators, marks that reorder text, and the signs of a broken encoding. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029\ufffd]/gu;

/** One line with nothing that a terminal would act on. JSON stays JSON, with the same value. */
export function printable(line: string): string {
  return line.replace(
    UNPRINTABLE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** All output goes through here, a line at a time, so that no user's text can forge or hide any. */
export class Terminal {
  readonly streams: Streams;
  #exitCode: ExitCode = EXIT.ok;

  constructor(streams: Streams) {
    this.streams = streams;
  }

  /** The gravest outcome so far. */
  get exitCode(): ExitCode {
    return this.#exitCode;
  }

  record(outcome: ExitCode): void {
    this.#exitCode = graver(this.#exitCode, outcome);
  }

  print(lines: readonly string[]): Promise<void> {
    return write(this.streams.stdout, lines);
  }

  printJson(value: unknown): Promise<void> {
    return this.print([JSON.stringify(value)]);
  }

  warn(lines: readonly string[]): Promise<void> {
    return write(this.streams.stderr, lines);
  }
}

/** Waits for a slow reader, so that output never piles up in memory. */
async function write(stream: Writable, lines: readonly string[]): Promise<void> {
  const text = lines.map((line) => `${printable(line)}\n`).join('');
  // A stream's errors are its owner's to handle.
  if (!stream.write(text) && !stream.destroyed) await once(stream, 'drain').catch(() => {});
}
