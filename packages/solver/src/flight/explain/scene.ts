import {
  type Cell,
  type Flight,
  type FlightLevel,
  type FlightState,
  type Pose,
  routeOf,
  turnClockwise,
} from '@arrow-exodus/core';
import { isTile, type Model } from '../compile/model';
import { lowestBit } from '../compile/position';
import { withFloorAt } from '../compile/setup';
import { PrecedenceGraph } from '../decide/precedence-graph';
import { type OpenPath, OpenRoutes } from './open-routes';
import type { StepMarks } from './step';

/** More routes than this at once are a tangle. */
const MOST_ROUTES = 8;

/** A lost position, as a model's bits and as the arrows and cells that a player sees. */
export class Scene {
  #openRoutes: OpenRoutes | undefined;

  /** `model` is compiled from `level` at `state`. */
  constructor(
    readonly model: Model,
    readonly level: FlightLevel,
    readonly state: FlightState,
  ) {}

  get openRoutes(): OpenRoutes {
    if (this.#openRoutes) return this.#openRoutes;
    const precedence = new PrecedenceGraph(this.model);
    precedence.take(precedence.position);
    this.#openRoutes = new OpenRoutes(precedence);
    return this.#openRoutes;
  }

  /** The one or two arrows of a piece, a spinner first. */
  readonly arrowsOf = (piece: number): number[] => {
    const { arrow, twin, spins } = this.model.pieces[piece];
    if (twin < 0) return [arrow];
    return this.level.arrows[twin].spin && !spins ? [twin, arrow] : [arrow, twin];
  };

  readonly arrowOf = (piece: number): number => this.arrowsOf(piece)[0];

  readonly cellOf = (tile: number): Cell => this.model.tiles[tile - this.model.pieces.length];

  /** The heading of one of a piece's arrows on a beat. */
  dirOn(arrow: number, beat: number) {
    const { dir } = this.state.arrows[arrow] as Pose;
    return this.level.arrows[arrow].spin ? turnClockwise(dir, beat) : dir;
  }

  /** A way as core flies it, on a board emptied of all but the pieces `among`. */
  routesOf(piece: number, path: OpenPath, among: readonly number[] = []): Flight[] {
    const gone = path.clear.filter((bit) => isTile(this.model, bit)).map(this.cellOf);
    const state = { ...this.state, terrain: withFloorAt(this.state.terrain, gone) };
    return this.arrowsOf(piece).map((arrow) =>
      routeOf(this.level, arrow, {
        state,
        dir: this.dirOn(arrow, lowestBit(path.beats)),
        among: among.flatMap(this.arrowsOf),
      }),
    );
  }

  marks(
    pieces: readonly number[],
    cells: readonly Cell[] = [],
    routes: readonly Flight[] = [],
  ): StepMarks {
    const marked = distinct(cells);
    return {
      arrows: [...new Set(pieces.flatMap(this.arrowsOf))],
      cells: marked,
      gone: marked.filter((cell) => this.isGone(cell)),
      routes: distinct(routes).slice(0, MOST_ROUTES),
    };
  }

  /** The first gate that stops one of these routes, and that one of `pieces` holds a key to. */
  gateOn(routes: readonly Flight[], pieces: readonly number[]) {
    const { arrows, gates = [] } = this.level;
    for (const { blocker } of routes) {
      if (blocker?.kind !== 'gate') continue;
      const { key: label } = gates[blocker.gate];
      const key = pieces.flatMap(this.arrowsOf).find((arrow) => arrows[arrow].key === label);
      if (key !== undefined) return { cell: blocker.at, key };
    }
    return undefined;
  }

  isGone([x, y]: Cell): boolean {
    return this.level.terrain[y][x] !== this.state.terrain[y][x];
  }
}

/** Without the repeats of any plain data. */
export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}
