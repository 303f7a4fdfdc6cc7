import { type Board, BREAKS, CLEARS, courseOn, effectOf, HOPS, moveOf, tokenOf } from '../board';
import { BLOCKED, beatFlip, effectOfTap, fly, hasBit, lowestBit, startOf } from '../position';
import type { Quota, Quotas } from './quotas';
import { grown, type Space } from './space';

/** Positions of any number of words: a move is found by reading along its route. */
export class WideSpace implements Space {
  readonly board: Board;
  keys: Int32Array;
  count = 0;

  /** Open addressing: a node plus one, or 0. */
  #slots = new Int32Array(1024);
  #quotas: Quotas = { afterChange: [], byDepth: [] };

  constructor(board: Board) {
    this.board = board;
    this.keys = grown(startOf(board), 64 * board.words);
    this.#intern();
  }

  expand(node: number, depth: number, cleared: number, out: Int32Array, top: number): number {
    const { board, keys } = this;
    const { tokens } = board;
    const at = node * board.words;
    let end = top;
    for (let first = 0; first < tokens.length; first += 32) {
      for (let word = keys[at + (first >> 5)]; word !== 0; word &= word - 1) {
        const token = first + lowestBit(word);
        if (token >= tokens.length) break;
        if (tokens[token].lock > cleared) continue;
        const effect = effectOfTap(board, token, depth, keys, at);
        if (effect === BLOCKED) continue;
        out[end] = moveOf(token, effect);
        end += 2;
      }
    }
    return end;
  }

  follow(node: number, depth: number, move: number): number {
    const { board, keys } = this;
    const from = node * board.words;
    // The child is built in the first free place, and stays there only if it is new.
    const to = this.count * board.words;
    for (let i = 0; i < board.words; i++) keys[to + i] = keys[from + i];
    const token = tokenOf(move);
    keys[to + (token >> 5)] ^= 1 << token;
    if (effectOf(move) === HOPS) keys[to + ((token + 1) >> 5)] ^= 1 << (token + 1);
    if (effectOf(move) === BREAKS) {
      const { route, twinRoute } = courseOn(board.tokens[token], depth);
      this.#breakWall(to, fly(board, route, keys, from));
      if (twinRoute) this.#breakWall(to, fly(board, twinRoute, keys, from));
    }
    if (board.beatBit >= 0) keys[to + (board.beatBit >> 5)] ^= beatFlip(depth) << board.beatBit;
    return this.#intern();
  }

  impose(quotas: Quotas): void {
    this.#quotas = quotas;
  }

  breaksQuota(node: number, depth: number, move: number): boolean {
    const { afterChange, byDepth } = this.#quotas;
    const at = node * this.board.words;
    if (effectOf(move) !== CLEARS && this.#exceeds(at, afterChange)) return true;
    return depth < byDepth.length && this.#exceeds(at, byDepth[depth]);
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

  /** The node of the position in the first free place. */
  #intern(): number {
    const slot = this.#slotOf(this.count);
    if (this.#slots[slot] !== 0) return this.#slots[slot] - 1;
    this.#slots[slot] = ++this.count;
    if ((this.count + 1) * this.board.words > this.keys.length) this.keys = grown(this.keys);
    if (2 * this.count > this.#slots.length) {
      this.#slots = new Int32Array(2 * this.#slots.length);
      for (let node = 0; node < this.count; node++) this.#slots[this.#slotOf(node)] = node + 1;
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
    for (; slots[slot] !== 0; slot = (slot + 1) & (slots.length - 1)) {
      const other = (slots[slot] - 1) * words;
      let same = 0;
      while (same < words && keys[other + same] === keys[at + same]) same++;
      if (same === words) break;
    }
    return slot;
  }
}
