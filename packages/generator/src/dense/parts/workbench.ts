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

  /** A socket is bare floor, or the end of a tail that can spare it. */
  socketsOnRoute(arrow: number): number[] {
    return (this.#tracer.trace(arrow) as Trace).cells.filter((cell) => this.#isSocket(cell));
  }

  /** A socket anywhere in the shape, if this random arrow has one. */
  anySocket(): number | undefined {
    const { cells } = this.plan.bodies[this.anyArrow()];
    const near = cells.flatMap((cell) => this.plan.shape.steps.map((step) => cell + step));
    const isInside = (cell: number) => this.plan.shape.zones[cell] > AIR;
    return this.random.shuffled(near).find((cell) => isInside(cell) && this.#isSocket(cell));
  }

  /** The plan with no tail on these sockets. */
  cleared(...sockets: number[]): Plan {
    return sockets.reduce((plan, cell) => {
      const owner = this.#tracer.owners[cell];
      if (owner < 0) return plan;
      return withBody(plan, owner, { cells: plan.bodies[owner].cells.slice(0, -1) });
    }, this.plan);
  }

  #isSocket(cell: number): boolean {
    const owner = this.#tracer.owners[cell];
    if (owner < 0) return signAt(this.plan, cell) === FLOOR && !this.plan.gates.has(cell);
    const { cells } = this.plan.bodies[owner];
    return cells.length > this.#minLength && cells[cells.length - 1] === cell;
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
