import {
  type Cell,
  type Direction,
  type Flight,
  type FlightLevel,
  type FlightState,
  initialState,
  type Pose,
  routeOf,
  tileOf,
  turnClockwise,
} from '@arrow-exodus/core';
import { withFloorAt } from '@arrow-exodus/core/internal';
import type { CompiledLevel } from '../../compile/compiled-level';
import { isTile, type Model } from '../../compile/model';
import { lowestBit, type Position, startOf } from '../../compile/position';
import { type OpenPath, OpenRoutes } from '../prove/open-routes';
import type { StepMarks } from '../step';

/** More routes than this in one picture cannot be told apart. */
const MOST_ROUTES_DRAWN = 8;

/** Translates a compiled position's pieces and bits into the arrows and cells that a player sees. */
export class BoardView {
  readonly model: Model;
  readonly level: FlightLevel;
  readonly state: FlightState;
  /** The same state, as the model's bits. */
  readonly position: Position;
  #routes: OpenRoutes | undefined;

  constructor({ model, level, state = initialState(level) }: CompiledLevel) {
    this.model = model;
    this.level = level;
    this.state = state;
    this.position = { words: startOf(model), at: 0, beat: 0, cleared: 0 };
  }

  get routes(): OpenRoutes {
    this.#routes ??= new OpenRoutes(this.model, this.position);
    return this.#routes;
  }

  /** The one or two arrows of a piece, a spinner first. */
  readonly arrowsOf = (piece: number): number[] => {
    const { arrow, twin, spins } = this.model.pieces[piece];
    if (twin < 0) return [arrow];
    return this.level.arrows[twin].spin && !spins ? [twin, arrow] : [arrow, twin];
  };

  /** The arrow that stands for a piece in a sentence. */
  readonly arrowOf = (piece: number): number => this.arrowsOf(piece)[0];

  readonly cellOf = (tile: number): Cell => this.model.tiles[tile - this.model.pieces.length];

  /** The heading that an arrow has so many moves from now. */
  headingAfter(arrow: number, moves: number): Direction {
    const { dir } = this.state.arrows[arrow] as Pose;
    return this.level.arrows[arrow].spin ? turnClockwise(dir, moves) : dir;
  }

  /** Whether the wall or tile that a cell started with has been used up. */
  isGone([x, y]: Cell): boolean {
    return this.level.terrain[y][x] !== this.state.terrain[y][x];
  }

  /** Whether a cell started with a cracked wall. */
  isWall([x, y]: Cell): boolean {
    return tileOf(this.level.terrain[y][x])?.kind === 'wall';
  }

  /** A path as core flies it, on a board emptied of all but the pieces `among`. */
  flightsAlong(piece: number, path: OpenPath, among: readonly number[] = []): Flight[] {
    const gone = path.clear.filter((bit) => isTile(this.model, bit)).map(this.cellOf);
    const state = { ...this.state, terrain: withFloorAt(this.state.terrain, gone) };
    return this.arrowsOf(piece).map((arrow) =>
      routeOf(this.level, arrow, {
        state,
        dir: this.headingAfter(arrow, lowestBit(path.beats)),
        among: among.flatMap(this.arrowsOf),
      }),
    );
  }

  /** The flights of the first of these paths for each heading. More would lie on top of each other. */
  flightsByHeading(piece: number, paths: readonly OpenPath[], among?: readonly number[]): Flight[] {
    return paths
      .filter((path, i) => paths.findIndex(({ beats }) => beats === path.beats) === i)
      .flatMap((path) => this.flightsAlong(piece, path, among));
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
      routes: distinct(routes).slice(0, MOST_ROUTES_DRAWN),
    };
  }

  /** The marks of several steps in one picture. */
  joinedMarks(steps: readonly { readonly marks: StepMarks }[]): StepMarks {
    const all = steps.map(({ marks }) => marks);
    const cells = all.flatMap((marks) => marks.cells);
    const routes = all.flatMap((marks) => marks.routes);
    const arrows = distinct(all.flatMap((marks) => marks.arrows));
    return { ...this.marks([], cells, routes), arrows };
  }
}

/** A list of plain data without its repeats. */
export function distinct<Item>(items: readonly Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

/** Whether two cells are the same. */
export const isSameCell = (a: Cell, b: Cell): boolean => a[0] === b[0] && a[1] === b[1];
