import { CLEARS, courseOn, effectOf, type Leg, type Model, moveOf, tokenOf } from '../ways/model';
import {
  BLOCKED,
  beatAt,
  beatFlip,
  clearedAt,
  effectOfTap,
  fly,
  hasBit,
  lowestBit,
  startOf,
  tokensGoneAt,
} from '../ways/position';
import type { Quota, Quotas } from './quotas';
import { grown, type Space } from './space';

/** Positions of any number of words: a move is found by reading along its route. */
export class WideSpace implements Space {
  readonly model: Model;
  keys: Int32Array;
  count = 1;

  /** Open addressing. A slot with a node under `#known` is free. */
  #slots = new Int32Array(1024);
  #known = 1;
  readonly #quotas: Quotas;

  constructor(model: Model, quotas: Quotas) {
    this.model = model;
    this.keys = grown(startOf(model), 64 * model.words);
    this.#quotas = quotas;
  }

  expand(node: number, out: Int32Array, top: number, most: number): number {
    const end = this.list(node, out, top);
    for (let i = top; i < end && this.count <= most; i += 2) {
      out[i + 1] = this.follow(node, out[i], out[i + 1]);
    }
    return end;
  }

  /** The note for `follow` is the beat. */
  list(node: number, out: Int32Array, top: number): number {
    const { model, keys } = this;
    const at = node * model.words;
    const beat = beatAt(model, keys, at);
    const cleared = clearedAt(model, keys, at);
    let end = top;
    for (let word = 0; word < model.words; word++) {
      for (let rest = keys[at + word] & model.tokenMask[word]; rest !== 0; rest &= rest - 1) {
        const token = 32 * word + lowestBit(rest);
        if (model.tokens[token].lock > cleared) continue;
        const effect = effectOfTap(model, token, beat, keys, at);
        if (effect === BLOCKED) continue;
        out[end++] = moveOf(token, effect);
        out[end++] = beat;
      }
    }
    return end;
  }

  follow(node: number, move: number, beat: number): number {
    const { model, keys } = this;
    const from = node * model.words;
    const to = this.#copy(node);
    const token = tokenOf(move);
    keys[to + (token >> 5)] ^= 1 << token;
    if (effectOf(move) !== CLEARS) {
      const { route, twinRoute } = courseOn(model.tokens[token], beat);
      this.#land(to, fly(model, route, keys, from) as Leg);
      if (twinRoute) this.#land(to, fly(model, twinRoute, keys, from) as Leg);
    }
    if (model.beatBit >= 0) keys[to + (model.beatBit >> 5)] ^= beatFlip(beat) << model.beatBit;
    return this.#intern();
  }

  forget(): void {
    this.#known = this.count;
  }

  breaksQuota(node: number): boolean {
    const { always, byDepth } = this.#quotas;
    const at = node * this.model.words;
    if (this.#exceeds(at, always)) return true;
    return (
      byDepth.length > 0 && this.#exceeds(at, byDepth[tokensGoneAt(this.model, this.keys, at)])
    );
  }

  #exceeds(at: number, quotas: readonly Quota[]): boolean {
    for (let i = 0; i < quotas.length; i++) {
      const { tokens, walls, limit } = quotas[i];
      if (this.#countSet(at, tokens) > this.#countSet(at, walls) + limit) return true;
    }
    return false;
  }

  #countSet(at: number, bits: readonly number[]): number {
    let count = 0;
    for (let i = 0; i < bits.length; i++) if (hasBit(this.keys, at, bits[i])) count++;
    return count;
  }

  #land(at: number, { spent, stop }: Leg): void {
    for (const tile of spent) this.keys[at + (tile >> 5)] &= ~(1 << tile);
    if (stop >= 0) this.keys[at + (stop >> 5)] |= 1 << stop;
  }

  /** A child is built in the first free place, and stays there only if it is new. */
  #copy(node: number): number {
    const { keys } = this;
    const { words } = this.model;
    const to = this.count * words;
    for (let i = 0; i < words; i++) keys[to + i] = keys[node * words + i];
    return to;
  }

  /** The node of the position in the first free place. */
  #intern(): number {
    const slot = this.#slotOf(this.count);
    if (this.#slots[slot] >= this.#known) return this.#slots[slot];
    this.#slots[slot] = this.count++;
    if ((this.count + 1) * this.model.words > this.keys.length) this.keys = grown(this.keys);
    if (2 * (this.count - this.#known) > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let node = this.#known; node < this.count; node++)
        this.#slots[this.#slotOf(node)] = node;
    }
    return this.count - 1;
  }

  #slotOf(node: number): number {
    const { keys } = this;
    const { words } = this.model;
    const slots = this.#slots;
    const at = node * words;
    let hash = 0;
    for (let i = 0; i < words; i++) {
      hash = Math.imul(hash ^ keys[at + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    let slot = Math.imul(hash, 0x85ebca6b) >>> (Math.clz32(slots.length) + 1);
    for (; slots[slot] >= this.#known; slot = (slot + 1) & (slots.length - 1)) {
      const other = slots[slot] * words;
      let same = 0;
      while (same < words && keys[other + same] === keys[at + same]) same++;
      if (same === words) break;
    }
    return slot;
  }
}
