import type { Model } from '../ways/model';
import { countBits, lowestBit, startOf } from '../ways/position';
import type { MoveTable } from './move-table';
import type { Quota, Quotas } from './quotas';
import { grown, type Space } from './space';

const GOLDEN = 0x9e3779b1 | 0;
/** No position has more moves than this. */
const WORD = 32;

/** Positions that fit one 32-bit word: a move is a table look-up and an exclusive or. */
export class NarrowSpace implements Space {
  readonly model: Model;
  keys = new Int32Array(1024);
  count = 1;

  /** Open addressing. A slot with a node under `#known` is free. */
  #slots = new Int32Array(1024);
  #known = 1;
  readonly #tables: MoveTable[];
  readonly #quotas: number[];
  readonly #quotasByDepth: number[][];

  constructor(model: Model, tables: MoveTable[], { always, byDepth }: Quotas) {
    this.model = model;
    // No move leads back to the start, so it needs no slot.
    this.keys[0] = startOf(model)[0];
    this.#quotas = packQuotas(always);
    this.#quotasByDepth = byDepth.map(packQuotas);
    this.#tables = tables;
  }

  expand(node: number, out: Int32Array, top: number): number {
    this.#makeRoom();
    const { model, keys } = this;
    const slots = this.#slots;
    const shift = Math.clz32(slots.length) + 1;
    const known = this.#known;
    const key = keys[node];
    const left = countBits(key & model.tokenMask[0]);
    const pairs = key & model.pairMask[0];
    const cleared = model.arrowCount - left - (pairs === 0 ? 0 : countBits(pairs));
    const beat = (model.beatBit < 0 ? model.tokens.length - left : key >> model.beatBit) & 3;
    let { count } = this;
    let end = top;
    for (let table: MoveTable | undefined = this.#tables[beat]; table; table = table.more) {
      const { moves, flips } = table;
      for (let rules = table.legalRules(key, cleared); rules !== 0; rules &= rules - 1) {
        const rule = lowestBit(rules);
        const childKey = key ^ flips[rule];
        let slot = Math.imul(childKey, GOLDEN) >>> shift;
        let child = slots[slot];
        while (child >= known && keys[child] !== childKey) {
          slot = (slot + 1) & (slots.length - 1);
          child = slots[slot];
        }
        if (child < known) {
          child = count++;
          slots[slot] = child;
          keys[child] = childKey;
        }
        out[end++] = moves[rule];
        out[end++] = child;
      }
    }
    this.count = count;
    return end;
  }

  list(node: number, out: Int32Array, top: number): number {
    return this.expand(node, out, top);
  }

  follow(_node: number, _move: number, child: number): number {
    return child;
  }

  forget(): void {
    this.#known = this.count;
  }

  breaksQuota(node: number): boolean {
    const key = this.keys[node];
    if (exceeds(key, this.#quotas)) return true;
    if (this.#quotasByDepth.length === 0) return false;
    return exceeds(key, this.#quotasByDepth[countBits(~key & this.model.tokenMask[0])]);
  }

  #makeRoom(): void {
    const { count } = this;
    if (count + WORD > this.keys.length) this.keys = grown(this.keys);
    if (8 * (count - this.#known + WORD) <= this.#slots.length) return;
    const slots = new Int32Array(2 * this.#slots.length);
    const shift = Math.clz32(slots.length) + 1;
    for (let node = this.#known; node < count; node++) {
      let slot = Math.imul(this.keys[node], GOLDEN) >>> shift;
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = node;
    }
    this.#slots = slots;
  }
}

function maskOf(bits: readonly number[]): number {
  let mask = 0;
  for (let i = 0; i < bits.length; i++) mask |= 1 << bits[i];
  return mask;
}

/** One count serves for both: the tokens that are left, and the walls that are gone. */
function packQuotas(quotas: readonly Quota[]): number[] {
  const packed: number[] = [];
  for (const { tokens, walls, limit } of quotas) {
    const standing = maskOf(walls);
    packed.push(maskOf(tokens) | standing, standing, countBits(standing) + limit);
  }
  return packed;
}

function exceeds(key: number, quotas: readonly number[]): boolean {
  let slack = 0;
  for (let i = 0; i < quotas.length; i += 3) {
    slack |= quotas[i + 2] - countBits((key & quotas[i]) ^ quotas[i + 1]);
  }
  return slack < 0;
}
