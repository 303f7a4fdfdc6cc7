import { RouteWalker } from '@arrow-exodus/core';
import { moveOf, ownersOf, type Plan } from './plan';

/** A way in which a move could be made too soon, and take what another move needs. */
export interface Lure {
  /** The wall, one-use tile or shutter. */
  readonly cell: number;
  readonly move: number;
  /** The move that has to come first. */
  readonly victim: number;
  /** The moves that stand in this way out. */
  readonly waits: readonly number[];
  /** False if more than `waits` may hold it back. It then proves nothing but that it is safe. */
  readonly isSure: boolean;
}

/** An arrow's way out. */
export interface Trace {
  /** The cells that it enters. */
  readonly cells: number[];
  /** The moves that must be made before it, some more than once. */
  readonly waits: number[];
  readonly lures: Lure[];
  /** The walls and one-use tiles that it cannot leave without: stone is behind them. */
  readonly needs: number[];
}

/** Follows a plan's routes with core's walker, and notes who waits for whom. */
export class Tracer {
  readonly owners: Int32Array;
  readonly #plan: Plan;
  readonly #walker: RouteWalker;
  readonly #scout: RouteWalker;

  constructor(plan: Plan) {
    this.#plan = plan;
    this.owners = ownersOf(plan);
    this.#walker = new RouteWalker(plan.terrain);
    this.#scout = new RouteWalker(plan.terrain);
  }

  /** Nothing if the route ends at stone, or meets itself or its own body, as no variant allows. */
  trace(arrow: number): Trace | undefined {
    const plan = this.#plan;
    const walker = this.#walker;
    const move = moveOf(plan, arrow);
    const trace: Trace = { cells: [], waits: [], lures: [], needs: [] };
    const { cells, heading } = plan.bodies[arrow];
    let hasTurned = false;
    walker.start(...plan.shape.placeOf(cells[0]), heading);
    for (;;) {
      const entering = walker.heading;
      const step = walker.next();
      if (step === 'edge') return trace;
      const cell = plan.shape.cellAt(walker.x, walker.y);
      if (step === 'stone' || step === 'endless' || this.owners[cell] === arrow) return undefined;
      if (hasTurned && trace.cells.includes(cell)) return undefined;
      trace.cells.push(cell);
      if (step === 'floor') {
        this.#meet(cell, arrow, trace.waits);
        continue;
      }
      const user = plan.users.get(cell);
      if (user !== undefined && moveOf(plan, user) !== move) {
        this.#lure(arrow, cell, step === 'wall', trace);
        // The tile is floor by the time that this arrow should come.
        trace.waits.push(moveOf(plan, user));
        walker.start(walker.x, walker.y, entering);
        continue;
      }
      if (user !== undefined && this.#meetsStone(entering)) trace.needs.push(cell);
      if (step === 'wall' || step === 'pit') return trace;
      hasTurned = true;
    }
  }

  /** Notes the arrow on a floor cell, or the key of the gate there. */
  #meet(cell: number, arrow: number, waits: number[]): void {
    const plan = this.#plan;
    const owner = this.owners[cell];
    if (owner < 0) {
      const gate = plan.gates.size > 0 ? plan.gates.get(cell) : undefined;
      if (gate && !gate.shuts) waits.push(moveOf(plan, gate.holder));
    } else if (owner !== arrow && !(plan.twinsPass && plan.bodies[arrow].partner === owner)) {
      const move = moveOf(plan, owner);
      if (waits[waits.length - 1] !== move) waits.push(move);
    }
  }

  /** Follows the route that the arrow has while the tile under the walker still stands. */
  #lure(arrow: number, cell: number, endsHere: boolean, trace: Trace): void {
    const plan = this.#plan;
    const scout = this.#scout;
    const waits = [...trace.waits];
    let isSure = plan.bodies[arrow].partner === undefined;
    scout.start(this.#walker.x, this.#walker.y, this.#walker.heading);
    while (!endsHere) {
      const step = scout.next();
      if (step === 'edge' || step === 'pit') break;
      if (step === 'stone' || step === 'endless') return;
      const next = plan.shape.cellAt(scout.x, scout.y);
      isSure &&= !plan.users.has(next) && !plan.gates.has(next) && !trace.cells.includes(next);
      isSure &&= this.owners[next] !== arrow;
      if (plan.users.has(next)) break;
      this.#meet(next, arrow, waits);
    }
    const victim = moveOf(plan, plan.users.get(cell) as number);
    trace.lures.push({ cell, move: moveOf(plan, arrow), victim, waits, isSure });
  }

  #meetsStone(heading: number): boolean {
    this.#scout.start(this.#walker.x, this.#walker.y, heading);
    let step = this.#scout.next();
    while (step === 'floor') step = this.#scout.next();
    return step === 'stone';
  }
}
