// Lists every small edit that `makeHarder` may suggest for a maker's level. Unlike the mutations of
// `refine`, these work on the level's own JSON, so that everything else in it stays as it is.

import {
  type Arrow,
  type Cell,
  cellAhead,
  DIRECTIONS,
  type FlightLevelJson,
  formatOf,
  type Mechanic,
  TILES,
  type Tile,
} from '@arrow-exodus/core';
import type { Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../../budget';
import { letter } from '../draft/convert';
import { isSameCell, mayBeOneUse, signsOf, tileFor } from '../draft/grid';
import { STEPS } from '../mechanics/arrow-kinds';
import { KEYS } from '../mechanics/gates';

/** One small change to a level. */
export interface FlightEdit {
  readonly kind:
    | 'turn'
    | 'move'
    | 'spin'
    | 'lock'
    | 'steps'
    | 'tile'
    | 'add'
    | 'remove'
    | 'one-use'
    | 'gate'
    | 'shutter'
    | 'slide';
  /** The cells to mark. For `move`, where the arrow was and goes; for a new gate, it and its key. */
  readonly cells: readonly Cell[];
  /** For `tile`, the cell's new sign. */
  readonly sign?: string;
  /** The change in English. */
  readonly sentence: string;
}

/** An edit, not yet made. It may make the level invalid or unsolvable, which is checked later. */
export interface PossibleEdit {
  readonly edit: FlightEdit;
  readonly apply: () => FlightLevelJson;
}

const FURTHEST_MOVE = 2;
const HIGHEST_LOCK = 16;
/** Any arrow could be the key to any cell, so a large board offers only a spread of the pairs. */
const MOST_NEW_GATES = 4000;

/** Every small edit that brings in nothing but `mechanics`, and touches no pinned cell. */
export function* possibleEdits(
  json: FlightLevelJson,
  mechanics: readonly Mechanic[],
  pinned: readonly Cell[],
  budget: WorkBudget,
): Task<PossibleEdit[]> {
  const level = new EditableLevel(json, pinned);
  const lists = [
    ...level.arrows.map((arrow) => () => arrowEdits(level, arrow)),
    () => level.addArrows('an arrow'),
    () => level.layTiles('floor', () => 'floor'),
    ...[...new Set(mechanics)].map((mechanic) => () => ADDITIONS[mechanic](level)),
    () => removals(level),
  ];
  const edits: PossibleEdit[] = [];
  for (const list of lists) {
    yield budget.progress('edit');
    for (const edit of list()) edits.push(edit);
  }
  return edits;
}

/** Turns, moves or removes one arrow. */
function arrowEdits(level: EditableLevel, arrow: EditableArrow): PossibleEdit[] {
  const { at, tail = [], name, index } = arrow;
  const facesNeck = (cell: Cell) => tail.length > 0 && isSameCell(cell, tail[0]);
  const dirs = DIRECTIONS.filter((dir) => dir !== arrow.dir && !facesNeck(cellAhead(at, dir)));
  const isNear = (to: Cell) =>
    to.every((place, axis) => Math.abs(place - at[axis]) <= FURTHEST_MOVE);
  const places = tail.length > 0 ? [] : level.vacant.filter(isNear);
  return [
    ...dirs.map((dir) => level.changeArrow(arrow, 'turn', `Point ${name} ${dir}.`, { dir })),
    ...places.map((to) => level.changeArrow(arrow, 'move', `Move ${name} to (${to}).`, { at: to })),
    level.edit({ kind: 'remove', cells: [at], sentence: `Remove ${name}.` }, () => ({
      arrows: level.json.arrows.filter((_, i) => i !== index),
    })),
  ];
}

/** By mechanic, the edits that bring it in. */
const ADDITIONS: Record<Mechanic, (level: EditableLevel) => PossibleEdit[]> = {
  // A body, a pair of portals or a pair of twins is too large a change to suggest.
  tail: () => [],
  portal: () => [],
  twin: () => [],
  wall: (level) => level.layTiles('wall', () => 'a cracked wall'),
  pit: (level) => level.layTiles('pit', () => 'a pit'),
  mirror: (level) => level.layTiles('mirror', ({ sign }) => `a ${sign} mirror`),
  deflector: (level) =>
    level.layTiles('deflector', ({ turns }) => {
      const dir = DIRECTIONS[turns[0]];
      return `${dir === 'up' ? 'an' : 'a'} ${dir}ward deflector`;
    }),
  'one-use': oneUseAdditions,
  gate: (level) => gateAdditions(level, 'gate'),
  shutter: (level) => gateAdditions(level, 'shutter'),
  spinner: (level) => [
    ...level.addArrows('a spinner', { spin: true }),
    ...level.arrows.flatMap((arrow) =>
      (arrow.spin ? [] : DIRECTIONS).map((dir) => {
        const sentence = `Make ${arrow.name} a spinner that starts ${dir}.`;
        return level.changeArrow(arrow, 'spin', sentence, { spin: true, dir });
      }),
    ),
  ],
  stepper: (level) =>
    level.arrows.flatMap((arrow) =>
      STEPS.filter((steps) => steps !== arrow.steps).map((steps) =>
        level.changeArrow(arrow, 'steps', `Make ${arrow.name} a stepper of ${steps}.`, { steps }),
      ),
    ),
  slider: (level) => [
    ...level.addArrows('a slider', { slide: true }),
    ...level.arrows
      .filter(({ slide }) => !slide)
      .map((arrow) =>
        level.changeArrow(arrow, 'slide', `Make ${arrow.name} a slider.`, { slide: true }),
      ),
  ],
  lock(level) {
    const length = Math.min(level.json.arrows.length - 1, HIGHEST_LOCK);
    const counts = Array.from({ length }, (_, i) => i + 1);
    return level.arrows.flatMap((arrow) =>
      counts
        .filter((lock) => lock !== arrow.lock)
        .map((lock) =>
          level.changeArrow(arrow, 'lock', `Give ${arrow.name} a lock of ${lock}.`, { lock }),
        ),
    );
  },
};

/** The edits that take a mechanic out, beyond turning a tile to floor. */
function removals(level: EditableLevel): PossibleEdit[] {
  const clear = (field: 'spin' | 'slide' | 'lock', sentence: (name: string) => string) =>
    level.arrows
      .filter((arrow) => arrow[field])
      .map((arrow) =>
        level.changeArrow(arrow, field, sentence(arrow.name), { [field]: undefined }),
      );
  return [
    ...oneUseRemovals(level),
    ...clear('spin', (name) => `Stop ${name} spinning.`),
    ...gateRemovals(level, 'gate'),
    ...gateRemovals(level, 'shutter'),
    ...clear('slide', (name) => `Stop ${name} sliding.`),
    ...clear('lock', (name) => `Take the lock off ${name}.`),
  ];
}

function oneUseAdditions(level: EditableLevel): PossibleEdit[] {
  const { oneUse = [] } = level.json;
  function edit(at: Cell, sign: string, sentence: string) {
    const change = () => ({ ...level.lay(at, sign), oneUse: [...oneUse, at] });
    return level.edit({ kind: 'one-use', cells: [at], sign, sentence }, change);
  }
  const lasting = level.changeable.filter(
    (at) => mayBeOneUse(level.tile(at).sign) && !oneUse.some((cell) => isSameCell(cell, at)),
  );
  // A new tile is of a kind that the level has, if it has any.
  const turners = TILES.filter(({ sign }) => mayBeOneUse(sign));
  const known = turners.filter(({ kind }) =>
    level.changeable.some((at) => level.tile(at).kind === kind),
  );
  return [
    ...lasting.map((at) =>
      edit(at, level.tile(at).sign, `Make the ${level.tile(at).kind} at (${at}) one-use.`),
    ),
    ...(known.length > 0 ? known : turners).flatMap(({ sign, kind }) =>
      level.vacant.map((at) => edit(at, sign, `Make cell (${at}) a one-use ${sign} ${kind}.`)),
    ),
  ];
}

function oneUseRemovals(level: EditableLevel): PossibleEdit[] {
  const { oneUse = [] } = level.json;
  return oneUse
    .filter((at) => !level.isPinned(at))
    .map((at) => {
      const sentence = `Let the ${level.tile(at).kind} at (${at}) last.`;
      const change = () => ({ oneUse: oneUse.filter((cell) => cell !== at) });
      return level.edit({ kind: 'one-use', cells: [at], sentence }, change);
    });
}

function gateAdditions(level: EditableLevel, kind: 'gate' | 'shutter'): PossibleEdit[] {
  const { arrows, gates = [] } = level.json;
  const unused = KEYS.map(letter).find((label) => arrows.every(({ key }) => key !== label));
  const { vacant } = level;
  const stride = Math.ceil((level.arrows.length * vacant.length) / MOST_NEW_GATES);
  return level.arrows.flatMap((arrow, turn) => {
    const key = arrow.key ?? unused;
    if (!key) return [];
    const sites: Cell[] = [];
    for (let i = turn % stride; i < vacant.length; i += stride) sites.push(vacant[i]);
    return sites.map((at) => {
      const sentence = `Put a ${kind} at (${at}), with ${arrow.name} as its key.`;
      return level.edit({ kind, cells: [at, arrow.at], sentence }, () => ({
        arrows: level.arrowsWith(arrow, { key }),
        gates: [...gates, { at, key, shuts: kind === 'shutter' }],
      }));
    });
  });
}

function gateRemovals(level: EditableLevel, kind: 'gate' | 'shutter'): PossibleEdit[] {
  const { arrows, gates = [] } = level.json;
  return gates.flatMap(({ at, key, shuts }, index) => {
    if (Boolean(shuts) !== (kind === 'shutter') || level.isPinned(at)) return [];
    const others = gates.filter((_, i) => i !== index);
    const isSpare = (arrow: number) =>
      others.every((gate) => gate.key !== key) &&
      level.arrows.some((editable) => editable.index === arrow && editable.key === key);
    return level.edit({ kind, cells: [at], sentence: `Remove the ${kind} at (${at}).` }, () => ({
      arrows: arrows.map((arrow, i) => (isSpare(i) ? { ...arrow, key: undefined } : arrow)),
      gates: others,
    }));
  });
}

/** An arrow that may be edited. */
interface EditableArrow extends Arrow {
  readonly index: number;
  /** What a sentence calls it. */
  readonly name: string;
}

/** A maker's level, and the parts of it that are not pinned. */
class EditableLevel {
  readonly json: FlightLevelJson;
  readonly arrows: readonly EditableArrow[];
  /** The cells with no arrow or gate whose tile may change. Portals and stones give the shape. */
  readonly changeable: readonly Cell[];
  /** Those of them that are floor. */
  readonly vacant: readonly Cell[];
  readonly #pinned: ReadonlySet<string>;

  constructor(level: FlightLevelJson, pinned: readonly Cell[]) {
    const cellsOf = ({ at, tail = [] }: Arrow) => [at, ...tail];
    const gates = level.gates?.map(({ at }) => at) ?? [];
    const taken = new Set([...level.arrows.flatMap(cellsOf), ...gates, ...pinned].map(String));
    this.json = level;
    this.#pinned = new Set(pinned.map(String));
    this.arrows = level.arrows
      .map((arrow, index) => ({ ...arrow, index, name: `the arrow at (${arrow.at})` }))
      .filter((arrow) => !cellsOf(arrow).some((cell) => this.isPinned(cell)));
    this.changeable = level.terrain
      .flatMap((row, y) => [...row].map((_, x): Cell => [x, y]))
      .filter((at) => !taken.has(String(at)) && !['stone', 'portal'].includes(this.tile(at).kind));
    this.vacant = this.changeable.filter((at) => this.tile(at).kind === 'floor');
  }

  isPinned(cell: Cell): boolean {
    return this.#pinned.has(String(cell));
  }

  tile([x, y]: Cell): Tile {
    return tileFor(this.json.terrain[y][x]);
  }

  edit(edit: FlightEdit, change: () => Partial<FlightLevelJson>): PossibleEdit {
    const apply = () => {
      const edited = { ...this.json, ...change() };
      return { ...edited, format: formatOf(edited) };
    };
    return { edit, apply };
  }

  /** The level's arrows, with one changed. */
  arrowsWith({ index }: EditableArrow, change: Partial<Arrow>): Arrow[] {
    return this.json.arrows.map((arrow, i) => (i === index ? { ...arrow, ...change } : arrow));
  }

  changeArrow(
    arrow: EditableArrow,
    kind: FlightEdit['kind'],
    sentence: string,
    change: Partial<Arrow>,
  ): PossibleEdit {
    const cells = change.at ? [arrow.at, change.at] : [arrow.at];
    return this.edit({ kind, cells, sentence }, () => ({
      arrows: this.arrowsWith(arrow, change),
    }));
  }

  /** A new arrow on each vacant cell, in each direction. */
  addArrows(name: string, fields: Partial<Arrow> = {}): PossibleEdit[] {
    return this.vacant.flatMap((at) =>
      DIRECTIONS.map((dir) =>
        this.edit(
          { kind: 'add', cells: [at], sentence: `Add ${name} at (${at}), pointing ${dir}.` },
          () => ({ arrows: [...this.json.arrows, { at, dir, ...fields }] }),
        ),
      ),
    );
  }

  /** Each tile of a kind on each cell that may change. */
  layTiles(kind: Tile['kind'], nameOf: (tile: Tile) => string): PossibleEdit[] {
    return signsOf(kind).flatMap((sign) =>
      this.changeable
        .filter((at) => this.tile(at).sign !== sign)
        .map((at) => {
          const sentence = `Make cell (${at}) ${nameOf(tileFor(sign))}.`;
          return this.edit({ kind: 'tile', cells: [at], sign, sentence }, () => this.lay(at, sign));
        }),
    );
  }

  /** The fields that change when a cell gets another tile. */
  lay(at: Cell, sign: string): Partial<FlightLevelJson> {
    const { terrain, oneUse } = this.json;
    const [x, y] = at;
    return {
      terrain: terrain.map((row, i) => (i === y ? row.slice(0, x) + sign + row.slice(x + 1) : row)),
      oneUse: mayBeOneUse(sign) ? oneUse : oneUse?.filter((cell) => !isSameCell(cell, at)),
    };
  }
}
