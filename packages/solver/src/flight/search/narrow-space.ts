import { grown, LOST } from '../../graph/graph';
import type { Scratch } from '../../graph/scratch';
import type { Model } from '../ways/model';
import { beatFlip, countBits, lowestBit } from '../ways/position';
import type { Kin } from './kin';
import type { MoveTable } from './move-table';
import { breaksAny, masksOf, type QuotaMask } from './quota-masks';
import type { Quotas } from './quotas';
import { Space } from './space';

/** A move table, with the quotas that its rules can break. */
interface Page {
  readonly table: MoveTable;
  /** Four numbers a quota: its `mask`, `walls` and `most`, and the rules that add to its count. */
  readonly quotas: readonly number[];
  readonly next: Page | undefined;
}

/** Positions that fit one 32-bit word: a move is a table look-up and an exclusive or. */
export class NarrowSpace extends Space {
  readonly #pages: Page[];
  readonly #quotasByDepth: QuotaMask[][];
  readonly #tokenMask: number;
  readonly #pairMask: number;

  constructor(
    model: Model,
    kin: Kin,
    tables: MoveTable[],
    { always, byDepth, keepsLost }: Quotas,
    scratch: Scratch,
  ) {
    super(model, kin, scratch);
    const masks = masksOf(always);
    const pageOf = (table: MoveTable): Page => {
      const quotas: number[] = [];
      for (const { mask, walls, most } of masks) {
        quotas.push(mask, walls, most, keepsLost ? 0 : rulesAddingTo(mask, table));
      }
      return { table, quotas, next: table.more && pageOf(table.more) };
    };
    const first = pageOf(tables[0]);
    this.#pages = tables.map((table) => (table === tables[0] ? first : pageOf(table)));
    this.#quotasByDepth = byDepth.map(masksOf);
    this.#tokenMask = model.tokenMask[0];
    this.#pairMask = model.pairMask[0];
  }

  expand(node: number, out: Int32Array, top: number, _most: number, prunes: boolean): number {
    let { count } = this;
    // No position has more than 32 moves.
    if (count + 32 > this.keys.length) this.keys = grown(this.keys);
    if (8 * (count - this.known + 32) > this.slots.length) this.#rehash();
    const { model, keys, slots, known } = this;
    const shift = Math.clz32(slots.length) + 1;
    const key = keys[node];
    const left = countBits(key & this.#tokenMask);
    const pairs = key & this.#pairMask;
    const cleared = model.arrowCount - left - (pairs === 0 ? 0 : countBits(pairs));
    const depth = this.moveCount - left;
    const byDepth = this.#quotasByDepth;
    if (prunes && byDepth.length > 0 && breaksAny(byDepth[depth], keys, node)) return top;

    let end = top;
    const beat = (model.beatBit < 0 ? depth : key >> model.beatBit) & 3;
    const ticked = model.beatBit < 0 ? key : key ^ (beatFlip(beat) << model.beatBit);
    for (let page: Page | undefined = this.#pages[beat]; page; page = page.next) {
      const { table, quotas } = page;
      const { tokens, flips } = table;
      let doomed = 0;
      for (let i = 0; prunes && i < quotas.length; i += 4) {
        const slack = quotas[i + 2] - countBits((key & quotas[i]) ^ quotas[i + 1]);
        if (slack < 0) return top;
        doomed |= quotas[i + 3] & ((slack - 1) >> 31);
      }
      const legal = table.openOn(beat, cleared) & table.allowedBy(key, 0);
      for (let rules = legal & ~doomed; rules !== 0; rules &= rules - 1) {
        const rule = lowestBit(rules);
        const childKey = ticked ^ flips[rule];
        let slot = Math.imul(childKey, 0x9e3779b1) >>> shift;
        let child = slots[slot];
        // All ones for a free slot. Whether a child is new cannot be predicted, so nothing branches on it.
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
        out[end++] = tokens[rule];
        out[end++] = child;
      }
      for (let rules = legal & doomed; rules !== 0; rules &= rules - 1) {
        out[end++] = tokens[lowestBit(rules)];
        out[end++] = LOST;
      }
    }
    this.count = count;
    return end;
  }

  override piecesLeft(node: number): number {
    return countBits(this.keys[node] & this.#tokenMask);
  }

  #rehash(): void {
    const slots = new Int32Array(2 * this.slots.length);
    const shift = Math.clz32(slots.length) + 1;
    for (let node = this.known; node < this.count; node++) {
      let slot = Math.imul(this.keys[node], 0x9e3779b1) >>> shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node;
    }
    this.slots = slots;
  }
}

/** A rule's own token leaves a quota's count, and each other bit that it flips there joins it. */
function rulesAddingTo(mask: number, { tokens, flips, lasting }: MoveTable): number {
  let adding = 0;
  for (let rules = lasting; rules !== 0; rules &= rules - 1) {
    const rule = lowestBit(rules);
    if (countBits(flips[rule] & mask) > 2 * ((mask >>> tokens[rule]) & 1)) adding |= 1 << rule;
  }
  return adding;
}
