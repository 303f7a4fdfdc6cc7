// Local repair of the fill. Carving leaves single cells that no new arrow can use, and may stop
// early when its waves are used up. These steps hand such cells to arrows that are there already,
// and spread the cells that should stay empty evenly. None of them changes the number of waves.

import type { Random, Task } from '@arrow-exodus/core/internal';
import { ARROWS_PER_PAUSE, PAUSE } from '../../budget';
import { OPEN, type PartialBoard, SHORTEST_GOOD_ARROW } from './partial-board';
import type { Pattern } from './pattern';
import type { TailGrower } from './tails';

const LONGEST_GAP = 3;
/** So many of the allowed gaps are kept for the pockets that the last arrows leave. */
const GAPS_FOR_LAST_POCKETS = 3;
/** Arrows grow in turns, by about this many cells, so that none takes all the room. */
const CELLS_PER_TURN = 6;

/**
 * Spends the cells that may stay empty at an even rate, in short runs beside the newest arrow. A gap
 * would cut a guide line in two, so in a pattern the arrow first gives up the end of its own tail.
 */
export function leaveGaps(board: PartialBoard, pattern: Pattern, random: Random): number[] {
  const { coverage, owner, arrows, shape } = board;
  const isBehindBy = (count: number) =>
    (board.gaps + count) * coverage.cells < board.allowedGaps * board.covered;
  const isBehind = () => isBehindBy(GAPS_FOR_LAST_POCKETS);
  const gaps: number[] = [];
  if (!isBehind()) return gaps;
  const { cells } = arrows[arrows.length - 1];
  const shortest = Math.max(coverage.minLength, 2 * SHORTEST_GOOD_ARROW, cells.length - 2);
  while (cells.length > shortest && pattern.lines[cells[cells.length - 1]] !== 0 && isBehind()) {
    gaps.push(cells[cells.length - 1]);
    board.dropCell(arrows.length - 1);
  }

  const mayBeGap = (cell: number) =>
    owner[cell] === OPEN &&
    (pattern.lines[cell] === 0 ? isBehind() : isBehindBy(3 * GAPS_FOR_LAST_POCKETS));
  for (const from of random.shuffled(cells)) {
    const step = random.shuffled(shape.steps).find((each) => mayBeGap(from + each));
    if (step === undefined) continue;
    for (let n = 1; n <= LONGEST_GAP && mayBeGap(from + n * step); n++) {
      board.addGap(from + n * step);
      gaps.push(from + n * step);
    }
  }
  return gaps;
}

/** An open cell with no open neighbour joins a tail or, if a gap is still allowed, stays empty. */
export function closePockets(board: PartialBoard, beside: readonly number[]): void {
  for (const from of beside) {
    for (const step of board.shape.steps) {
      const cell = from + step;
      if (board.owner[cell] !== OPEN || board.waysOn(cell) > 0) continue;
      if (board.covered < board.coverage.cells && absorb(board, cell)) continue;
      if (board.gaps < board.allowedGaps) board.addGap(cell);
    }
  }
}

/**
 * Gives an open cell to an arrow beside it. No route crosses an open cell, and no arrow gives up a
 * cell, so no wave changes.
 */
export function absorb(board: PartialBoard, cell: number): boolean {
  const { steps, zones } = board.shape;
  const { maxLength, bend } = board.coverage;
  const hosts = steps
    .filter((step) => zones[cell + step] === zones[cell])
    .map((step) => board.owner[cell + step])
    .filter((arrow) => arrow >= 0)
    .filter((arrow) => board.arrows[arrow].cells.length > 1)
    .filter((arrow) => board.arrows[arrow].cells.length < maxLength);
  const touches = (a: number, b: number) => steps.includes(a - b);

  for (const arrow of hosts) {
    const { cells } = board.arrows[arrow];
    const [before, end] = cells.slice(-2);
    if (!(bend === 0 ? cell - end === end - before : touches(cell, end))) continue;
    board.addCell(arrow, cell);
    return true;
  }
  if (bend === 0) return false;
  // A tail that curls back to touch its own body can be wound the other way, to end elsewhere.
  for (const arrow of hosts) {
    const { cells } = board.arrows[arrow];
    const end = cells[cells.length - 1];
    const link = cells.findIndex(
      (each, i) => i > 1 && touches(each, cell) && touches(cells[i - 1], end),
    );
    if (link < 0) continue;
    for (const each of cells.splice(link).reverse()) cells.push(each);
    board.addCell(arrow, cell);
    return true;
  }
  return false;
}

/**
 * Lengthens arrows into the cells that carving could not reach. All of the open middle is taken,
 * even past the fill, as a hole there would be ugly; gaps only as they are needed. No arrow's wave
 * changes, and none comes to cross its own tail.
 */
