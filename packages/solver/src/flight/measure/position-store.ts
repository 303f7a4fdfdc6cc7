// The transposition table of the breadth-first search: a hash table, with open addressing, that
// gives each position a number when it is first met. Finding a position's moves and looking up
// where they lead is the innermost loop of `analyze`, so the two are written together, once for
// positions that fit a single word and once for all others.
import type { Task } from '@arrow-exodus/core/internal';
import { type Positions, START } from '../../graph/graph';
import type { Scratch } from '../../graph/scratch';
import { NOT_BEGUN } from '../../meter';
import type { Model } from '../compile/model';
import { hasBit, piecesLeftAt, startOf } from '../compile/position';
import type { SymmetryClasses } from './symmetry';

export const BATCH = 32;
const SLOTS_IN_CACHE = 1 << 17;
const NODES_PER_PAUSE = 2048;
/** On a large graph, one run adds less than this leaves to spare. */
export const AHEAD = 1.125;

/**
 * The positions of a board, numbered from `START` as they are first met: the memo table of a
 * search. A move is a piece. How it is found and made is up to the subclass.
 */
export abstract class PositionStore implements Positions {
  readonly model: Model;
  readonly classes: SymmetryClasses;
  readonly moveCount: number;
  /** Position `node` is at `node * model.words`. The array is replaced as it grows. */
  keys: Int32Array;
  /** The number of the next position to be met. */
  count = START + 1;

  /** Open addressing. A slot with a node under `known` is free. No move leads back to the start. */
  protected slots: Int32Array;
  protected known = START + 1;
  /** How many nodes the slots may hold. */
  protected room = 256;

  readonly #scratch: Scratch;

  /** In `model`, each piece of a symmetry class must already wait for the one before. */
  constructor(model: Model, classes: SymmetryClasses, scratch: Scratch) {
    this.#scratch = scratch;
    this.model = model;
    this.classes = classes;
    this.moveCount = model.pieces.length;
    this.slots = scratch.zeros('slots', 2048);
    this.keys = scratch.ints('keys', Math.max(2048, 4 * model.words));
    this.keys.set(startOf(model), START * model.words);
  }

  /**
   * Writes each legal move and the node it leads to, from `top`, and returns where they end. It may
   * leave the work half done once `count` has passed `most`.
   */
  expand(node: number, out: Int32Array, top: number, most: number): number {
    return this.expandAll(node, node + 1, out, top, most, undefined);
  }

  /**
   * As `expand`, for up to `BATCH` nodes. Given a graph's `firstEdge`, it fills that in and prunes:
   * a position that breaks a bound has no moves, and a move to one may lead to `LOST`.
   */
  abstract expandAll(
    from: number,
    to: number,
    out: Int32Array,
    top: number,
    most: number,
    firstEdge: Int32Array | undefined,
  ): number;

  /**
   * Stops recognising the positions met so far, so that the table stays small enough to be fast.
   */
  forget(): void {
    this.known = this.count;
  }

  /** The slot at which the search for a position begins. */
  protected abstract firstSlotOf(node: number): number;

  /**
   * Grows the keys and the table if they are nearly full. Between runs, it can do so with pauses.
   */
  *makeRoom(progress = NOT_BEGUN): Task<void> {
    const length = (AHEAD * this.count + 32 * BATCH) * this.model.words;
    this.keys = yield* this.#scratch.grow('keys', length, progress);
    if (AHEAD * (this.count - this.known) <= this.room) return;
    // A sparse table is fastest while it fits the cache. Past that, what counts is to grow it
    // seldom.
    const isSmall = this.slots.length < SLOTS_IN_CACHE;
    const slots = this.#scratch.zeros('slots', (isSmall ? 2 : 4) * this.slots.length);
    this.slots = slots;
    this.room = slots.length >> (isSmall ? 3 : 2);
    for (let node = this.known; node < this.count; node++) {
      let slot = this.firstSlotOf(node);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node;
      if (node % NODES_PER_PAUSE === 0) yield progress;
    }
  }

  piecesLeft(node: number): number {
    return piecesLeftAt(this.model, this.keys, node * this.model.words);
  }

  isWon(node: number): boolean {
    return this.piecesLeft(node) === 0;
  }

  copiesOf(node: number): number {
    let copies = 1;
    for (const symmetryClass of this.classes) {
      for (let i = 0; i < symmetryClass.length; i++) {
        if (hasBit(this.keys, node * this.model.words, symmetryClass[i])) break;
        copies = (copies * (symmetryClass.length - i)) / (i + 1);
      }
    }
    return copies;
  }
}

/** The room that `expand` may need. */
export function roomToExpand(model: Model): number {
  return 2 * model.pieces.length;
}
