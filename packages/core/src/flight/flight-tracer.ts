import type { Cell, Writable } from '../level';
import type { Blocker, Flight, Waypoint } from './flight';
import { isClosed } from './gates';
import { type Layout, layoutOf } from './layout';
import { cellAhead, DIRECTIONS, type FlightLevelJson, type Gate } from './level';
import { RouteWalker } from './route-walker';
import type { FlightState, Pose } from './state';
import { FLOOR } from './tiles';

/** How a flight ends: its `end`, or what blocks it. */
type Ending = Exclude<Flight['end'], 'blocked'> | Blocker;

/** Finds how arrows would fly from one state. Every rule of a flight is here. */
export class FlightTracer {
  protected readonly level: FlightLevelJson;
  protected readonly state: FlightState;
  readonly layout: Layout;
  readonly #walker: RouteWalker;
  readonly #width: number;
  readonly #mobileAt: Map<number, number> | undefined;

  constructor(level: FlightLevelJson, state: FlightState, layout = layoutOf(level)) {
    this.level = level;
    this.state = state;
    this.layout = layout;
    this.#walker = new RouteWalker(state.terrain);
    this.#width = level.terrain[0].length;
    for (const mobile of layout.mobileArrows) {
      const at = state.arrows[mobile]?.at;
      if (!at) continue;
      this.#mobileAt ??= new Map();
      this.#mobileAt.set(this.#indexOf(at), mobile);
    }
  }

  /** The flight of an arrow that is on the board, whatever its lock, and without its twin's. */
  flightOf(arrow: number, from = this.state.arrows[arrow] as Pose): Flight {
    const path: Waypoint[] = [];
    const ending = this.#follow(arrow, from, path);
    const flight: Writable<Flight> =
      typeof ending === 'string'
        ? { arrow, from, path, end: ending }
        : this.#stopped({ arrow, from, path }, ending);
    if (this.layout.oneUse.size === 0) return flight;
    const entered = new Map(path.map(({ at }) => [this.#indexOf(at), at]));
    const used = [...entered].flatMap(([cell, at]) =>
      this.layout.oneUse.has(cell) && !this.#isFloor(at) ? [at] : [],
    );
    if (used.length > 0) flight.used = used;
    return flight;
  }

  /** Whether that flight is not blocked. */
  isClear(arrow: number): boolean {
    if (this.level.arrows[arrow].slide) return this.flightOf(arrow).end !== 'blocked';
    return typeof this.#follow(arrow, this.state.arrows[arrow] as Pose) === 'string';
  }

  /** Whether `other`, which may be the arrow itself, stops it. */
  protected blocks(other: number, arrow: number): boolean {
    const { variant } = this.level;
    if (other === arrow) return Boolean(variant?.ownBodyBlocks);
    return !(variant?.twinsPass && this.layout.partner[arrow] === other);
  }

  protected isClosedTo(gate: Gate, _arrow: number): boolean {
    return isClosed(gate, this.layout, this.state);
  }

  /** Whether the flight is one tap's. If not, steppers and sliders go on to their route's end. */
  protected isOneTap(_arrow: number): boolean {
    return true;
  }

  #follow(arrow: number, { at, dir }: Pose, path?: Waypoint[]): Ending {
    const walker = this.#walker;
    const { gateAt } = this.layout;
    const gates = this.level.gates as readonly Gate[];
    const isOneTap = this.isOneTap(arrow);
    const entered = isOneTap && this.level.variant?.noRevisit && new Set<number>();
    let stepsLeft = (isOneTap && this.level.arrows[arrow].steps) || Infinity;
    walker.start(at[0], at[1], DIRECTIONS.indexOf(dir));
    for (;;) {
      const { x: lastX, y: lastY, heading } = walker;
      const step = walker.next();
      const { x, y } = walker;
      if (step === 'edge') return 'left';
      if (step === 'stone') return { kind: 'stone', at: [x, y] };
      if (entered) {
        const near = cellAhead([lastX, lastY], DIRECTIONS[heading]);
        if (entered.has(this.#indexOf(near))) return { kind: 'revisit', at: near };
        entered.add(this.#indexOf(near));
      }
      if (step === 'endless') return { kind: 'endless' };
      if (step === 'floor') {
        const cell = y * this.#width + x;
        const other = this.#occupant(cell);
        if (other >= 0 && this.blocks(other, arrow)) {
          return { kind: 'arrow', arrow: other, at: [x, y] };
        }
        const gate = gateAt.size > 0 ? gateAt.get(cell) : undefined;
        if (gate === undefined) stepsLeft--;
        else if (this.isClosedTo(gates[gate], arrow)) return { kind: 'gate', gate, at: [x, y] };
      }
      if (path) {
        const dir = DIRECTIONS[walker.heading];
        if (step !== 'portal') path.push({ at: [x, y], dir });
        else path.push({ at: cellAhead([lastX, lastY], dir), dir, exit: [x, y] });
      }
      if (step === 'pit') return 'pit';
      if (step === 'wall') return 'broke';
      if (stepsLeft === 0) return 'rested';
    }
  }

  /** A slider rests on the last floor cell before something solid. Any other arrow is blocked. */
  #stopped(flight: Pick<Flight, 'arrow' | 'from' | 'path'>, blocker: Blocker): Flight {
    const { arrow, path } = flight;
    const isSolid = blocker.kind !== 'endless' && blocker.kind !== 'revisit';
    if (isSolid && this.level.arrows[arrow].slide && this.isOneTap(arrow)) {
      const rest = path.map(({ at }) => this.#isFloor(at)).lastIndexOf(true);
      if (rest >= 0) {
        return { ...flight, path: path.slice(0, rest + 1), end: 'rested', stoppedBy: blocker };
      }
    }
    return { ...flight, end: 'blocked', blocker };
  }

  #isFloor(at: Cell): boolean {
    return this.state.terrain[at[1]][at[0]] === FLOOR && !this.layout.gateAt.has(this.#indexOf(at));
  }

  #occupant(cell: number): number {
    const first = this.layout.owner[cell];
    if (first >= 0 && this.state.arrows[first]) {
      const { steps, slide } = this.level.arrows[first];
      if (!steps && !slide) return first;
    }
    return this.#mobileAt?.get(cell) ?? -1;
  }

  #indexOf(cell: Cell): number {
    return cell[1] * this.#width + cell[0];
  }
}
