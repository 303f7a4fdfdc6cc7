import { countBits, lowestBit } from '../compile/position';
import type { PrecedenceGraph } from '../decide/precedence-graph';

/**
 * Sets of pieces and of moves are single words here. With more moves left than this, every beat
 * comes at least seven times, and an argument from beats would be too long to follow.
 */
export const MOST_MOVES = 30;

const EVERY_FOURTH = 0x11111111;

const table = () => new Array<number>(MOST_MOVES).fill(0);

/**
 * The moves on which each of a chosen set of pieces could go, given their beats, their locks and
 * the order among them. Pieces are numbered by their place in `order`, and bit 0 is the next move.
 */
export class Timetable {
  order: readonly number[] = [];
  movesLeft = 0;
  /** Pieces that cannot go on every beat, or whose blockers change with the beat. */
  spinners = 0;
  /** By piece, the moves on which it faces a way out. */
  readonly onBeat = table();
  /** By piece, for the set last planned: its open moves, and who must come before and after it. */
  readonly open = table();
  readonly before = table();
  readonly after = table();
  /** Those and all who must, or on some beat must, come before it. */
  readonly related = table();
  /** By piece: its first move that is not too early, and the first on which its lock can be open. */
  readonly earliest = table();
  readonly unlocked = table();

  readonly #precedence: PrecedenceGraph;
  readonly #placeOf: number[];
  readonly #optionBlockers: number[] = [];
  readonly #optionMoves: number[] = [];
  /** By piece, who blocks all its options. */
  readonly #blockers = table();
  /** For each move, the piece it is given to; and the moves tried while placing one piece. */
  readonly #holder = table();
  #tried = 0;

  constructor(precedence: PrecedenceGraph) {
    this.#precedence = precedence;
    this.#placeOf = new Array<number>(precedence.model.pieces.length).fill(0);
  }

  /** Reads the survey. A piece counts as blocking every option only of those later in `order`. */
  load(order: readonly number[], movesLeft: number): void {
    const precedence = this.#precedence;
    const { firstOption, endOption, firstBlocker, blockers } = precedence;
    this.order = order;
    this.movesLeft = movesLeft;
    this.spinners = 0;
    for (let i = 0; i < order.length; i++) this.#placeOf[order[i]] = i;
    for (let i = 0; i < order.length; i++) {
      const piece = order[i];
      if (precedence.model.pieces[piece].tapRoutes.length > 1) this.spinners |= 1 << i;
      this.unlocked[i] = precedence.movesToUnlock(piece);
      this.#blockers[i] = (1 << i) - 1;
      this.onBeat[i] = 0;
      for (let option = firstOption[piece]; option < endOption[piece]; option++) {
        let mask = 0;
        for (let b = firstBlocker[option]; b < firstBlocker[option + 1]; b++) {
          mask |= 1 << this.#placeOf[blockers[b]];
        }
        const beats = precedence.optionBeats[option];
        const fromNow = ((beats | (beats << 4)) >> precedence.position.beat) & 15;
        const moves = Math.imul(fromNow, EVERY_FOURTH) & ((1 << movesLeft) - 1);
        this.#optionBlockers[option] = mask;
        this.#optionMoves[option] = moves;
        this.#blockers[i] &= mask;
        this.onBeat[i] |= moves;
      }
    }
  }

  /** Works out the open moves of the pieces in `chosen`. Returns the spinners left with none. */
  plan(chosen: number): number {
    this.#findOrder(chosen);
    for (let rest = chosen; rest !== 0; rest &= rest - 1)
      this.#ruleOutEarly(lowestBit(rest), chosen);
    let missed = 0;
    for (let rest = chosen; rest !== 0; ) {
      const i = 31 - Math.clz32(rest);
      rest ^= 1 << i;
      this.#ruleOutLate(i);
      if (this.open[i] === 0) missed |= 1 << i;
    }
    return missed & this.spinners;
  }

