import type { Streams } from '../terminal';

const WIDEST_BAR = 30;
const REDRAW_MILLISECONDS = 250;
const ERASE_LINE = '\r\u001b[K';

/** Levels finished and time spent, on the error stream when that is a terminal. */
export class ProgressBar {
  readonly #stream: Streams['stderr'];
  readonly #total: number;
  readonly #start = Date.now();
  readonly #timer: NodeJS.Timeout | undefined;
  #finished = 0;

  constructor(stream: Streams['stderr'], total: number) {
    this.#stream = stream;
    this.#total = total;
    if (stream.isTTY) this.#timer = setInterval(() => this.#draw(), REDRAW_MILLISECONDS).unref();
  }

  advance(): void {
    this.#finished++;
    if (this.#timer) this.#draw();
  }

  /** Makes way for other output. The bar comes back by itself. */
  erase(): void {
    if (this.#timer) this.#stream.write(ERASE_LINE);
  }

  stop(): void {
    clearInterval(this.#timer);
    this.erase();
  }

  #draw(): void {
    const seconds = Math.floor((Date.now() - this.#start) / 1000);
    const label = ` ${this.#finished}/${this.#total} levels, ${seconds} s`;
    // A line that wraps could not be erased.
    const room = (this.#stream.columns || 80) - label.length - 1;
    const width = Math.max(0, Math.min(WIDEST_BAR, room));
    const filled = Math.round((width * this.#finished) / this.#total);
    this.#stream.write(`${ERASE_LINE}${'█'.repeat(filled).padEnd(width, '░')}${label}`);
  }
}
