// A topological sort of the precedence graph, by Kahn's algorithm.
//
// It clears, wave by wave, every piece whose blockers have gone, as if beats never mattered and no
// move did harm. On a monotone board that is the game itself, so this pass alone decides it. On any
// board, a piece that is left over can never leave. An option watches one blocker at a time and
// reads on when that one goes, so a pass is linear in the number of blockers.
//
//     > > ^      three waves: the third arrow, then the second, then the first
//     > . <      neither ever goes

import { arrowCountOf, arrowsIn, type Model } from '../compile/model';
import { PrecedenceGraph } from './precedence-graph';

export class TopologicalPass {
  /** The pieces that went, wave by wave. */
  order: number[] = [];
  /** The size of each wave. */
  waves: number[] = [];
  /** Arrows cleared in the end, since the board's start. */
  cleared = 0;

  readonly #precedence: PrecedenceGraph;
  /** By piece, whether it has yet to go, and whether it has yet to be queued. */
  readonly #standing: boolean[];
  readonly #waiting: boolean[];
  /** The first option that watches each piece; after those, each count of cleared arrows. */
  readonly #watcher: number[];
  /** By option: the next that watches the same thing, and how far it has read. */
  readonly #nextWatcher: number[] = [];
  readonly #cursor: number[] = [];

  constructor(precedence: PrecedenceGraph) {
    const { pieces, arrowCount } = precedence.model;
    this.#precedence = precedence;
    this.#standing = new Array<boolean>(pieces.length).fill(false);
    this.#waiting = this.#standing.slice();
    this.#watcher = new Array<number>(pieces.length + arrowCount + 1);
  }

  /** Clears `pieces` as if all the others had been cleared. Returns those that cannot go. */
  run(pieces: readonly number[]): number[] {
    const { model, firstOption, endOption, firstBlocker } = this.#precedence;
    this.order = [];
    this.waves = [];
    this.cleared = model.arrowCount - arrowsIn(model, pieces);
    this.#standing.fill(false);
    this.#watcher.fill(-1);
    for (const piece of pieces) {
      this.#standing[piece] = true;
      this.#waiting[piece] = true;
    }
    for (const piece of pieces) {
      for (let option = firstOption[piece]; option < endOption[piece]; option++) {
        this.#cursor[option] = firstBlocker[option];
        this.#readOn(option);
      }
    }
    for (let done = 0; done < this.order.length; ) {
      const end = this.order.length;
      this.waves.push(end - done);
      for (; done < end; done++) this.#clear(this.order[done]);
    }
    return this.order.length === pieces.length
      ? []
      : pieces.filter((piece) => this.#standing[piece]);
  }

  /** What each option of a piece that could not go waits for: a piece, or -1 for its lock. */
  waitsOf(piece: number): number[] {
    const { firstOption, endOption, firstBlocker, blockers } = this.#precedence;
    const waits: number[] = [];
    for (let option = firstOption[piece]; option < endOption[piece]; option++) {
      const cursor = this.#cursor[option];
      waits.push(cursor < firstBlocker[option + 1] ? blockers[cursor] : -1);
    }
    return waits;
  }

  #clear(piece: number): void {
    const { pieces } = this.#precedence.model;
    this.#standing[piece] = false;
    this.#wake(piece);
    for (let i = arrowCountOf(pieces[piece]); i > 0; i--)
      this.#wake(pieces.length + ++this.cleared);
  }

  #wake(watched: number): void {
    for (let option = this.#watcher[watched]; option >= 0; ) {
      const next = this.#nextWatcher[option];
      this.#readOn(option);
      option = next;
    }
  }

  #readOn(option: number): void {
    const { model, optionPiece, firstBlocker, blockers } = this.#precedence;
    const piece = optionPiece[option];
    if (!this.#waiting[piece]) return;
    const end = firstBlocker[option + 1];
    let cursor = this.#cursor[option];
    while (cursor < end && !this.#standing[blockers[cursor]]) cursor++;
    this.#cursor[option] = cursor;
    const { lock } = model.pieces[piece];
    if (cursor < end) this.#watch(blockers[cursor], option);
    else if (lock > this.cleared) {
      if (lock <= model.arrowCount) this.#watch(model.pieces.length + lock, option);
    } else {
      this.#waiting[piece] = false;
      this.order.push(piece);
    }
  }

  #watch(watched: number, option: number): void {
    this.#nextWatcher[option] = this.#watcher[watched];
    this.#watcher[watched] = option;
  }
}

/** The topological pass over a model's start. */
export interface StartOrder {
  readonly precedence: PrecedenceGraph;
  /** The pieces that could leave, wave by wave. If no move can hurt, it is a winning line. */
  readonly order: readonly number[];
  /** The size of each wave. */
  readonly waves: readonly number[];
  /** Whether some piece can never leave, which proves the level lost. */
  readonly isLost: boolean;
}

export function startOrderOf(model: Model): StartOrder {
  const precedence = new PrecedenceGraph(model);
  precedence.load(precedence.position);
  const pass = new TopologicalPass(precedence);
  const isLost = pass.run(precedence.pieces).length > 0;
  return { precedence, order: pass.order, waves: pass.waves, isLost };
}
