import {
  type Cell,
  type Flight,
  type FlightLevel,
  type FlightState,
  type Pose,
  routeOf,
  turnClockwise,
} from '@arrow-exodus/core';
import { type Prospect, Prospects } from '../reasons/prospects';
import type { StepMarks } from '../reasons/step';
import { Survey } from '../reasons/survey';
import { isTile, type Model } from '../ways/model';
import { lowestBit } from '../ways/position';
import { withFloorAt } from '../ways/setup';

/** More routes than this at once are a tangle. */
const MOST_ROUTES = 8;

/** A lost position, as a model's bits and as the arrows and cells that a player sees. */
export class Scene {
  #prospects: Prospects | undefined;

  /** `model` is compiled from `level` at `state`. */
  constructor(
    readonly model: Model,
    readonly level: FlightLevel,
    readonly state: FlightState,
  ) {}

  get prospects(): Prospects {
    if (this.#prospects) return this.#prospects;
    const survey = new Survey(this.model);
    survey.take(survey.moment);
    this.#prospects = new Prospects(survey);
    return this.#prospects;
  }

  /** The one or two arrows of a token, a spinner first. */
  readonly arrowsOf = (token: number): number[] => {
    const { arrow, twin, spins } = this.model.tokens[token];
    if (twin < 0) return [arrow];
    return this.level.arrows[twin].spin && !spins ? [twin, arrow] : [arrow, twin];
  };

  readonly arrowOf = (token: number): number => this.arrowsOf(token)[0];

  readonly cellOf = (tile: number): Cell => this.model.tiles[tile - this.model.tokens.length];

  /** The heading of one of a token's arrows on a beat. */
  dirOn(arrow: number, beat: number) {
    const { dir } = this.state.arrows[arrow] as Pose;
    return this.level.arrows[arrow].spin ? turnClockwise(dir, beat) : dir;
  }

  /** A way as core flies it, on a board emptied of all but the tokens `among`. */
  routesOf(token: number, way: Prospect, among: readonly number[] = []): Flight[] {
    const gone = way.clear.filter((bit) => isTile(this.model, bit)).map(this.cellOf);
    const state = { ...this.state, terrain: withFloorAt(this.state.terrain, gone) };
    return this.arrowsOf(token).map((arrow) =>
      routeOf(this.level, arrow, {
        state,
        dir: this.dirOn(arrow, lowestBit(way.beats)),
        among: among.flatMap(this.arrowsOf),
      }),
    );
  }

  marks(
    tokens: readonly number[],
    cells: readonly Cell[] = [],
    routes: readonly Flight[] = [],
  ): StepMarks {
    const marked = distinct(cells);
    return {
      arrows: [...new Set(tokens.flatMap(this.arrowsOf))],
      cells: marked,
      gone: marked.filter((cell) => this.isGone(cell)),
      routes: distinct(routes).slice(0, MOST_ROUTES),
    };
  }

  /** The first gate that stops one of these routes, and that one of `tokens` holds a key to. */
  gateOn(routes: readonly Flight[], tokens: readonly number[]) {
    const { arrows, gates = [] } = this.level;
    for (const { blocker } of routes) {
      if (blocker?.kind !== 'gate') continue;
      const { key: label } = gates[blocker.gate];
      const key = tokens.flatMap(this.arrowsOf).find((arrow) => arrows[arrow].key === label);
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
