import { type Positions, START } from '../../graph/graph';
import type { Scratch } from '../../graph/scratch';
import type { Model } from '../ways/model';
import { hasBit, startOf, tokensLeftAt } from '../ways/position';
import type { Kin } from './kin';

/**
 * The positions of a board, numbered from `START` as they are first met: the memo table of a search.
 * A move is a token. How it is found and made is up to the subclass.
 */
export abstract class Space implements Positions {
  readonly model: Model;
  readonly kin: Kin;
  readonly moveCount: number;
  /** Position `node` is at `node * model.words`. The array is replaced as it grows. */
  keys: Int32Array;
  /** The number of the next position to be met. */
  count = START + 1;

  /** Open addressing. A slot with a node under `known` is free. No move leads back to the start. */
  protected slots: Int32Array;
  protected known = START + 1;

  /** `model` has its kin in line: each waits for the one before. */
  constructor(model: Model, kin: Kin, scratch: Scratch) {
    this.model = model;
    this.kin = kin;
    this.moveCount = model.tokens.length;
    this.slots = scratch.zeros(2048);
    this.keys = scratch.ints(Math.max(8192, 4 * model.words));
    this.keys.set(startOf(model), START * model.words);
  }

  /**
   * Writes each legal move and the node it leads to, from `top`, and returns where they end. It may
   * leave the work half done once `count` has passed `most`. With `prunes`, a position that breaks a
   * quota has no moves, and a move to one may lead to `LOST`.
   */
  abstract expand(
    node: number,
    out: Int32Array,
    top: number,
    most: number,
    prunes: boolean,
  ): number;

  /** Stops recognising the positions met so far, so that the table stays small enough to be fast. */
  forget(): void {
    this.known = this.count;
  }

  piecesLeft(node: number): number {
    return tokensLeftAt(this.model, this.keys, node * this.model.words);
  }

  isWon(node: number): boolean {
    return this.piecesLeft(node) === 0;
  }

  copiesOf(node: number): number {
    let copies = 1;
    for (const family of this.kin) {
      for (let i = 0; i < family.length; i++) {
        if (hasBit(this.keys, node * this.model.words, family[i])) break;
        copies = (copies * (family.length - i)) / (i + 1);
      }
    }
    return copies;
  }
}

/** The room that `expand` may need. */
export function roomToExpand(model: Model): number {
  return 2 * model.tokens.length;
}
