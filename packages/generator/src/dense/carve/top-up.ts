import type { Random } from '../../random';
import { ARROWS_PER_STEP, type Steps } from '../steps';
import { growTail } from './body';
import { OPEN, type Packing } from './packing';

/** Arrows grow in turns, by about this many cells, so that none takes all the room. */
const CELLS_PER_TURN = 6;

/**
 * Lengthens arrows into the cells that carving could not reach. All of the open middle is taken,
 * even past the fill, as a hole there would be ugly; gaps only as they are needed. No arrow's wave
 * changes, and none comes to cross its own tail.
 */
export function* topUp(packing: Packing, random: Random): Steps<void> {
  const { owner, snakes, cover } = packing;
  yield* growInTurns(packing, (snake) => {
    const { cells } = snakes[snake];
    const length = Math.min(cover.maxLength, cells.length + CELLS_PER_TURN);
    growTail(packing, cells, length, random, (cell) => packing.addCell(snake, cell));
  });
  yield* growInTurns(packing, (snake) => stretch(packing, snake, (cell) => owner[cell] === OPEN));

  // Routes cross no open cell, but they do cross gaps: those are only for arrows that leave sooner.
  const firstCrossing = yield* firstCrossings(packing);
  yield* growInTurns(packing, (snake) => {
    const isFree = (cell: number) =>
      packing.covered < cover.cells && owner[cell] < 0 && firstCrossing[cell] > snakes[snake].wave;
    stretch(packing, snake, isFree);
  });
}

/** An arrow that could not grow once never can again, as room only shrinks. */
function* growInTurns(packing: Packing, grow: (snake: number) => void): Steps<void> {
  const queue = [...packing.snakes.keys()].filter((i) => packing.snakes[i].cells.length > 1);
  for (const [turn, snake] of queue.entries()) {
    if (turn % ARROWS_PER_STEP === ARROWS_PER_STEP - 1) yield;
    const before = packing.covered;
    grow(snake);
    if (packing.covered > before) queue.push(snake);
  }
}

/** Adds a cell to the tail, or else pushes one link of the body out sideways into a loop. */
function stretch(packing: Packing, snake: number, isFree: (cell: number) => boolean): void {
  const { cells, heading } = packing.snakes[snake];
  const { steps, zones } = packing.shape;
  const { maxLength, bend } = packing.cover;
  if (cells.length >= maxLength) return;
  const isUsable = (cell: number) => zones[cell] === zones[cells[0]] && isFree(cell);
  const ways = bend === 0 ? [-steps[heading]] : steps;
  const next = ways.map((step) => cells[cells.length - 1] + step).find(isUsable);
  if (next !== undefined) packing.addCell(snake, next);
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
      packing.addCell(snake, cells[tip] + step, tip);
      packing.addCell(snake, cells[tip - 1] + step, tip);
    }
    return;
  }
}

/** By cell, the earliest wave in which an arrow flies across it. */
function* firstCrossings(packing: Packing): Steps<Int32Array> {
  const first = new Int32Array(packing.owner.length).fill(packing.waves + 1);
  for (const [index, snake] of packing.snakes.entries()) {
    if (index % ARROWS_PER_STEP === ARROWS_PER_STEP - 1) yield;
    for (const cell of packing.laneOf(snake)) first[cell] = Math.min(first[cell], snake.wave);
  }
  return first;
}
