// Keeps track of which legal moves are fatal while sample games are played. A move changes that
// only within its own independent component, so only that component is classified again. The first
// few moves in a component repeat from game to game, so their results are memoized in a trie.
import type { Task } from '@arrow-exodus/core/internal';
import type { Meter } from '../../meter';
import { CLEARS, HOPS, isHarmlessMove, SPENDS } from '../compile/model';
import { componentsOf } from '../decide/components';
import { MoveClassifier } from '../decide/move-classifier';
import { pieceIn, type SearchState } from '../decide/search-state';
import { type TapListener, TapSets } from './playout';

/** Lines longer than this seldom come twice. */
const MEMO_DEPTH = 8;

/** What is known after some line of a component's own moves. */
interface MemoNode {
  readonly depth: number;
  readonly next: Map<number, MemoNode>;
  fatal?: readonly number[];
}

interface Component {
  /** Its legal taps, apart from spinners': those that can only help the others, and the rest. */
  readonly harmless: readonly number[];
  readonly critical: readonly number[];
  readonly memoRoot: MemoNode;
  memo?: MemoNode;
  /** The pieces whose move is legal and fatal. */
  fatal: readonly number[];
  /** The share of its legal moves that are safe. */
  safety: number;
}

export class FatalMoves {
  /** How many of the legal moves are fatal. */
  count = 0;
  /** Whether one of them was not legal and fatal a step earlier. */
  hasNew = false;
  /** By component and game, the product of its safeties on the steps when it moved. */
  readonly weights: Float64Array[];
  /** Pass this to the playout. */
  readonly onTapChange: TapListener;

  readonly #classifier: MoveClassifier;
  readonly #components: Component[];
  readonly #componentOf: Int32Array;
  readonly #isFatal: Uint8Array;
  #stale: readonly Component[] = [];
  #game = -1;

  constructor(search: SearchState, meter: Meter, games: number) {
    const { model } = search;
    const start = search.pieces();
    // A lock counts the arrows cleared anywhere, so it ties the whole board together.
    const split = search.hasLocks(start) ? [start] : componentsOf(search, start);
    const taps = new TapSets(model, 2 * split.length);
    this.#classifier = new MoveClassifier(search, meter);
    this.#isFatal = new Uint8Array(model.pieces.length);
    this.#componentOf = new Int32Array(model.pieces.length);
    this.weights = split.map(() => new Float64Array(games).fill(1));
    this.#components = split.map((pieces, i) => {
      for (const piece of pieces) {
        this.#componentOf.fill(i, piece, piece + model.pieces[piece].movesLeft);
      }
      const [harmless, critical] = taps.sets.slice(2 * i, 2 * i + 2);
      return { harmless, critical, memoRoot: { depth: 0, next: new Map() }, fatal: [], safety: 1 };
    });
    this.onTapChange = (tap, end, twinEnd) => {
      const piece = model.pieces[pieceIn(tap)];
      if (!end || piece.tapRoutes.length > 1) return taps.put(tap, -1);
      const spends = end.spent.length > 0 || twinEnd?.spent.length;
      const isHarmless = isHarmlessMove(piece, spends ? SPENDS : end.stop >= 0 ? HOPS : CLEARS);
      return taps.put(tap, 2 * this.#componentOf[pieceIn(tap)] + (isHarmless ? 0 : 1));
    };
  }

  has(tap: number): boolean {
    return this.#isFatal[pieceIn(tap)] > 0;
  }

  restart(): void {
    this.#game++;
    this.#classifier.restart();
    this.#isFatal.fill(0);
    this.count = 0;
    for (const component of this.#components) {
      component.memo = component.memoRoot;
      component.fatal = [];
    }
    this.#stale = this.#components;
  }

  /** Call it before each step. False when out of budget. A board with spinners is one component. */
  *update(legalSpinners: readonly number[]): Task<boolean> {
    this.hasNew = false;
    for (const component of this.#stale) {
      const { harmless, memo } = component;
      const critical =
        legalSpinners.length > 0 ? component.critical.concat(legalSpinners) : component.critical;
      const fatal = memo?.fatal ?? (yield* this.#classifier.fatalAmong(harmless, critical));
      if (!fatal) return false;
      if (memo) memo.fatal = fatal;
      this.hasNew ||= fatal.some((piece) => !this.#isFatal[piece]);
      for (const piece of component.fatal) this.#isFatal[piece] = 0;
      for (const piece of fatal) this.#isFatal[piece] = 1;
      this.count += fatal.length - component.fatal.length;
      component.fatal = fatal;
      component.safety = 1 - fatal.length / (harmless.length + critical.length);
    }
    return true;
  }

  /** Makes a safe move. */
  play(tap: number): void {
    const piece = pieceIn(tap);
    const index = this.#componentOf[piece];
    const component = this.#components[index];
    const { memo } = component;
    this.#classifier.play(piece);
    this.weights[index][this.#game] *= component.safety;
    if (memo && memo.depth < MEMO_DEPTH && !memo.next.has(piece)) {
      memo.next.set(piece, { depth: memo.depth + 1, next: new Map() });
    }
    component.memo = memo?.next.get(piece);
    this.#stale = [component];
  }
}
