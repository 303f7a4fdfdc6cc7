// A tail is a self-avoiding walk over open cells. It follows the pattern's guide line where there is
// one. Elsewhere it is a weighted random walk that prefers cells with few open neighbours
// (Warnsdorff's rule), so that it lies along what is there already and leaves few pockets.

import type { Random } from '@arrow-exodus/core/internal';
import { type PartialBoard, SHORTEST_GOOD_ARROW } from './partial-board';
import type { Pattern } from './pattern';

/** Quarter turns clockwise: none, right and left. */
const TURNS = [0, 1, 3];

const STRAIGHT_WEIGHT = 5;
const U_TURN_WEIGHT = 1.5;
const ZIGZAG_WEIGHT = 0.15;
/** By the number of ways on from the next cell. With none, the arrow would end early. */
const WEIGHT_BY_WAYS_ON = [0.5, 5, 2.5, 1];
/** A cell with no way on stays empty unless it is taken now. */
const LAST_CHANCE_WEIGHT = 50;
const OTHER_PANEL_WEIGHT = 0.001;

/** Grows the tails of one board. */
export class TailGrower {
  readonly #board: PartialBoard;
  readonly #pattern: Pattern;
  readonly #random: Random;

  constructor(board: PartialBoard, pattern: Pattern, random: Random) {
    this.#board = board;
    this.#pattern = pattern;
    this.#random = random;
  }

  /**
   * Lengthens a body of two or more cells to about `length`, and never beyond `most`. It stays in
   * its panel once it has `enough` cells. `take` must add each new cell to `cells`.
   */
  grow(
    cells: readonly number[],
    { length, most, enough }: { length: number; most: number; enough: number },
    take: (cell: number) => void,
  ): void {
    const { steps } = this.#board.shape;
    let heading = steps.indexOf(cells[cells.length - 1] - cells[cells.length - 2]);
    let lastTurn = 0;
    while (cells.length < most) {
      const end = cells[cells.length - 1];
      let turn = this.#turnAlongLine(end, heading);
      // To stop just short of a line's end would leave a stub behind.
      if (cells.length >= length && !isStub(this.lineLength(end, heading))) return;
      const hasEnough = cells.length >= enough;
      if (turn === undefined && hasEnough && this.#pattern.designAt(end).endsWithLine) return;
      turn ??= this.#freeTurn(end, heading, lastTurn, {
        mayLeavePanel: !hasEnough,
        mayEnd: cells.length + 1 >= Math.max(this.#board.coverage.minLength, length * 0.6),
      });
      if (turn === undefined) return;
      heading = (heading + turn) % 4;
      lastTurn = turn;
      take(end + steps[heading]);
    }
  }

  /** The open cells on the guide line beyond a cell that is entered on `heading`, up to a few. */
  lineLength(cell: number, heading: number): number {
    let count = 0;
    for (let [at, travel] = [cell, heading]; count < SHORTEST_GOOD_ARROW; count++) {
      const turn = this.#turnAlongLine(at, travel);
      if (turn === undefined) break;
      travel = (travel + turn) % 4;
      at += this.#board.shape.steps[travel];
    }
    return count;
  }

  #turnAlongLine(cell: number, heading: number): number | undefined {
    if (this.#pattern.lines[cell] === 0) return undefined;
    for (const turn of TURNS) {
      const next = (heading + turn) % 4;
      const isOpen = this.#board.canEnter(cell, this.#board.shape.steps[next]);
      if (isOpen && this.#pattern.hasLine(cell, next)) return turn;
    }
    return undefined;
  }

  #freeTurn(
    end: number,
    heading: number,
    lastTurn: number,
    { mayLeavePanel, mayEnd }: { mayLeavePanel: boolean; mayEnd: boolean },
  ): number | undefined {
    const board = this.#board;
    const { panel, lines } = this.#pattern;
    return pickWeighted(this.#random, TURNS, (turn) => {
      const step = board.shape.steps[(heading + turn) % 4];
      if (!board.canEnter(end, step)) return 0;
      const next = end + step;
      const waysOn = board.waysOn(next);
      const bending = weightOfTurn(turn, lastTurn, board.coverage.bend);
      if (waysOn === 0 && mayEnd) return bending * LAST_CHANCE_WEIGHT;
      const weight = bending * WEIGHT_BY_WAYS_ON[waysOn];
      const isAtHome =
        lines[next] === 0 ? lines[end] === 0 : lines[end] !== 0 && panel[next] === panel[end];
      if (isAtHome) return weight;
      return mayLeavePanel ? weight * OTHER_PANEL_WEIGHT : 0;
    });
  }
}

/** Whether so many cells are too few for a good arrow, and yet more than none. */
export function isStub(cells: number): boolean {
  return cells > 0 && cells < SHORTEST_GOOD_ARROW;
}

function weightOfTurn(turn: number, lastTurn: number, bend: number): number {
  if (turn === 0) return STRAIGHT_WEIGHT * (1.01 - bend) * (1.01 - bend);
  const afterTurn = turn === lastTurn ? U_TURN_WEIGHT : ZIGZAG_WEIGHT;
  return (lastTurn === 0 ? 1 : afterTurn) * bend * bend;
}

/** Used again by each call of `pickWeighted`, which is made for every cell of every board. */
const runningTotals: number[] = [];

/** One of `items`, with chances in proportion to their weights; nothing if all weigh 0. */
export function pickWeighted<T>(
  random: Random,
  items: readonly T[],
  weightOf: (item: T) => number,
): T | undefined {
  let total = 0;
  for (let i = 0; i < items.length; i++) {
    total += weightOf(items[i]);
    runningTotals[i] = total;
  }
  if (total === 0) return undefined;
  const drawn = random.fraction() * total;
  let index = 0;
  while (runningTotals[index] <= drawn && index < items.length - 1) index++;
  return items[index];
}
