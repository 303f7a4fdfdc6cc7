import {
  type Arrow,
  type Cell,
  DIRECTIONS,
  type FlightLevelJson,
  formatOf,
  type Tile,
} from '@arrow-exodus/core';
import { mayBeOneUse, signsOf, tileFor } from '../draft/signs';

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

/** An edit, not yet made. It may well make the level invalid or unsolvable: core has the say. */
export interface Offer {
  readonly edit: FlightEdit;
  readonly apply: () => FlightLevelJson;
}

/** An arrow that may be edited. */
export interface LooseArrow extends Arrow {
  readonly index: number;
  /** What a sentence calls it. */
  readonly it: string;
}

export function isSame(a: Cell, b: Cell): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** A maker's level, and the parts of it that are not pinned. */
export class Workpiece {
  readonly level: FlightLevelJson;
  readonly arrows: readonly LooseArrow[];
  /** The cells with no arrow or gate whose tile may change. Portals and stones give the shape. */
  readonly open: readonly Cell[];
  /** Those of them that are floor. */
  readonly vacant: readonly Cell[];
  readonly #pinned: ReadonlySet<string>;

  constructor(level: FlightLevelJson, pinned: readonly Cell[]) {
    const cellsOf = ({ at, tail = [] }: Arrow) => [at, ...tail];
    const gates = level.gates?.map(({ at }) => at) ?? [];
    const taken = new Set([...level.arrows.flatMap(cellsOf), ...gates, ...pinned].map(String));
    this.level = level;
    this.#pinned = new Set(pinned.map(String));
    this.arrows = level.arrows
      .map((arrow, index) => ({ ...arrow, index, it: `the arrow at ${arrow.at}` }))
      .filter((arrow) => !cellsOf(arrow).some((cell) => this.isPinned(cell)));
    this.open = level.terrain
      .flatMap((row, y) => [...row].map((_, x): Cell => [x, y]))
      .filter((at) => !taken.has(String(at)) && !['stone', 'portal'].includes(this.tile(at).kind));
    this.vacant = this.open.filter((at) => this.tile(at).kind === 'floor');
  }

  isPinned(cell: Cell): boolean {
    return this.#pinned.has(String(cell));
  }

  tile([x, y]: Cell): Tile {
    return tileFor(this.level.terrain[y][x]);
  }

  offer(edit: FlightEdit, change: () => Partial<FlightLevelJson>): Offer {
    const apply = () => {
      const edited = { ...this.level, ...change() };
      return { ...edited, format: formatOf(edited) };
    };
    return { edit, apply };
  }

  /** The level's arrows, with one changed. */
  arrowsWith({ index }: LooseArrow, change: Partial<Arrow>): Arrow[] {
    return this.level.arrows.with(index, { ...this.level.arrows[index], ...change });
  }

  changeArrow(
    arrow: LooseArrow,
    kind: FlightEdit['kind'],
    sentence: string,
    change: Partial<Arrow>,
  ): Offer {
    const cells = change.at ? [arrow.at, change.at] : [arrow.at];
    return this.offer({ kind, cells, sentence }, () => ({
      arrows: this.arrowsWith(arrow, change),
    }));
  }

  /** A new arrow on each vacant cell, in each direction. */
  addArrows(name: string, fields: Partial<Arrow> = {}): Offer[] {
    return this.vacant.flatMap((at) =>
      DIRECTIONS.map((dir) =>
        this.offer(
          { kind: 'add', cells: [at], sentence: `Add ${name} at ${at}, pointing ${dir}.` },
          () => ({ arrows: [...this.level.arrows, { at, dir, ...fields }] }),
        ),
      ),
    );
  }

  /** Each tile of a kind on each open cell. */
  layTiles(kind: Tile['kind'], nameOf: (tile: Tile) => string): Offer[] {
    return signsOf(kind).flatMap((sign) =>
      this.open
        .filter((at) => this.tile(at).sign !== sign)
        .map((at) => {
          const sentence = `Make cell ${at} ${nameOf(tileFor(sign))}.`;
          return this.offer({ kind: 'tile', cells: [at], sign, sentence }, () =>
            this.lay(at, sign),
          );
        }),
    );
  }

  /** The fields that change when a cell gets another tile. */
  lay(at: Cell, sign: string): Partial<FlightLevelJson> {
    const { terrain, oneUse } = this.level;
    const [x, y] = at;
    return {
      terrain: terrain.with(y, terrain[y].slice(0, x) + sign + terrain[y].slice(x + 1)),
      oneUse: mayBeOneUse(sign) ? oneUse : oneUse?.filter((cell) => !isSame(cell, at)),
    };
  }
}
