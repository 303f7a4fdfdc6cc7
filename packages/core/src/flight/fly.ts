import type { Cell } from '../level';
import { layoutOf } from './layout';
import { cellAhead, DIRECTIONS, type Direction, type FlightLevel } from './level';
import { RouteWalker } from './route-walker';
import type { FlightState, Pose } from './state';

/** A cell that an arrow's head enters. */
export interface Waypoint {
  readonly at: Cell;
  /** The heading on which it leaves. */
  readonly dir: Direction;
  /** For a portal, the other one, from which it goes on. */
  readonly exit?: Cell;
}

/** What stops a flight. */
export type Blocker =
  | { readonly kind: 'arrow'; readonly arrow: number; readonly at: Cell }
  | { readonly kind: 'stone'; readonly at: Cell }
  | { readonly kind: 'endless' };

/** One arrow's journey, real or attempted. */
export interface Flight {
  readonly arrow: number;
  /** Where the head starts. */
  readonly from: Pose;
  /** The cells entered, up to and with the pit or wall, and up to but without a blocker. */
  readonly path: readonly Waypoint[];
  /** It left the grid, fell in a pit, broke a wall, rested (a stepper) or was blocked. */
  readonly end: 'left' | 'pit' | 'broke' | 'rested' | 'blocked';
  /** Present when `end` is `blocked`. */
  readonly blocker?: Blocker;
}

/** How a flight ends: its `end`, or what blocks it. */
export type Ending = Exclude<Flight['end'], 'blocked'> | Blocker;

/** Finds how arrows would fly from one state. */
export class Airspace {
  readonly #level: FlightLevel;
  readonly #state: FlightState;
  readonly #walker: RouteWalker;
  readonly #owner: readonly number[];
  readonly #width: number;
  readonly #stepperAt: Map<number, number> | undefined;

  constructor(level: FlightLevel, state: FlightState) {
    const { owner, steppers } = layoutOf(level);
    this.#level = level;
    this.#state = state;
    this.#walker = new RouteWalker(state.terrain);
    this.#owner = owner;
    this.#width = level.terrain[0].length;
    for (const stepper of steppers) {
      const at = state.arrows[stepper]?.at;
      if (!at) continue;
      this.#stepperAt ??= new Map();
      this.#stepperAt.set(at[1] * this.#width + at[0], stepper);
    }
  }

  /** The flight of an arrow that is on the board, whatever its lock or twin. */
  flightOf(arrow: number): Flight {
    const from = this.#state.arrows[arrow] as Pose;
    const path: Waypoint[] = [];
    const ending = this.#follow(arrow, path);
    return typeof ending === 'string'
      ? { arrow, from, path, end: ending }
      : { arrow, from, path, end: 'blocked', blocker: ending };
  }

  /** Whether that flight is not blocked. */
  isClear(arrow: number): boolean {
    return typeof this.#follow(arrow) === 'string';
  }

  #follow(arrow: number, path?: Waypoint[]): Ending {
    const { at, dir } = this.#state.arrows[arrow] as Pose;
    const walker = this.#walker;
    let stepsLeft = this.#level.arrows[arrow].steps ?? Number.POSITIVE_INFINITY;
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    for (;;) {
      const { x: lastX, y: lastY } = walker;
      const step = walker.next();
      const { x, y } = walker;
      if (step === 'edge') return 'left';
      if (step === 'endless') return { kind: 'endless' };
      if (step === 'stone') return { kind: 'stone', at: [x, y] };
      if (step === 'floor') {
        const other = this.#occupant(y * this.#width + x);
        if (other >= 0 && other !== arrow) return { kind: 'arrow', arrow: other, at: [x, y] };
      }
      path?.push(waypoint([x, y], DIRECTIONS[walker.heading], step === 'portal' && [lastX, lastY]));
      if (step === 'pit') return 'pit';
      if (step === 'wall') return 'broke';
      if (step === 'floor' && --stepsLeft === 0) return 'rested';
    }
  }

  #occupant(cell: number): number {
    const first = this.#owner[cell];
    if (first >= 0 && this.#state.arrows[first] && !this.#level.arrows[first].steps) return first;
    return this.#stepperAt?.get(cell) ?? -1;
  }
}

/** After a portal the walker is at the far end; the near end is one cell on from `beforePortal`. */
function waypoint(at: Cell, dir: Direction, beforePortal: Cell | false): Waypoint {
  return beforePortal ? { at: cellAhead(beforePortal, dir), dir, exit: at } : { at, dir };
}
