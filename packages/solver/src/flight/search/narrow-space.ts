import { type Board, BREAKS, CLEARS, courseOn, effectOf, HOPS, moveOf, type Route } from '../board';
import { beatFlip, countBits, startOf } from '../position';
import type { Quota, Quotas } from './quotas';
import { grown, type Space } from './space';

/** A rule is five numbers: the move is legal when `key & mask` is `want` and the lock is open. */
const MASK = 0;
const WANT = 1;
const FLIP = 2;
const LOCK = 3;
const MOVE = 4;
const RULE = 5;

const GOLDEN = 0x9e3779b1 | 0;
const FIRST_SLOT_BITS = 10;

/** Positions that fit one 32-bit word: a move is one mask test and one exclusive or. */
export class NarrowSpace implements Space {
  readonly board: Board;
  keys = new Int32Array(1 << (FIRST_SLOT_BITS - 1));
  count = 0;

  /** Open addressing, two numbers a slot: the key, and its node plus one. */
  #slots = new Int32Array(2 << FIRST_SLOT_BITS);
  #shift = 32 - FIRST_SLOT_BITS;
  readonly #rulesByBeat: number[][];
  #wallQuotas: number[] = [];
  #quotasByDepth: number[][] = [];

  constructor(board: Board) {
    this.board = board;
    const first = rulesOn(board, 0);
    this.#rulesByBeat = [0, 1, 2, 3].map((beat) =>
      beat > 0 && board.hasSpinners ? rulesOn(board, beat) : first,
    );
    this.follow(0, 0, 0, startOf(board)[0]);
  }

  expand(node: number, depth: number, cleared: number, out: Int32Array, top: number): number {
    const key = this.keys[node];
    const rules = this.#rulesByBeat[depth & 3];
    let end = top;
    // Which moves are legal cannot be predicted, so writing them all beats branching.
    for (let i = 0; i < rules.length; i += RULE) {
      out[end] = rules[i + MOVE];
      out[end + 1] = key ^ rules[i + FLIP];
      const obstacles =
        ((key & rules[i + MASK]) ^ rules[i + WANT]) | ((cleared - rules[i + LOCK]) >> 31);
      end += (Math.clz32(obstacles) >> 5) << 1;
    }
    return end;
  }

  follow(_node: number, _depth: number, _move: number, key: number): number {
    const slot = this.#slotOf(key);
    const known = this.#slots[slot + 1];
    if (known !== 0) return known - 1;
    const node = this.count++;
    this.#slots[slot] = key;
    this.#slots[slot + 1] = node + 1;
    this.keys[node] = key;
    if (this.count === this.keys.length) this.#grow();
    return node;
  }

  impose({ afterChange, byDepth }: Quotas): void {
    this.#wallQuotas = packQuotas(afterChange);
    this.#quotasByDepth = byDepth.map(packQuotas);
  }

  breaksQuota(node: number, depth: number, move: number): boolean {
    const key = this.keys[node];
    if (effectOf(move) !== CLEARS && exceeds(key, this.#wallQuotas)) return true;
    return depth < this.#quotasByDepth.length && exceeds(key, this.#quotasByDepth[depth]);
  }

  #slotOf(key: number): number {
    const slots = this.#slots;
    let slot = (Math.imul(key, GOLDEN) >>> this.#shift) << 1;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & (slots.length - 1);
    return slot;
  }

  #grow(): void {
    this.keys = grown(this.keys);
    this.#slots = new Int32Array(2 * this.#slots.length);
    this.#shift--;
    for (let node = 0; node < this.count; node++) {
      const slot = this.#slotOf(this.keys[node]);
      this.#slots[slot] = this.keys[node];
      this.#slots[slot + 1] = node + 1;
    }
  }
}

function maskOf(bits: readonly number[]): number {
  let mask = 0;
  for (let i = 0; i < bits.length; i++) mask |= 1 << bits[i];
  return mask;
}

function packQuotas(quotas: readonly Quota[]): number[] {
  const packed: number[] = [];
  for (const { tokens, walls, limit } of quotas) packed.push(maskOf(tokens), maskOf(walls), limit);
  return packed;
}

function exceeds(key: number, quotas: readonly number[]): boolean {
  for (let i = 0; i < quotas.length; i += 3) {
    if (countBits(key & quotas[i]) > countBits(key & quotas[i + 1]) + quotas[i + 2]) return true;
  }
  return false;
}

/** Each way a route can succeed, as two masks: the bits that must be clear, the wall it breaks. */
function waysOf(board: Board, { bits, end }: Route): number[] {
  const ways: number[] = [];
  let passed = 0;
  for (let i = 0; i < bits.length; i++) {
    const bit = 1 << bits[i];
    if (bits[i] >= board.tokens.length && (passed & bit) === 0) ways.push(passed, bit);
    passed |= bit;
  }
  if (end === 'exit' || end === 'rest') ways.push(passed, 0);
  return ways;
}

const NO_TWIN = [0, 0];

function rulesOn(board: Board, beat: number): number[] {
  const rules: number[] = [];
  const tick = board.beatBit < 0 ? 0 : beatFlip(beat) << board.beatBit;
  for (let bit = 0; bit < board.tokens.length; bit++) {
    const token = board.tokens[bit];
    const { route, twinRoute } = courseOn(token, beat);
    const ways = waysOf(board, route);
    const twinWays = twinRoute ? waysOf(board, twinRoute) : NO_TWIN;
    const lock = Math.min(token.lock, board.arrowCount);
    for (let i = 0; i < ways.length; i += 2) {
      for (let j = 0; j < twinWays.length; j += 2) {
        const clear = ways[i] | twinWays[j];
        const broken = ways[i + 1] | twinWays[j + 1];
        if ((clear & broken) !== 0) continue;
        const effect = broken !== 0 ? BREAKS : route.end === 'rest' ? HOPS : CLEARS;
        const want = (1 << bit) | broken;
        const flip = want | tick | (effect === HOPS ? 2 << bit : 0);
        rules.push(clear | want, want, flip, lock, moveOf(bit, effect));
      }
    }
  }
  return rules;
}
