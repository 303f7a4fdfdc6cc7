// Move generation with hash consing, for positions that are bit sets of any length.
//
// The legal moves of a position come from the move table where the board has one, or else from
// reading along each piece's route. A child is built in the first free place of `keys` and looked up
// in the transposition table, by linear probing. If it is new it stays where it is, and if not the
// next child overwrites it, so no position needs an object of its own. A child that breaks a
// cardinality bound is not stored, and its edge leads to `LOST`.
import { runSync } from '@arrow-exodus/core/internal';
import { LOST, START } from '../../graph/graph';
import type { Scratch } from '../../graph/scratch';
import { CLEARS, type Leg, type Model, routesOn } from '../compile/model';
import {
  BLOCKED,
  beatAt,
  beatFlip,
  clearedAt,
  effectOfTap,
  fly,
  lowestBit,
} from '../compile/position';
import type { CardinalityBounds } from './cardinality-bounds';
import { type BoundMask, breaksAny, masksOf } from './cardinality-bounds';
import type { MoveTable } from './move-table';
import { PositionStore } from './position-store';
import type { SymmetryClasses } from './symmetry';

/** Positions of any number of words. */
export class MultiWordPositions extends PositionStore {
  readonly #tables: MoveTable[] | undefined;
  readonly #always: BoundMask[];
  readonly #keepsLost: boolean;

  constructor(
    model: Model,
    classes: SymmetryClasses,
    tables: MoveTable[] | undefined,
    bounds: CardinalityBounds,
    scratch: Scratch,
  ) {
    super(model, classes, scratch);
    this.#tables = tables;
    this.#always = masksOf(bounds.always);
    this.#keepsLost = bounds.keepsLost;
  }

  expandAll(
    from: number,
    to: number,
    out: Int32Array,
    top: number,
    most: number,
    firstEdge: Int32Array | undefined,
  ): number {
    const drops = firstEdge !== undefined && !this.#keepsLost;
    let end = top;
    for (let node = from; node < to && this.count <= most; node++) {
      const at = node * this.model.words;
      const isUntested = firstEdge && (!drops || node === START);
      if (!isUntested || !breaksAny(this.#always, this.keys, at)) {
        end = this.#tables
          ? this.#lookUp(this.#tables, at, out, end, drops)
          : this.#readRoutes(at, out, end, most, drops);
      }
      if (firstEdge) firstEdge[node + 1] = end;
    }
    return end;
  }

  #lookUp(tables: MoveTable[], at: number, out: Int32Array, top: number, drops: boolean): number {
    const { model } = this;
    const { words } = model;
    const cleared = clearedAt(model, this.keys, at);
    let end = top;
    const beat = beatAt(model, this.keys, at);
    for (let table: MoveTable | undefined = tables[beat]; table; table = table.more) {
      const { pieces, flips, withSideEffects } = table;
      let rules = table.openOn(beat, cleared);
      for (let i = 0; i < words; i++) rules &= table.allowedBy(this.keys[at + i], i);
      for (; rules !== 0; rules &= rules - 1) {
        const rule = lowestBit(rules);
        const { keys } = this;
        const to = this.count * words;
        for (let i = 0; i < words; i++) keys[to + i] = keys[at + i] ^ flips[rule * words + i];
        this.#advanceBeat(to, beat);
        const isLost =
          drops && ((withSideEffects >> rule) & 1) === 1 && breaksAny(this.#always, keys, to);
        out[end++] = pieces[rule];
        out[end++] = isLost ? LOST : this.#intern();
      }
    }
    return end;
  }

  #readRoutes(at: number, out: Int32Array, top: number, most: number, drops: boolean): number {
    const { model } = this;
    const beat = beatAt(model, this.keys, at);
    const cleared = clearedAt(model, this.keys, at);
    let end = top;
    for (let word = 0; word < model.words; word++) {
      for (let rest = this.keys[at + word] & model.pieceMask[word]; rest !== 0; rest &= rest - 1) {
        const piece = 32 * word + lowestBit(rest);
        if (model.pieces[piece].lock > cleared) continue;
        const effect = effectOfTap(model, piece, beat, this.keys, at);
        if (effect === BLOCKED) continue;
        const to = this.#build(at, piece, effect, beat);
        const isLost = drops && effect !== CLEARS && breaksAny(this.#always, this.keys, to);
        out[end++] = piece;
        out[end++] = isLost ? LOST : this.#intern();
        if (this.count > most) return end;
      }
    }
    return end;
  }

  #build(from: number, piece: number, effect: number, beat: number): number {
    const { model, keys } = this;
    const to = this.count * model.words;
    for (let i = 0; i < model.words; i++) keys[to + i] = keys[from + i];
    keys[to + (piece >> 5)] ^= 1 << piece;
    if (effect !== CLEARS) {
      const { route, twinRoute } = routesOn(model.pieces[piece], beat);
      this.#land(to, fly(model, route, keys, from) as Leg);
      if (twinRoute) this.#land(to, fly(model, twinRoute, keys, from) as Leg);
    }
    this.#advanceBeat(to, beat);
    return to;
  }

  #advanceBeat(at: number, beat: number): void {
    const { beatBit } = this.model;
    if (beatBit >= 0) this.keys[at + (beatBit >> 5)] ^= beatFlip(beat) << beatBit;
  }

  #land(at: number, { spent, stop }: Leg): void {
    for (const tile of spent) this.keys[at + (tile >> 5)] &= ~(1 << tile);
    if (stop >= 0) this.keys[at + (stop >> 5)] |= 1 << stop;
  }

  /** The node of the position in the first free place. */
  #intern(): number {
    const { keys, slots, known, count } = this;
    const { words } = this.model;
    let slot = this.firstSlotOf(count);
    for (; slots[slot] >= known; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot] * words;
      let same = 0;
      while (same < words && keys[other + same] === keys[count * words + same]) same++;
      if (same === words) return slots[slot];
    }
    slots[slot] = this.count++;
    if ((count + 2) * words > keys.length || count - known > this.room) runSync(this.makeRoom());
    return count;
  }

  protected firstSlotOf(node: number): number {
    const { keys } = this;
    const { words } = this.model;
    let hash = 0;
    for (let i = 0; i < words; i++) {
      hash = Math.imul(hash ^ keys[node * words + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return Math.imul(hash, 0x85ebca6b) >>> (Math.clz32(this.slots.length) + 1);
  }
}
