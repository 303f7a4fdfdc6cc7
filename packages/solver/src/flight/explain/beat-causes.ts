import type { Model } from '../compile/model';
import { countBits, lowestBit } from '../compile/position';
import { PrecedenceGraph } from '../decide/precedence-graph';
import type { Claim } from './holds';
import type { BeatProof } from './proof';
import { Timetable } from './timetable';

/** Why a move is not open to a piece. `others` is a set of places in the timetable's order. */
export type BeatCause = { readonly others: number } & (
  | {
      readonly fact: 'too-early';
      readonly cause: 'order' | 'lock' | 'other' | 'other-lock' | 'circle';
    }
  | { readonly fact: 'too-late'; readonly cause: 'order' | 'other' }
);

export function bitsOf(set: number): number[] {
  const bits: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** The timetable of a proof, laid out again so that it can be asked why. */
export class BeatCauses {
  readonly precedence: PrecedenceGraph<Claim>;
  readonly table: Timetable;
  readonly #chosen: number;

  constructor({ order, chosen, movesLeft, claims }: BeatProof, model: Model) {
    this.#chosen = chosen;
    this.precedence = new PrecedenceGraph<Claim>(model);
    this.precedence.take(this.precedence.position, claims);
    this.table = new Timetable(this.precedence);
    this.table.load(order, movesLeft);
    this.table.plan(chosen);
  }

  /** The plainest cause, for a move that is on the piece's beat and not open to it. */
  of(place: number, move: number): BeatCause {
    const { table } = this;
    const { before, after, open, earliest, unlocked } = table;
    const blockers = bitsOf(table.blockersOn(place, move) & this.#chosen);
    const ahead = this.#ahead(place, move);
    const early = (cause: BeatCause['cause'] | 'lock', others: number) =>
      ({ fact: 'too-early', cause, others }) as BeatCause;
    const firstOf = (places: number[], test: (each: number) => boolean) =>
      (1 << (places.find(test) ?? 31)) & this.#chosen;

    if (unlocked[place] > move) return early('lock', 0);
    const circling = firstOf(blockers, (each) => (before[each] & (1 << place)) !== 0);
    if (circling) return early('circle', circling);
    if (countBits(ahead) > move) return early('order', ahead);
    if (move > table.latestByCount(place))
      return { fact: 'too-late', cause: 'order', others: after[place] };
    const locked = firstOf(blockers, (each) => unlocked[each] >= move);
    if (locked) return early('other-lock', locked);
    const slow = firstOf(blockers, (each) => each < place && earliest[each] >= move);
    if (slow) return early('other', slow);
    const hurried = firstOf(
      bitsOf(after[place]),
      (each) => open[each] !== 0 && open[each] >>> (move + 1) === 0,
    );
    return { fact: 'too-late', cause: 'other', others: hurried };
  }

  /** Whether the cause of a later move rules this one out too, so that one step can tell both. */
  covers({ fact, cause, others }: BeatCause, place: number, move: number): boolean {
    return fact === 'too-early' && cause !== 'circle' && !(others & ~this.#ahead(place, move));
  }

  /** All who must have gone before the piece can go on this move. */
  #ahead(place: number, move: number): number {
    const blockers = bitsOf(this.table.blockersOn(place, move) & this.#chosen);
    return blockers.reduce((all, each) => all | (1 << each) | this.table.before[each], 0);
  }
}
