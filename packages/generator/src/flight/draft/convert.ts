// Turns a solved draft into a level, and back.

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
import { type Draft, type DraftArrow, draftWith, emptyDraft, NONE } from './draft';
import { WALL } from './grid';
import type { SolvedDraft } from './simulator';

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

/** Writes a draft as level JSON. This is where spinners get their first headings. */
export function levelOf(solved: SolvedDraft): FlightLevelJson {
  const { grid, walls, variant, firedOn, locks } = solved;
  const pairs: number[] = [];
  const keys: number[] = [];
  const arrows = readingOrder(solved).map((index) => {
    const { cell, heading, spin, steps, slide, tail, twin, key } = solved.arrows[index];
    const arrow: { -readonly [Field in keyof Arrow]: Arrow[Field] } = {
      at: grid.at(cell),
      dir: DIRECTIONS[spin ? (heading - firedOn[index]) & 3 : heading],
    };
    if (spin) arrow.spin = true;
    if (steps > 0) arrow.steps = steps;
    if (slide) arrow.slide = true;
    if (tail.length > 0) arrow.tail = tail.map((part) => grid.at(part));
    if (twin !== NONE) arrow.twin = labelOf(pairs, Math.min(index, twin));
    if (locks[index] > 0) arrow.lock = locks[index];
    if (key !== NONE && solved.gates.some((gate) => gate.key === key))
      arrow.key = labelOf(keys, key);
    return arrow;
  });
  const terrain = grid.rowsWith(walls, WALL);
  const oneUse = [...solved.oneUse].sort((a, b) => a - b).map((cell) => grid.at(cell));
  const gates = [...solved.gates]
    .sort((a, b) => a.cell - b.cell)
    .map(({ cell, key, shuts }) => ({ at: grid.at(cell), key: labelOf(keys, key), shuts }));
  const level = { format: 2, terrain, arrows, oneUse, gates, variant } as const;
  return formatOf(level) === 2 ? level : { terrain, arrows };
}

/**
 * The level of a candidate, for the solver alone. A draft is always valid, and in format 1 there is
 * nothing to normalise, so it is spared the parser. Every level that is handed over is parsed.
 */
export function uncheckedLevelOf(solved: SolvedDraft): FlightLevel {
  const json = levelOf(solved);
  const { terrain, arrows } = json;
  if (json.format === 2) return parseLevel(json);
  return { format: 1, rules: 'flight', terrain, arrows } as FlightLevel;
}

export function constructionOf(solved: SolvedDraft): Construction {
  const listed = readingOrder(solved);
  const witness = solved.order.map((arrow) => {
    const { twin } = solved.arrows[arrow];
    return Math.min(listed.indexOf(arrow), listed.indexOf(twin === NONE ? arrow : twin));
  });
  return { level: parseLevel(levelOf(solved)), witness };
}

/** The draft that stands for a level, played along a winning line. */
export function draftOf({ level, witness }: Construction): Draft {
  const empty = emptyDraft(level.terrain, level.variant);
  const { grid } = empty;
  const keyNumber = (key?: string) => level.gates?.findIndex((gate) => gate.key === key) ?? NONE;
  const arrows = new Array<DraftArrow>(level.arrows.length);
  let state = initialState(level);
  for (const move of witness) {
    const result = tap(level, state, move);
    for (const { arrow, from } of result.flights) {
      const { spin = false, steps = 0, slide = false, tail = [] } = level.arrows[arrow];
      const { twin, lock, key } = level.arrows[arrow];
      arrows[arrow] ??= {
        cell: grid.cellAt(from.at),
        heading: DIRECTIONS.indexOf(from.dir),
        spin,
        steps,
        slide,
        tail: tail.map((part) => grid.cellAt(part)),
        twin: twin
          ? level.arrows.findIndex((other, i) => i !== arrow && other.twin === twin)
          : NONE,
        lockLead: lock ? state.cleared - lock : NONE,
        key: keyNumber(key),
      };
    }
    state = result.state;
  }
  const oneUse = level.oneUse?.map((at) => grid.cellAt(at));
  const gates = level.gates?.map(({ at, key, shuts = false }) => {
    return { cell: grid.cellAt(at), key: keyNumber(key), shuts };
  });
  return draftWith(empty, { oneUse, gates, arrows, order: witness });
}
