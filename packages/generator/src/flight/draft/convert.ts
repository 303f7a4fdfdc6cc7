import {
  type Arrow,
  DIRECTIONS,
  type FlightLevel,
  type FlightLevelJson,
  initialState,
  parseLevel,
  tap,
} from '@arrow-exodus/core';
import { splitWalls } from './board';
import { type Draft, NONE, type Piece } from './draft';
import type { Plan } from './schedule';

/** A level, and a line that wins it. */
export interface Construction {
  readonly level: FlightLevel;
  /** Arrow indices, in the order of play. */
  readonly witness: number[];
}

/** Arrows are listed in reading order, so that their indices give nothing away. */
function readingOrder({ pieces }: Draft): number[] {
  return pieces.map((_, piece) => piece).sort((a, b) => pieces[a].cell - pieces[b].cell);
}

export function levelOf(plan: Plan): FlightLevelJson {
  const { board, walls, pieces, firedOn, locks } = plan;
  const pairs: number[] = [];
  const arrows = readingOrder(plan).map((piece) => {
    const { cell, heading, spin, steps, tail, twin } = pieces[piece];
    const arrow: { -readonly [Field in keyof Arrow]: Arrow[Field] } = {
      at: board.at(cell),
      dir: DIRECTIONS[spin ? (heading - firedOn[piece]) & 3 : heading],
    };
    if (spin) arrow.spin = true;
    if (steps > 0) arrow.steps = steps;
    if (tail.length > 0) arrow.tail = tail.map((part) => board.at(part));
    if (twin !== NONE) {
      if (!pairs.includes(twin)) pairs.push(piece);
      arrow.twin = twinLabel(Math.max(pairs.indexOf(twin), pairs.indexOf(piece)));
    }
    if (locks[piece] > 0) arrow.lock = locks[piece];
    return arrow;
  });
  return { terrain: board.rowsWith(walls, '%'), arrows };
}

function twinLabel(pair: number): string {
  return pair < 26 ? String.fromCharCode(97 + pair) : String(pair);
}

export function constructionOf(plan: Plan): Construction {
  const listed = readingOrder(plan);
  const witness = plan.order.map((piece) => {
    const { twin } = plan.pieces[piece];
    return Math.min(listed.indexOf(piece), listed.indexOf(twin === NONE ? piece : twin));
  });
  return { level: parseLevel(levelOf(plan)), witness };
}

/** The draft that stands for a level, played along a winning line. */
export function draftOf({ level, witness }: Construction): Draft {
  const { board, walls } = splitWalls(level.terrain);
  const pieces = new Array<Piece>(level.arrows.length);
  let state = initialState(level);
  for (const move of witness) {
    const result = tap(level, state, move);
    for (const { arrow, from } of result.flights) {
      const { spin = false, steps = 0, tail = [], twin, lock } = level.arrows[arrow];
      pieces[arrow] ??= {
        cell: board.cellAt(from.at),
        heading: DIRECTIONS.indexOf(from.dir),
        spin,
        steps,
        tail: tail.map((part) => board.cellAt(part)),
        twin: twin
          ? level.arrows.findIndex((other, i) => i !== arrow && other.twin === twin)
          : NONE,
        lockLead: lock ? state.cleared - lock : NONE,
      };
    }
    state = result.state;
  }
  return { board, walls, pieces, order: witness };
}