export function* topUp(board: PartialBoard, tails: TailGrower): Task<void> {
  const { owner, arrows, coverage } = board;
  yield* growInTurns(board, (arrow) => {
    const { cells } = arrows[arrow];
    const length = Math.min(coverage.maxLength, cells.length + CELLS_PER_TURN);
    tails.grow(cells, { length, most: length, enough: length }, (cell) =>
      board.addCell(arrow, cell),
    );
  });
  yield* growInTurns(board, (arrow) => stretch(board, arrow, (cell) => owner[cell] === OPEN));

  // Routes cross no open cell, but they do cross gaps: those are only for arrows that leave sooner.
  const firstCrossing = yield* firstCrossings(board);
  yield* growInTurns(board, (arrow) => {
    const isFree = (cell: number) =>
      board.covered < coverage.cells && owner[cell] < 0 && firstCrossing[cell] > arrows[arrow].wave;
    stretch(board, arrow, isFree);
  });
}

/** An arrow that could not grow once never can again, as room only shrinks. */
function* growInTurns(board: PartialBoard, grow: (arrow: number) => void): Task<void> {
  const queue = [...board.arrows.keys()].filter((i) => board.arrows[i].cells.length > 1);
  for (const [turn, arrow] of queue.entries()) {
    if (turn % ARROWS_PER_PAUSE === ARROWS_PER_PAUSE - 1) yield PAUSE;
    const before = board.covered;
    grow(arrow);
    if (board.covered > before) queue.push(arrow);
  }
}

/** Adds a cell to the tail, or else pushes one link of the body out sideways into a loop. */
function stretch(board: PartialBoard, arrow: number, isFree: (cell: number) => boolean): void {
  const { cells, heading } = board.arrows[arrow];
  const { steps, zones } = board.shape;
  const { maxLength, bend } = board.coverage;
  if (cells.length >= maxLength) return;
  const isUsable = (cell: number) => zones[cell] === zones[cells[0]] && isFree(cell);
  const ways = bend === 0 ? [-steps[heading]] : steps;
  const next = ways.map((step) => cells[cells.length - 1] + step).find(isUsable);
  if (next !== undefined) board.addCell(arrow, next);
  if (next !== undefined || bend === 0) return;

  const canPush = (link: number, step: number) =>
    cells.length + 2 <= maxLength &&
    isUsable(cells[link - 1] + step) &&
    isUsable(cells[link] + step);
  // Link 1 is the neck, which stays in line with the head.
  for (let link = cells.length - 1; link > 1; link--) {
    const step = steps.find((each) => canPush(link, each));
    if (step === undefined) continue;
    for (let tip = link; tip < link + CELLS_PER_TURN && canPush(tip, step); tip++) {
      board.addCell(arrow, cells[tip] + step, tip);
      board.addCell(arrow, cells[tip - 1] + step, tip);
    }
    return;
  }
}

/** By cell, the earliest wave in which an arrow flies across it. */
function* firstCrossings(board: PartialBoard): Task<Int32Array> {
  const first = new Int32Array(board.owner.length).fill(board.waves + 1);
  for (const [index, arrow] of board.arrows.entries()) {
    if (index % ARROWS_PER_PAUSE === ARROWS_PER_PAUSE - 1) yield PAUSE;
    for (const cell of board.cellsAhead(arrow)) first[cell] = Math.min(first[cell], arrow.wave);
  }
  return first;
}

/** Shortens tails evenly until no more cells are covered than were asked for. */
export function trim(board: PartialBoard): void {
  const { cells: wanted, minLength } = board.coverage;
  if (board.covered <= wanted) return;
  const kept = cellsThatHoldWaves(board);
  for (let before = -1; before !== board.covered; ) {
    before = board.covered;
    board.arrows.forEach(({ cells }, arrow) => {
      const isSpare = cells.length > Math.max(2, minLength) && !kept.has(cells[cells.length - 1]);
      if (isSpare && board.covered > wanted) board.dropCell(arrow);
    });
  }
}

/** Where one chain of arrows, from the last wave back to the first, has each blocked by the next. */
function cellsThatHoldWaves(board: PartialBoard): Set<number> {
  const { arrows, owner } = board;
  const kept = new Set<number>();
  let waiting = arrows.find(({ wave }) => wave === board.waves);
  while (waiting && waiting.wave > 1) {
    const earlier = waiting.wave - 1;
    const lane = board.cellsAhead(waiting);
    const cell = lane.find((each) => arrows[owner[each]]?.wave === earlier) as number;
    kept.add(cell);
    waiting = arrows[owner[cell]];
  }
  return kept;
}
