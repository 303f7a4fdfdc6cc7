import { sizeOf } from '../ways/model';
import { arrowsIn } from './proof';
import type { Survey } from './survey';

/**
 * Clears every token that could ever move, as if beats never mattered and no move did harm. On a
 * monotone board that is the game itself. An option watches one blocker at a time and reads on
 * when that one goes, so a sweep is linear in the blockers.
 */
export class Sweep {
  /** The tokens that went, wave by wave. */
  order: number[] = [];
  /** The size of each wave. */
  waves: number[] = [];
  /** Arrows cleared in the end, since the board's start. */
  cleared = 0;

  readonly #survey: Survey;
  /** By token, whether it has yet to go, and whether it has yet to be queued. */
  readonly #standing: boolean[];
  readonly #waiting: boolean[];
  /** The first option that watches each token; after those, each count of cleared arrows. */
  readonly #watcher: number[];
  /** By option: the next that watches the same thing, and how far it has read. */
  readonly #nextWatcher: number[] = [];
  readonly #cursor: number[] = [];

  constructor(survey: Survey) {
    const { tokens, arrowCount } = survey.model;
    this.#survey = survey;
    this.#standing = new Array<boolean>(tokens.length).fill(false);
    this.#waiting = this.#standing.slice();
    this.#watcher = new Array<number>(tokens.length + arrowCount + 1);
  }

  /** Sweeps `tokens` as if all the others had been cleared. Returns those that cannot go. */
  run(tokens: readonly number[]): number[] {
    const { model, firstOption, endOption, firstBlocker } = this.#survey;
    this.order = [];
    this.waves = [];
    this.cleared = model.arrowCount - arrowsIn(model, tokens);
    this.#standing.fill(false);
    this.#watcher.fill(-1);
    for (const token of tokens) {
      this.#standing[token] = true;
      this.#waiting[token] = true;
    }
    for (const token of tokens) {
      for (let option = firstOption[token]; option < endOption[token]; option++) {
        this.#cursor[option] = firstBlocker[option];
        this.#readOn(option);
      }
    }
    for (let done = 0; done < this.order.length; ) {
      const end = this.order.length;
      this.waves.push(end - done);
      for (; done < end; done++) this.#clear(this.order[done]);
    }
    return this.order.length === tokens.length
      ? []
      : tokens.filter((token) => this.#standing[token]);
  }

  /** What each option of a token that could not go waits for: a token, or -1 for its lock. */
  waitsOf(token: number): number[] {
    const { firstOption, endOption, firstBlocker, blockers } = this.#survey;
    const waits: number[] = [];
    for (let option = firstOption[token]; option < endOption[token]; option++) {
      const cursor = this.#cursor[option];
      waits.push(cursor < firstBlocker[option + 1] ? blockers[cursor] : -1);
    }
    return waits;
  }

  #clear(token: number): void {
    const { tokens } = this.#survey.model;
    this.#standing[token] = false;
    this.#wake(token);
    for (let i = sizeOf(tokens[token]); i > 0; i--) this.#wake(tokens.length + ++this.cleared);
  }

  #wake(watched: number): void {
    for (let option = this.#watcher[watched]; option >= 0; ) {
      const next = this.#nextWatcher[option];
      this.#readOn(option);
      option = next;
    }
  }

  #readOn(option: number): void {
    const { model, optionToken, firstBlocker, blockers } = this.#survey;
    const token = optionToken[option];
    if (!this.#waiting[token]) return;
    const end = firstBlocker[option + 1];
    let cursor = this.#cursor[option];
    while (cursor < end && !this.#standing[blockers[cursor]]) cursor++;
    this.#cursor[option] = cursor;
    const { lock } = model.tokens[token];
    if (cursor < end) this.#watch(blockers[cursor], option);
    else if (lock > this.cleared) {
      if (lock <= model.arrowCount) this.#watch(model.tokens.length + lock, option);
    } else {
      this.#waiting[token] = false;
      this.order.push(token);
    }
  }

  #watch(watched: number, option: number): void {
    this.#nextWatcher[option] = this.#watcher[watched];
    this.#watcher[watched] = option;
  }
}
