// Splits `decoys` among the blocked taps that make it up, while sample games are played.
//
// Each step adds weight / (W + 1) for every blocked tap. So as not to visit them all on each step,
// the ledger keeps a running sum of 1 / (W + 1). When a tap's gap changes, it is credited with its
// weight times what that sum has gained since the last change.
import { decoyWeightOf } from '../../estimate/games';
import type { Model } from '../compile/model';
import { pieceIn } from '../decide/search-state';
import { EVERY_BEAT, type TapListener } from './playout';

/** One tap, blocked at one gap. */
export interface DecoyEntry {
  readonly arrow: number;
  readonly gap: number;
  /** Its part of `decoys`, summed over the games. */
  total: number;
  /** It was met earliest in the game with this line of arrows, after `step` moves. */
  line: readonly number[];
  step: number;
}

export class DecoyLedger {
  /** By tap and gap. */
  readonly entries = new Map<string, DecoyEntry>();

  readonly #model: Model;
  /** By beat, the running sum over the steps on which a tap of that beat counts. */
  readonly #sums = new Float64Array(EVERY_BEAT + 1);
  /** By tap, while it is blocked at a gap above 0. */
  readonly #open = new Map<number, { gap: number; sum: number; step: number }>();
  #line: number[] = [];

  constructor(model: Model) {
    this.#model = model;
  }

  restart(): void {
    this.#line = [];
  }

  /** Call it before the playout makes the move. */
  play(tap: number, legalMoves: number): void {
    this.#sums[EVERY_BEAT] += 1 / (legalMoves + 1);
    this.#sums[this.#line.length & 3] += 1 / (legalMoves + 1);
    this.#line.push(this.#model.pieces[pieceIn(tap)].arrow);
  }

  /** Pass this to the playout. */
  readonly onTapChange: TapListener = (tap, _end, _twinEnd, gap) => {
    const open = this.#open.get(tap);
    if (open?.gap === gap) return;
    const { arrow, tapRoutes } = this.#model.pieces[pieceIn(tap)];
    const isSpinner = tapRoutes.length > 1;
    const sum = this.#sums[isSpinner ? tap & 3 : EVERY_BEAT];
    if (open && sum > open.sum) {
      const key = `${tap} ${open.gap}`;
      const entry = this.entries.get(key) ?? {
        arrow,
        gap: open.gap,
        total: 0,
        line: [],
        step: Infinity,
      };
      entry.total += decoyWeightOf(open.gap) * (sum - open.sum);
      if (open.step < entry.step) Object.assign(entry, { line: this.#line, step: open.step });
      this.entries.set(key, entry);
    }
    // A spinner's tap first counts when its beat comes round.
    const step = this.#line.length + (isSpinner ? (tap - this.#line.length) & 3 : 0);
    if (gap > 0 && gap < Infinity) this.#open.set(tap, { gap, sum, step });
    else this.#open.delete(tap);
  };
}
