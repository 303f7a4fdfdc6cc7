import {
  type Arrow,
  DIRECTIONS,
  type FlightLevel,
  type FlightLevelJson,
  formatOf,
  initialState,
  parseLevel,
  tap,
} from '@arrow-exodus/core';
import { type Draft, type DraftArrow, emptyDraft, NONE, revised } from './draft';
import type { Plan } from './schedule';
import { WALL } from './signs';

/** A level, and a line that wins it. */
export interface Construction {
  readonly level: FlightLevel;
  /** Arrow indices, in the order of play. */
  readonly witness: number[];
}

/** Arrows are listed in reading order, so that their indices give nothing away. */
function readingOrder({ arrows }: Draft): number[] {
  return arrows.map((_, arrow) => arrow).sort((a, b) => arrows[a].cell - arrows[b].cell);
}

export function letter(index: number): string {
  return index < 26 ? String.fromCharCode(97 + index) : String(index);
}

/** Gives letters to numbers, in the order in which they are first met. */
function labelOf(met: number[], id: number): string {
  if (!met.includes(id)) met.push(id);
  return letter(met.indexOf(id));
}

export function levelOf(plan: Plan): FlightLevelJson {
  const { ground, walls, variant, firedOn, locks } = plan;
  const pairs: number[] = [];
  const keys: number[] = [];
  const arrows = readingOrder(plan).map((index) => {
    const { cell, heading, spin, steps, slide, tail, twin, key } = plan.arrows[index];
    const arrow: { -readonly [Field in keyof Arrow]: Arrow[Field] } = {
      at: ground.at(cell),
      dir: DIRECTIONS[spin ? (heading - firedOn[index]) & 3 : heading],
    };
    if (spin) arrow.spin = true;
    if (steps > 0) arrow.steps = steps;
    if (slide) arrow.slide = true;
    if (tail.length > 0) arrow.tail = tail.map((part) => ground.at(part));
    if (twin !== NONE) arrow.twin = labelOf(pairs, Math.min(index, twin));
    if (locks[index] > 0) arrow.lock = locks[index];
    if (key !== NONE && plan.gates.some((gate) => gate.key === key)) arrow.key = labelOf(keys, key);
    return arrow;
  });
  const terrain = ground.rowsWith(walls, WALL);
  const oneUse = plan.oneUse.toSorted((a, b) => a - b).map((cell) => ground.at(cell));
  const gates = plan.gates
    .toSorted((a, b) => a.cell - b.cell)
    .map(({ cell, key, shuts }) => ({ at: ground.at(cell), key: labelOf(keys, key), shuts }));
  const level = { format: 2, terrain, arrows, oneUse, gates, variant } as const;
  return formatOf(level) === 2 ? level : { terrain, arrows };
}

export function constructionOf(plan: Plan): Construction {
  const listed = readingOrder(plan);
  const witness = plan.order.map((arrow) => {
    const { twin } = plan.arrows[arrow];
    return Math.min(listed.indexOf(arrow), listed.indexOf(twin === NONE ? arrow : twin));
  });
  return { level: parseLevel(levelOf(plan)), witness };
}

/** The draft that stands for a level, played along a winning line. */
export function draftOf({ level, witness }: Construction): Draft {
  const empty = emptyDraft(level.terrain, level.variant);
  const { ground } = empty;
  const keyNumber = (key?: string) => level.gates?.findIndex((gate) => gate.key === key) ?? NONE;
  const arrows = new Array<DraftArrow>(level.arrows.length);
  let state = initialState(level);
  for (const move of witness) {
    const result = tap(level, state, move);
    for (const { arrow, from } of result.flights) {
      const { spin = false, steps = 0, slide = false, tail = [] } = level.arrows[arrow];
      const { twin, lock, key } = level.arrows[arrow];
      arrows[arrow] ??= {
        cell: ground.cellAt(from.at),
        heading: DIRECTIONS.indexOf(from.dir),
        spin,
        steps,
        slide,
        tail: tail.map((part) => ground.cellAt(part)),
        twin: twin
          ? level.arrows.findIndex((other, i) => i !== arrow && other.twin === twin)
          : NONE,
        lockLead: lock ? state.cleared - lock : NONE,
        key: keyNumber(key),
      };
    }
    state = result.state;
  }
  const oneUse = level.oneUse?.map((at) => ground.cellAt(at));
  const gates = level.gates?.map(({ at, key, shuts = false }) => {
    return { cell: ground.cellAt(at), key: keyNumber(key), shuts };
  });
  return revised(empty, { oneUse, gates, arrows, order: witness });
}
