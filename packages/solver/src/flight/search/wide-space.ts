import { type Board, BREAKS, courseOn, effectOf, HOPS, moveOf, tokenOf } from '../board';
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
} from '../position';
import type { Quota, Quotas } from './quotas';
import { clearHarmless } from './rush';
import { grown, type Space } from './space';

/** On smaller boards, storing a position for every move costs too little to be worth avoiding. */
const TOKENS_TO_RUSH = 64;

/** Positions of any number of words: a move is found by reading along its route. */
export class WideSpace implements Space {
  readonly board: Board;
  keys: Int32Array;
  count = 1;

  /** Open addressing. A slot with a node under `#known` is free. */
  #slots = new Int32Array(1024);
  #known = 1;
  readonly #quotas: Quotas;

  constructor(board: Board, quotas: Quotas) {
    this.board = board;
    this.keys = grown(startOf(board), 64 * board.words);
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
    const { board, keys } = this;
    const at = node * board.words;
    const beat = beatAt(board, keys, at);
    const cleared = clearedAt(board, keys, at);
    let end = top;
    for (let word = 0; word < board.words; word++) {
      for (let rest = keys[at + word] & board.tokenMask[word]; rest !== 0; rest &= rest - 1) {
        const token = 32 * word + lowestBit(rest);
        if (board.tokens[token].lock > cleared) continue;
        const effect = effectOfTap(board, token, beat, keys, at);
        if (effect === BLOCKED) continue;
        out[end++] = moveOf(token, effect);
        out[end++] = beat;
      }
    }
    return end;
  }

  follow(node: number, move: number, beat: number): number {
    const { board, keys } = this;
    const from = node * board.words;
    const to = this.#copy(node);
    const token = tokenOf(move);
    keys[to + (token >> 5)] ^= 1 << token;
    if (effectOf(move) === HOPS) keys[to + ((token + 1) >> 5)] ^= 1 << (token + 1);
    if (effectOf(move) === BREAKS) {
      const { route, twinRoute } = courseOn(board.tokens[token], beat);
      this.#breakWall(to, fly(board, route, keys, from));
      if (twinRoute) this.#breakWall(to, fly(board, twinRoute, keys, from));
    }
    if (board.beatBit >= 0) keys[to + (board.beatBit >> 5)] ^= beatFlip(beat) << board.beatBit;
    return this.#intern();
  }

  rush(node: number, line: number[]): number {
    if (this.board.tokens.length < TOKENS_TO_RUSH) return node;
    const { length } = line;
    clearHarmless(this.board, this.keys, this.#copy(node), line);
    return line.length === length ? node : this.#intern();
  }

  forget(): void {
    this.#known = this.count;
  }

  breaksQuota(node: number): boolean {
    const { always, byDepth } = this.#quotas;
    const at = node * this.board.words;
    if (this.#exceeds(at, always)) return true;
    return (
      byDepth.length > 0 && this.#exceeds(at, byDepth[tokensGoneAt(this.board, this.keys, at)])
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

  #breakWall(at: number, wall: number): void {
    if (wall >= 0) this.keys[at + (wall >> 5)] &= ~(1 << wall);
  }

  /** A child is built in the first free place, and stays there only if it is new. */
  #copy(node: number): number {
    const { keys } = this;
    const { words } = this.board;
    const to = this.count * words;
    for (let i = 0; i < words; i++) keys[to + i] = keys[node * words + i];
    return to;
  }

  /** The node of the position in the first free place. */
  #intern(): number {
    const slot = this.#slotOf(this.count);
    if (this.#slots[slot] >= this.#known) return this.#slots[slot];
    this.#slots[slot] = this.count++;
    if ((this.count + 1) * this.board.words > this.keys.length) this.keys = grown(this.keys);
    if (2 * (this.count - this.#known) > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let node = this.#known; node < this.count; node++)
        this.#slots[this.#slotOf(node)] = node;
    }
    return this.count - 1;
  }

  #slotOf(node: number): number {
    const { keys } = this;
    const { words } = this.board;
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
