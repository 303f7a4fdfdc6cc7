// Time windows for unit-time scheduling with precedence constraints, as in the critical path method.
//
// Every move turns the spinners and nobody may pass, so the moves left are a row of slots, and each
// piece needs one of its own. A forward pass rules out the slots that come before a piece's blockers
// can have gone. A backward pass rules out those that leave no room for the pieces behind it.
//
//                               move   1 2 3 4
//     # > ↻ > o      ↻ faces the pit   . x . .
//                    > goes before it  - x x x
//                    > goes after it   x x x -
//
// Pieces are numbered by their rank in a topological order. A set of ranks is one word, and so is a
// set of moves, where bit 0 is the next move.
import { countBits, lowestBit } from '../../compile/position';
import type { PrecedenceGraph } from '../../decide/precedence-graph';
import type { Reservation } from './obstacles';

/**
 * The sets must fit a word. With more moves left than this, every beat comes at least seven times,
 * and an argument from beats would be too long to follow anyway.
 */
export const MOST_TIMED_MOVES = 30;

const EVERY_FOURTH_BIT = 0x11111111;

const zeros = () => new Array<number>(MOST_TIMED_MOVES).fill(0);

/** The highest member of a set that is not empty. */
export const highestBit = (set: number): number => 31 - Math.clz32(set);

/** The members of a set, from the lowest up. */
export function bitsOf(set: number): number[] {
  const bits: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) bits.push(lowestBit(rest));
  return bits;
}

/** The moves that are open to each piece. Call `load` for a position, then `narrow` for any subset. */
export class TimeWindows {
  // Set by `load`. The lists are by rank.
  order: readonly number[] = [];
  movesLeft = 0;
  /** The pieces whose route changes with the beat. */
  spinners = 0;
  /** The moves on which it faces a way out. */
  readonly onBeat = zeros();
  /** The first move on which its lock can be open. */
  readonly unlocked = zeros();

  // Set by `narrow`, by rank.
  /** The moves that are open to it. */
  readonly open = zeros();
  /** Its first move that is not too early. */
  readonly earliest = zeros();
  /** The pieces that must go before it, and those that must go after it. */
  readonly before = zeros();
  readonly after = zeros();
  /** Those after it, and those that must go before it on at least one of its beats. */
  readonly related = zeros();

  readonly #rankOf: number[];
  /** By option of the graph: its blockers, and the moves on which the piece faces that way. */
  readonly #optionBlockers: number[] = [];
  readonly #optionMoves: number[] = [];
  /** By rank, the earlier pieces that block all its options. */
  readonly #blockers = zeros();
  /** For the matching: by move, the rank that has it; and the moves tried for the present piece. */
  readonly #holder = zeros();
  #tried = 0;

  constructor(readonly graph: PrecedenceGraph<Reservation>) {
    this.#rankOf = new Array<number>(graph.model.pieces.length).fill(0);
  }

  /** Reads the graph's present position. `order` has all its pieces, blockers first where it can. */
  load(order: readonly number[], movesLeft: number): void {
    const { graph } = this;
    const { firstOption, endOption, firstBlocker, blockers } = graph;
    this.order = order;
    this.movesLeft = movesLeft;
    this.spinners = 0;
    for (let rank = 0; rank < order.length; rank++) this.#rankOf[order[rank]] = rank;
    for (let rank = 0; rank < order.length; rank++) {
      const piece = order[rank];
      if (graph.model.pieces[piece].tapRoutes.length > 1) this.spinners |= 1 << rank;
      this.unlocked[rank] = graph.movesToUnlock(piece);
      this.#blockers[rank] = (1 << rank) - 1;
      this.onBeat[rank] = 0;
      for (let option = firstOption[piece]; option < endOption[piece]; option++) {
        let inTheWay = 0;
        for (let i = firstBlocker[option]; i < firstBlocker[option + 1]; i++) {
          inTheWay |= 1 << this.#rankOf[blockers[i]];
        }
        // Rotates the four beats so that the next move's comes first, then repeats them.
        const beats = graph.optionBeats[option];
        const nextFour = ((beats | (beats << 4)) >> graph.position.beat) & 0b1111;
        const moves = Math.imul(nextFour, EVERY_FOURTH_BIT) & ((1 << movesLeft) - 1);
        this.#optionBlockers[option] = inTheWay;
        this.#optionMoves[option] = moves;
        this.#blockers[rank] &= inTheWay;
        this.onBeat[rank] |= moves;
      }
    }
  }

  /**
   * Works out the open moves of the `chosen` pieces, as if no other piece were in anyone's way.
   * Returns the spinners that are left with none.
   */
  narrow(chosen: number): number {
    this.#closeOrder(chosen);
    for (let rest = chosen; rest !== 0; rest &= rest - 1) {
      this.#ruleOutEarlyMoves(lowestBit(rest), chosen);
    }
    let withNoMove = 0;
    for (let rest = chosen; rest !== 0; ) {
      const rank = highestBit(rest);
      rest ^= 1 << rank;
      this.#ruleOutLateMoves(rank);
      if (this.open[rank] === 0) withNoMove |= 1 << rank;
    }
    return withNoMove & this.spinners;
  }

