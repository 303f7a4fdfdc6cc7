import type { Random } from '../../random';
import { AIR } from '../mask/shape';
import type { Order } from '../order/order';
import { type Body, FLOOR, type Plan, signAt } from '../order/plan';
import { type Trace, Tracer } from '../order/tracer';

/** A plan that can be won, and the places where a part could go. */
export class Workbench {
  readonly plan: Plan;
  readonly order: Order;
  readonly random: Random;
  readonly #tracer: Tracer;
  readonly #minLength: number;
  #crossings: Int32Array | undefined;

  constructor(plan: Plan, order: Order, minLength: number, random: Random) {
    this.plan = plan;
    this.order = order;
    this.random = random;
    this.#tracer = new Tracer(plan);
    this.#minLength = Math.max(2, minLength);
  }

  anyArrow(): number {
    return this.random.below(this.plan.bodies.length);
  }

  /** A socket is bare floor, or a cell at which a tail can be cut and leave no stub. */
  socketsOnRoute(arrow: number): number[] {
    return (this.#tracer.trace(arrow) as Trace).cells.filter((cell) => this.#isSocket(cell));
  }

  /** How many arrows fly over a cell on their way out. */
  routesAcross(cell: number): number {
    if (!this.#crossings) {
      this.#crossings = new Int32Array(this.plan.shape.zones.length);
      for (const arrow of this.plan.bodies.keys()) {
        for (const each of (this.#tracer.trace(arrow) as Trace).cells) this.#crossings[each]++;
      }
    }
    return this.#crossings[cell];
  }

  /** A socket anywhere in the shape, if this random arrow has one. */
  anySocket(): number | undefined {
    const { cells } = this.plan.bodies[this.anyArrow()];
    const near = cells.flatMap((cell) => this.plan.shape.steps.map((step) => cell + step));
    const isInside = (cell: number) => this.plan.shape.zones[cell] > AIR;
    return this.random.shuffled(near).find((cell) => isInside(cell) && this.#isSocket(cell));
  }

  /** The plan with its arrows cut at these sockets. What is cut off gets a head, if it has room. */
  cleared(...sockets: number[]): Plan {
    const bodies = [...this.plan.bodies];
    for (const owner of new Set(sockets.map((cell) => this.#tracer.owners[cell]))) {
      if (owner < 0) continue;
      const runs: number[][] = [[]];
      for (const cell of bodies[owner].cells) {
        if (sockets.includes(cell)) runs.push([]);
        else runs[runs.length - 1].push(cell);
      }
      bodies[owner] = { ...bodies[owner], cells: runs[0] };
      for (const cells of runs.slice(1).filter(({ length }) => length >= this.#minLength)) {
        if (this.random.chance(0.5)) cells.reverse();
        bodies.push({ cells, heading: this.plan.shape.steps.indexOf(cells[0] - cells[1]) });
      }
    }
    return { ...this.plan, bodies };
  }

  #isSocket(cell: number): boolean {
    const owner = this.#tracer.owners[cell];
    if (owner < 0) return signAt(this.plan, cell) === FLOOR && !this.plan.gates.has(cell);
    const { cells } = this.plan.bodies[owner];
    const ahead = cells.indexOf(cell);
    const behind = cells.length - 1 - ahead;
    return ahead >= this.#minLength && (behind === 0 || behind >= this.#minLength);
  }
}

export function withBody(plan: Plan, arrow: number, change: Partial<Body>): Plan {
  return { ...plan, bodies: plan.bodies.with(arrow, { ...plan.bodies[arrow], ...change }) };
}

export function withTile(plan: Plan, cell: number, sign: string): Plan {
  const [x, y] = plan.shape.placeOf(cell);
  const row = plan.terrain[y];
  return { ...plan, terrain: plan.terrain.with(y, row.slice(0, x) + sign + row.slice(x + 1)) };
}
