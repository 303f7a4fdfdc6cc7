// Move generation on a bitboard, for positions that fit one 32-bit word.
//
// A position is one number, with a bit for each piece and each tile that can be used up. The move
// table gives all its legal moves as a mask, and a move is made by an exclusive or. The child is
// then looked up in the transposition table, by multiplicative hashing with linear probing. A move
// that would take a cardinality bound past its limit gets an edge to `LOST`, and no child is made.
//
// This is the innermost loop of `analyze`, so it is one function with few branches.
// multi-word-positions.ts does the same work in smaller steps, and is the one to read first.
import { runSync } from '@arrow-exodus/core/internal';
import { LOST } from '../../graph/graph';
import type { Scratch } from '../../graph/scratch';
import type { Model } from '../compile/model';
import { beatFlip, countBits, lowestBit } from '../compile/position';
import type { CardinalityBounds } from './cardinality-bounds';
import { masksOf } from './cardinality-bounds';
import type { MoveTable } from './move-table';
import { BATCH, PositionStore } from './position-store';
import type { SymmetryClasses } from './symmetry';

/** A move table, with the bounds that its rules can break. */
interface BoundedTable {
  readonly table: MoveTable;
  /** Four numbers a bound: its `mask`, `walls` and `most`, and the rules that add to its count. */
  readonly bounds: readonly number[];
  readonly next: BoundedTable | undefined;
}

/** Positions that fit one 32-bit word: a move is a table look-up and an exclusive or. */
export class OneWordPositions extends PositionStore {
  readonly #tablesByBeat: BoundedTable[];
  readonly #pieceMask: number;

  constructor(
    model: Model,
    classes: SymmetryClasses,
    tables: MoveTable[],
    { always, keepsLost }: CardinalityBounds,
    scratch: Scratch,
  ) {
    super(model, classes, scratch);
    const masks = masksOf(always);
    const withBounds = (table: MoveTable): BoundedTable => {
      const bounds: number[] = [];
      for (const { mask, walls, most } of masks) {
        bounds.push(mask, walls, most, keepsLost ? 0 : rulesAddingTo(mask, table));
      }
      return { table, bounds, next: table.more && withBounds(table.more) };
    };
    const first = withBounds(tables[0]);
    this.#tablesByBeat = tables.map((table) => (table === tables[0] ? first : withBounds(table)));
    this.#pieceMask = model.pieceMask[0];
  }

  expandAll(
    from: number,
    to: number,
    out: Int32Array,
    top: number,
    _most: number,
    firstEdge: Int32Array | undefined,
  ): number {
    let { count } = this;
    // No position has more than 32 moves.
    if (count + 32 * BATCH >= this.keys.length || count - this.known > this.room)
      runSync(this.makeRoom());
    const { keys, slots, known, moveCount } = this;
    const { arrowCount, beatBit } = this.model;
    const pieceBits = this.#pieceMask;
    const pairBits = this.model.pairMask[0];
    const tablesByBeat = this.#tablesByBeat;
    const shift = Math.clz32(slots.length) + 1;
    let end = top;
    // These seldom change from one node to the next. Behind a branch that is predicted, they are
    // ready before the key has been counted.
    let phase = -1;
    let cleared = 0;
    let beat = 0;
    let beatChange = 0;
    for (let node = from; node < to; node++) {
      const key = keys[node];
      const left = countBits(key & pieceBits);
      const pairs = pairBits === 0 ? 0 : countBits(key & pairBits);
      const now = ((left + pairs) << 2) | ((beatBit < 0 ? moveCount - left : key >> beatBit) & 3);
      if (now !== phase) {
        phase = now;
        cleared = arrowCount - left - pairs;
        beat = now & 3;
        beatChange = beatBit < 0 ? 0 : beatFlip(beat) << beatBit;
      }
      const onNextBeat = key ^ beatChange;
      for (
        let bounded: BoundedTable | undefined = tablesByBeat[beat];
        bounded;
        bounded = bounded.next
      ) {
        const { table, bounds } = bounded;
        const { pieces, flips } = table;
        let losing = 0;
        let broken = 0;
        for (let i = 0; firstEdge && i < bounds.length; i += 4) {
          const slack = bounds[i + 2] - countBits((key & bounds[i]) ^ bounds[i + 1]);
          broken |= slack;
          losing |= bounds[i + 3] & ((slack - 1) >> 31);
        }
        if (broken < 0) break;
        const legal = table.openOn(beat, cleared) & table.allowedBy(key, 0);
        for (let rules = legal & ~losing; rules !== 0; rules &= rules - 1) {
          const rule = lowestBit(rules);
          const childKey = onNextBeat ^ flips[rule];
          let slot = (Math.imul(childKey, 0x9e3779b1) >>> shift) | 0;
          let child = slots[slot];
          // All ones for a free slot. Whether a child is new cannot be predicted, so nothing
          // branches on it.
          let isNew = (child - known) >> 31;
          while (((keys[child] ^ childKey) & ~isNew) !== 0) {
            slot = (slot + 1) & (slots.length - 1);
            child = slots[slot];
            isNew = (child - known) >> 31;
          }
          child ^= (child ^ count) & isNew;
          keys[count] = childKey;
          count -= isNew;
          slots[slot] = child;
          out[end++] = pieces[rule];
          out[end++] = child;
        }
        for (let rules = legal & losing; rules !== 0; rules &= rules - 1) {
          out[end++] = pieces[lowestBit(rules)];
          out[end++] = LOST;
        }
      }
      if (firstEdge) firstEdge[node + 1] = end;
    }
    this.count = count;
    return end;
  }

  override piecesLeft(node: number): number {
    return countBits(this.keys[node] & this.#pieceMask);
  }

  protected firstSlotOf(node: number): number {
    return Math.imul(this.keys[node], 0x9e3779b1) >>> (Math.clz32(this.slots.length) + 1);
  }
}

/** A rule's own piece leaves a bound's count, and each other bit that it flips there joins it. */
function rulesAddingTo(mask: number, { pieces, flips, withSideEffects }: MoveTable): number {
  let adding = 0;
  for (let rules = withSideEffects; rules !== 0; rules &= rules - 1) {
    const rule = lowestBit(rules);
    if (countBits(flips[rule] & mask) > 2 * ((mask >>> pieces[rule]) & 1)) adding |= 1 << rule;
  }
  return adding;
}
