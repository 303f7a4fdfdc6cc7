import { createHash, type Hash } from 'node:crypto';
import { once } from 'node:events';
import type { Readable, Writable } from 'node:stream';
import { EXIT, type ExitCode, graver } from './exit-code';
import { printable } from './printable';
import { ProgressBar } from './progress-bar';

/** The streams of a run: `process`, or stand-ins. */
export interface Streams {
  readonly stdin: Readable & { readonly isTTY?: boolean; readonly fd?: number };
  readonly stdout: Writable;
  readonly stderr: Writable & { readonly isTTY?: boolean; readonly columns?: number };
  on(signal: 'SIGINT', listener: () => void): unknown;
  off(signal: 'SIGINT', listener: () => void): unknown;
}

/** All output goes through here, a line at a time, so that no user's text can forge or hide any. */
export class Terminal {
  readonly streams: Streams;
  readonly progress: ProgressBar;
  /** Set by a check for CI, whose exit code matters even once nobody reads its output. */
  mustFinish = false;
  #exitCode: ExitCode = EXIT.ok;
  #stdinHash: Hash | undefined;
  #stdinStart: Buffer | undefined;

  constructor(streams: Streams) {
    this.streams = streams;
    this.progress = new ProgressBar(streams.stderr);
  }

  /** The gravest outcome so far. */
  get exitCode(): ExitCode {
    return this.#exitCode;
  }

  record(outcome: ExitCode): void {
    this.#exitCode = graver(this.#exitCode, outcome);
  }

  /** Standard input. What is read is remembered by its hash, so that `--out` can spare its source. */
  async *readStdin(): AsyncGenerator<Buffer> {
    this.#stdinHash ??= createHash('sha256');
    for await (const chunk of this.streams.stdin) {
      this.#stdinHash.update(chunk);
      this.#stdinStart ??= chunk;
      yield chunk;
    }
  }

  get hasReadStdin(): boolean {
    return this.#stdinHash !== undefined;
  }

  /** Whether standard input was these bytes, or began with some of their lines, as after `grep`. */
  wasReadFromStdin(bytes: Buffer): boolean {
    const hash = createHash('sha256').update(bytes).digest('hex');
    if (this.#stdinHash?.copy().digest('hex') === hash) return true;
    const lines = new Set(bytes.toString().split('\n'));
    const piped = String(this.#stdinStart).split('\n').slice(0, -1);
    return (
      piped.length > 0 && piped.length < lines.size - 1 && piped.every((line) => lines.has(line))
    );
  }

  print(lines: readonly string[]): Promise<void> {
    return this.#write(this.streams.stdout, lines);
  }

  printJson(value: unknown): Promise<void> {
    return this.print([JSON.stringify(value)]);
  }

  warn(lines: readonly string[]): Promise<void> {
    return this.#write(this.streams.stderr, lines);
  }

  /** Waits for a slow reader, so that output never piles up in memory. */
  async #write(stream: Writable, lines: readonly string[]): Promise<void> {
    if (lines.length === 0) return;
    this.progress.erase();
    const text = lines.map((line) => `${printable(line)}\n`).join('');
    // A stream's errors are its owner's to handle.
    if (!stream.write(text) && !stream.destroyed) await once(stream, 'drain').catch(() => {});
  }
}