  /**
   * After `narrow`, matches pieces to open moves, as `too-few-walls.ts` does with walls. Returns the
   * smallest group met that outnumbers its open moves, or 0.
   */
  groupWithTooFewMoves(chosen: number): number {
    let smallest = 0;
    this.#holder.fill(-1);
    for (let rest = chosen; rest !== 0; rest &= rest - 1) {
      const rank = lowestBit(rest);
      this.#tried = 0;
      if (this.open[rank] === 0 || this.#assignMove(rank)) continue;
      let group = 1 << rank;
      for (let moves = this.#tried; moves !== 0; moves &= moves - 1) {
        group |= 1 << this.#holder[lowestBit(moves)];
      }
      if (smallest === 0 || countBits(group) < countBits(smallest)) smallest = group;
    }
    return smallest;
  }

  /** The pieces in the way that a piece faces on a move. */
  blockersOn(rank: number, move: number): number {
    const { firstOption, endOption } = this.graph;
    const piece = this.order[rank];
    for (let option = firstOption[piece]; option < endOption[piece]; option++) {
      if ((this.#optionMoves[option] >> move) & 1) return this.#optionBlockers[option];
    }
    return 0;
  }

  /** After `narrow`, the last move that leaves room for a piece's later moves and its followers'. */
  lastMoveWithRoom(rank: number): number {
    const { pieces } = this.graph.model;
    let last = this.movesLeft;
    for (let rest = this.after[rank] | (1 << rank); rest !== 0; rest &= rest - 1) {
      last -= pieces[this.order[lowestBit(rest)]].movesLeft;
    }
    return last;
  }

  /** After `narrow`, these pieces and all that must go before any of them. */
  withAllBefore(ranks: number): number {
    let all = ranks;
    for (let rest = ranks; rest !== 0; rest &= rest - 1) all |= this.before[lowestBit(rest)];
    return all;
  }

  /** Fills `before` and `after` with the transitive closure of who blocks whom. */
  #closeOrder(chosen: number): void {
    for (let rest = chosen; rest !== 0; rest &= rest - 1) {
      const rank = lowestBit(rest);
      this.after[rank] = 0;
      this.earliest[rank] = 0;
      this.before[rank] = this.withAllBefore(this.#blockers[rank] & chosen);
      for (let first = this.before[rank]; first !== 0; first &= first - 1) {
        this.after[lowestBit(first)] |= 1 << rank;
      }
    }
  }

  #ruleOutEarlyMoves(rank: number, chosen: number): void {
    const { firstOption, endOption } = this.graph;
    const piece = this.order[rank];
    let open = 0;
    this.related[rank] = this.after[rank];
    for (let option = firstOption[piece]; option < endOption[piece]; option++) {
      const blockers = this.#optionBlockers[option] & chosen;
      const before = this.withAllBefore(blockers);
      this.related[rank] |= before;
      const waitsForItself = (before & (1 << rank)) !== 0;
      if (waitsForItself) continue;
      let earliest = Math.max(countBits(before), this.unlocked[rank]);
      for (let rest = blockers; rest !== 0; rest &= rest - 1) {
        earliest = Math.max(earliest, this.earliest[lowestBit(rest)] + 1);
      }
      if (earliest < MOST_TIMED_MOVES) open |= this.#optionMoves[option] & (-1 << earliest);
    }
    this.open[rank] = open;
    // A piece with no move left must not delay the others, or they would be blamed in its place.
    this.earliest[rank] = open === 0 ? 0 : lowestBit(open);
  }

  #ruleOutLateMoves(rank: number): void {
    let latest = this.lastMoveWithRoom(rank);
    for (let rest = this.after[rank]; rest !== 0; rest &= rest - 1) {
      const openToFollower = this.open[lowestBit(rest)];
      if (openToFollower !== 0) latest = Math.min(latest, highestBit(openToFollower) - 1);
    }
    this.open[rank] &= (1 << (latest + 1)) - 1;
  }

  /** Gives a piece a move of its own, along an augmenting path if none is free. */
  #assignMove(rank: number): boolean {
    for (let moves = this.open[rank]; moves !== 0; moves &= moves - 1) {
      if (this.#holder[lowestBit(moves)] >= 0) continue;
      this.#holder[lowestBit(moves)] = rank;
      return true;
    }
    for (let moves = this.open[rank] & ~this.#tried; moves !== 0; moves &= ~this.#tried) {
      const move = lowestBit(moves);
      this.#tried |= 1 << move;
      if (!this.#assignMove(this.#holder[move])) continue;
      this.#holder[move] = rank;
      return true;
    }
    return false;
  }
}