  /** After `plan`: the fewest pieces found to have fewer open moves than they are, or 0. */
  crowd(chosen: number): number {
    let fewest = 0;
    this.#holder.fill(-1);
    for (let rest = chosen; rest !== 0; rest &= rest - 1) {
      const i = lowestBit(rest);
      this.#tried = 0;
      if (this.open[i] === 0 || this.#place(i)) continue;
      let rivals = 1 << i;
      for (let moves = this.#tried; moves !== 0; moves &= moves - 1) {
        rivals |= 1 << this.#holder[lowestBit(moves)];
      }
      if (fewest === 0 || countBits(rivals) < countBits(fewest)) fewest = rivals;
    }
    return fewest;
  }

  /** The pieces that block the option which a piece has on a move. */
  blockersOn(i: number, move: number): number {
    const { firstOption, endOption } = this.#precedence;
    for (let option = firstOption[this.order[i]]; option < endOption[this.order[i]]; option++) {
      if ((this.#optionMoves[option] >> move) & 1) return this.#optionBlockers[option];
    }
    return 0;
  }

  /** After `plan`: a piece's last move that leaves room for its own later ones and its followers'. */
  latestByCount(i: number): number {
    const { pieces } = this.#precedence.model;
    let latest = this.movesLeft;
    for (let rest = this.after[i] | (1 << i); rest !== 0; rest &= rest - 1) {
      latest -= pieces[this.order[lowestBit(rest)]].movesLeft;
    }
    return latest;
  }

  #findOrder(chosen: number): void {
    for (let rest = chosen; rest !== 0; rest &= rest - 1) {
      const i = lowestBit(rest);
      this.after[i] = 0;
      this.earliest[i] = 0;
      this.before[i] = this.#withAllBefore(this.#blockers[i] & chosen);
      for (let first = this.before[i]; first !== 0; first &= first - 1) {
        this.after[lowestBit(first)] |= 1 << i;
      }
    }
  }

  #withAllBefore(pieces: number): number {
    let all = pieces;
    for (let rest = pieces; rest !== 0; rest &= rest - 1) all |= this.before[lowestBit(rest)];
    return all;
  }

  #ruleOutEarly(i: number, chosen: number): void {
    const { firstOption, endOption } = this.#precedence;
    const piece = this.order[i];
    let open = 0;
    this.related[i] = this.after[i];
    for (let option = firstOption[piece]; option < endOption[piece]; option++) {
      const blockers = this.#optionBlockers[option] & chosen;
      const before = this.#withAllBefore(blockers);
      this.related[i] |= before;
      if (before & (1 << i)) continue;
      let earliest = Math.max(countBits(before), this.unlocked[i]);
      for (let rest = blockers; rest !== 0; rest &= rest - 1) {
        earliest = Math.max(earliest, this.earliest[lowestBit(rest)] + 1);
      }
      if (earliest < MOST_MOVES) open |= this.#optionMoves[option] & (-1 << earliest);
    }
    this.open[i] = open;
    // A piece with no move left says nothing of the others: the fault is its own.
    this.earliest[i] = open === 0 ? 0 : lowestBit(open);
  }

  #ruleOutLate(i: number): void {
    let latest = this.latestByCount(i);
    for (let rest = this.after[i]; rest !== 0; rest &= rest - 1) {
      const open = this.open[lowestBit(rest)];
      if (open !== 0) latest = Math.min(latest, 30 - Math.clz32(open));
    }
    this.open[i] &= (1 << (latest + 1)) - 1;
  }

  /** Gives a piece a move of its own, shifting others if need be. At most `MOST_MOVES` deep. */
  #place(i: number): boolean {
    for (let moves = this.open[i]; moves !== 0; moves &= moves - 1) {
      if (this.#holder[lowestBit(moves)] >= 0) continue;
      this.#holder[lowestBit(moves)] = i;
      return true;
    }
    for (let moves = this.open[i] & ~this.#tried; moves !== 0; moves &= ~this.#tried) {
      const move = lowestBit(moves);
      this.#tried |= 1 << move;
      if (!this.#place(this.#holder[move])) continue;
      this.#holder[move] = i;
      return true;
    }
    return false;
  }
}
