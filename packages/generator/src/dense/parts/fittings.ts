import type { Mechanic, TileKind } from '@arrow-exodus/core';
import { forerunnersOf } from '../order/order';
import { type Body, moveOf, type Plan, signsOfKind } from '../order/plan';
import { type Workbench, withBody, withTile } from './workbench';

/** A plan with one more part. It may turn out that it cannot be won. */
export interface Fitted {
  readonly plan: Plan;
  /** The same plan with room made for the part, but without it. */
  readonly bare: Plan;
  /** The arrow to which the part should make a difference. Absent if it is sure to. */
  readonly arrow?: number;
}

/** Proposes a part at random, or nothing if the place that it drew has no room. */
type Fitting = (bench: Workbench, isTrap: boolean, turners: TileKind[]) => Fitted | undefined;

/** The labels that the board draws in a colour of their own. */
const KEYS = ['red', 'blue', 'green', 'yellow', 'purple', 'cyan'];

/** A part on the route of a random arrow. */
function onRoute(bench: Workbench, put: (bare: Plan, cell: number, arrow: number) => Plan) {
  const arrow = bench.anyArrow();
  const cell: number | undefined = bench.random.pick(bench.socketsOnRoute(arrow));
  if (cell === undefined) return undefined;
  const bare = bench.cleared(cell);
  return { plan: put(bare, cell, arrow), bare, arrow };
}

function tile(kind: TileKind): Fitting {
  return (bench) =>
    onRoute(bench, (bare, cell) => withTile(bare, cell, bench.random.pick(signsOfKind(kind))));
}

const portal: Fitting = (bench) => {
  const isUnused = (sign: string) => !bench.plan.terrain.some((row) => row.includes(sign));
  const sign = signsOfKind('portal').find(isUnused);
  const arrow = bench.anyArrow();
  const [near, far] = [bench.random.pick(bench.socketsOnRoute(arrow)), bench.anySocket()];
  if (!sign || near === undefined || far === undefined || near === far) return undefined;
  const bare = bench.cleared(near, far);
  return { plan: withTile(withTile(bare, near, sign), far, sign), bare, arrow };
};

/** A tile that one arrow is meant to use up. */
function consumable(bench: Workbench, isTrap: boolean, kind: TileKind): Fitted | undefined {
  const put = (bare: Plan, cell: number, arrow: number): Plan => ({
    ...withTile(bare, cell, bench.random.pick(signsOfKind(kind))),
    users: new Map(bare.users).set(cell, arrow),
  });
  if (!isTrap) return onRoute(bench, put);

  // Another route must cross the tile, and none the stone behind it that leaves this one no choice.
  const arrow = bench.anyArrow();
  const sockets = bench.socketsOnRoute(arrow);
  const isShared = (cell: number) => bench.routesAcross(cell) > 1;
  const shared = sockets.filter(isShared);
  if (shared.length === 0) return undefined;
  const cell = bench.random.pick(shared);
  const behind = sockets.slice(sockets.indexOf(cell)).find((each) => !isShared(each));
  if (behind === undefined) return undefined;
  const bare = bench.cleared(cell, behind);
  return { plan: withTile(put(bare, cell, arrow), behind, signsOfKind('stone')[0]), bare };
}

function gate(shuts: boolean): Fitting {
  return (bench) => {
    const holder = bench.anyArrow();
    if (bench.plan.bodies[holder].key) return undefined;
    const count = bench.plan.gates.size;
    const key = KEYS[count] ?? `key${count + 1}`;
    const fitted = onRoute(bench, (bare, cell) => ({
      ...withBody(bare, holder, { key }),
      gates: new Map(bare.gates).set(cell, { holder, shuts }),
    }));
    return fitted && shuts ? { ...fitted, arrow: undefined } : fitted;
  };
}

const twin: Fitting = (bench) => {
  const { plan, order, random } = bench;
  // Arrows that leave at about the same time seldom wait for each other.
  const wave = random.below(order.waves.length);
  const [a, b] = random.shuffled(order.waves.slice(wave, wave + 3).flat());
  const isTaken = (arrow: number) => plan.bodies[arrow].partner !== undefined;
  if (b === undefined || isTaken(a) || isTaken(b)) return undefined;
  return { plan: withBody(withBody(plan, a, { partner: b }), b, { partner: a }), bare: plan };
};

const lock: Fitting = (bench) => {
  const { plan, order, random } = bench;
  const move = moveOf(plan, bench.anyArrow());
  if (plan.bodies[move].lock) return undefined;
  const sizeOf = (each: number) => (plan.bodies[each].partner === undefined ? 1 : 2);
  const anyway = [...forerunnersOf(order, move)].reduce((sum, each) => sum + sizeOf(each), 0);
  const count = anyway + random.between(1, Math.ceil(plan.bodies.length / 4));
  return { plan: withBody(plan, move, { lock: count }), bare: plan };
};

/** A new arrow of one cell. */
function mover(traitOf: (bench: Workbench) => Partial<Body>): Fitting {
  return (bench) => {
    const cell = bench.anySocket();
    if (cell === undefined) return undefined;
    const bare = bench.cleared(cell);
    const body = { cells: [cell], heading: bench.random.below(4), ...traitOf(bench) };
    return { plan: { ...bare, bodies: [...bare.bodies, body] }, bare };
  };
}

/** In the order of fitting: a part that moves routes comes before one that counts on them. */
export const FITTINGS: Record<Exclude<Mechanic, 'tail'>, Fitting> = {
  portal,
  mirror: tile('mirror'),
  deflector: tile('deflector'),
  pit: tile('pit'),
  wall: (bench, isTrap) => consumable(bench, isTrap, 'wall'),
  // A mirror is no trap: it turns a second arrow into the stone, or back at the first.
  'one-use': (bench, isTrap, turners) =>
    consumable(bench, isTrap, isTrap ? 'deflector' : bench.random.pick(turners)),
  shutter: gate(true),
  gate: gate(false),
  twin,
  lock,
  spinner: mover(() => ({ spin: true })),
  stepper: mover(({ random }) => ({ steps: random.between(2, 5) })),
  slider: mover(() => ({ slide: true })),
};
