import type { Writable } from 'node:stream';

const WIDEST_BAR = 24;
const REDRAW_MILLISECONDS = 250;
const ERASE_LINE = '\r\u001b[K';

/** How far the search of one level has got. */
export interface Search {
  readonly done: number;
  readonly total: number;
  readonly unit: string;
}

type Screen = Writable & { readonly isTTY?: boolean; readonly columns?: number };

/** Levels finished, the search under way and time spent, on a stream that is a terminal. */
export class ProgressBar {
  readonly #stream: Screen;
  #start = 0;
  #lastDrawn = 0;
  #timer: NodeJS.Timeout | undefined;
  #isShown = false;
  #finished = 0;
  #total: number | undefined;
  #search: Search | undefined;

  constructor(stream: Screen) {
    this.#stream = stream;
  }

  /** Starts on some levels, and gives the function to call as each is finished. */
  count(total?: number): () => void {
    this.stop();
    this.#start = this.#lastDrawn = Date.now();
    this.#finished = 0;
    this.#total = total;
    // With no total, a pause may be someone typing the input, who wants no bar over it.
    if (total) this.#timer = setInterval(() => this.#draw(), REDRAW_MILLISECONDS).unref();
    return () => {
      this.#finished++;
      this.#search = undefined;
      if (total) this.#draw();
      else this.#drawIfDue();
    };
  }

  follow(search: Search): void {
    this.#search = search;
    this.#drawIfDue();
  }

  /** Makes way for other output. The bar comes back by itself. */
  erase(): void {
    if (this.#isShown) this.#stream.write(ERASE_LINE);
    this.#isShown = false;
  }

  stop(): void {
    clearInterval(this.#timer);
    this.erase();
  }

  #drawIfDue(): void {
    if (Date.now() - this.#lastDrawn >= REDRAW_MILLISECONDS) this.#draw();
  }

  #draw(): void {
    this.#lastDrawn = Date.now();
    if (!this.#stream.isTTY) return;
    const [finished, total, search] = [this.#finished, this.#total, this.#search];
    const label = [
      total ? `${finished}/${total} levels` : `level ${finished + 1}`,
      ...(search ? [`${search.done.toLocaleString('en')} ${search.unit}`] : []),
      `${Math.floor((Date.now() - this.#start) / 1000)} s`,
    ].join(', ');
    const share = total ? finished / total : search && Math.min(1, search.done / search.total);
    // A line that wraps could not be erased.
    const room = (this.#stream.columns || 80) - 1;
    const width = share === undefined ? 0 : Math.min(WIDEST_BAR, room - label.length - 1);
    const bar = width > 0 ? '█'.repeat(Math.round(width * (share || 0))).padEnd(width, '░') : '';
    this.#stream.write(ERASE_LINE + `${bar} ${label}`.trimStart().slice(0, room));
    this.#isShown = true;
  }
}
