import type { Cell } from '@arrow-exodus/core';
import { isTile } from '../compile/model';
import { type Claim, claimsBehind, type Hold, type Wait } from './holds';
import { distinct, type Scene } from './scene';
import { type Kept, MOST_STEPS, type Sketch, type WaitCause } from './step';

/**
 * The steps that show why each of these pieces must wait, after those that they lean on. They
 * leave room for `more`.
 */
export function orderSteps(waits: readonly Wait[], more: number, scene: Scene): Sketch[] {
  const claims = claimsBehind(waits.flatMap(({ holds }) => holds));
  const grounds = claims.flatMap((claim) => [
    ...claim.waits.flatMap((wait) => waitSteps(wait, false, scene)),
    ...barredSteps(claim.owner, claim.shut, scene),
    keptStep([claim], scene),
  ]);
  // As many pieces as there is room for have their ways told one by one.
  for (let apart = Math.min(waits.length, MOST_STEPS); ; apart--) {
    const steps = distinct([
      ...grounds,
      ...waits.flatMap((wait, i) => waitSteps(wait, i < apart, scene)),
    ]);
    if (apart === 0 || steps.length + more <= MOST_STEPS) return fitted(steps, more, scene);
  }
}

/**
 * Makes room for `more` steps. What is kept has to stay, since later steps assume it; any other
 * fact can be left for the player to see, the supporting ones first.
 */
function fitted(steps: Sketch[], more: number, scene: Scene): Sketch[] {
  const room = MOST_STEPS - more;
  if (steps.length <= room) return steps;
  const kept = steps.filter((step) => step.fact === 'kept');
  const lastKept = steps.findLastIndex(({ fact }) => fact === 'kept');
  const rest = steps.slice(lastKept + 1);
  if (kept.length + rest.length <= room) {
    let spare = steps.length - room;
    return steps.filter(({ fact }, i) => fact === 'kept' || i > lastKept || spare-- <= 0);
  }
  if (kept.length === 0) return rest.slice(0, room);
  const marks = {
    ...scene.marks(
      [],
      kept.flatMap((step) => step.marks.cells),
      kept.flatMap((step) => step.marks.routes),
    ),
    arrows: [...new Set(kept.flatMap((step) => step.marks.arrows))],
  };
  const isLastWay = kept.some((step) => step.isLastWay);
  const all: Sketch = { fact: 'kept', kept: kept.flatMap((step) => step.kept), isLastWay, marks };
  return [all, ...rest.slice(0, room - 1)];
}

export function keptStep(claims: readonly Claim[], scene: Scene): Sketch {
  const kept = claims.map((claim) => keptOf(claim, scene));
  const keys = claims.flatMap(({ bit }) => (isTile(scene.model, bit) ? [] : bit));
  const pieces = [...claims.map(({ owner }) => owner), ...keys];
  const routes = claims.flatMap((claim) => routesOf(claim, scene));
  const marks = scene.marks(
    pieces,
    kept.map(({ cell }) => cell),
    routes,
  );
  return { fact: 'kept', kept, isLastWay: claims.some(({ shut }) => shut.length > 0), marks };
}

export function keptOf(claim: Claim, scene: Scene): Kept {
  const { level, model } = scene;
  const arrow = scene.arrowOf(claim.owner);
  if (isTile(model, claim.bit)) return { arrow, cell: scene.cellOf(claim.bit) };
  const keys = scene.arrowsOf(claim.bit).map((each) => level.arrows[each].key);
  const shutters = (level.gates ?? []).filter(({ key, shuts }) => shuts && keys.includes(key));
  const passed = routesOf(claim, scene).flatMap(({ path }) => path);
  const { at } =
    passed.findLast((each) => shutters.some((gate) => `${gate.at}` === `${each.at}`)) ??
    shutters[0];
  return { arrow, cell: at, key: scene.arrowOf(claim.bit) };
}

/** For each heading, the first of the owner's ways that has what it claims. */
function routesOf({ owner, needed }: Claim, scene: Scene) {
  const paths = scene.openRoutes.exits[owner].filter(({ set }) => set.includes(needed));
  return paths
    .filter((path, i) => paths.findIndex(({ beats }) => beats === path.beats) === i)
    .flatMap((path) => scene.routesOf(owner, path));
}

function waitSteps({ piece, holds }: Wait, isApart: boolean, scene: Scene): Sketch[] {
  const { moverOf } = scene.openRoutes;
  const mover = moverOf[piece];
  const waiting = holds.filter(({ on }) => on.length > 0);
  // To wait until the owner has used a tile is the same fact as not to take it.
  const isTold = ({ claim }: Hold) => claim && waiting.some((hold) => hold.claim === claim);
  const shut = holds.filter((hold) => hold.on.length === 0 && !isTold(hold));
  const groups = groupsOf(waiting, (hold) =>
    isApart && !scene.model.pieces[piece].stepsOrSlides ? keyOf(hold) : '',
  );
  const past = piece === mover ? [] : [scene.model.pieces[piece].at];
  const steps = groups.map((group): Sketch => {
    const told = group.map((hold) => tell(mover, hold, holds, scene));
    const others = [...new Set(group.flatMap(({ on }) => on.map((each) => moverOf[each])))];
    const cells = distinct(told.flatMap((each) => each.cells));
    return {
      fact: 'waits',
      arrow: scene.arrowOf(mover),
      cause: told.every(({ cause }) => cause === told[0].cause) ? told[0].cause : 'mixed',
      others: others.map(scene.arrowOf),
      cells,
      ...(past[0] && { past: past[0] }),
      ...(groups.length > 1 && { isPartial: true }),
      marks: scene.marks(
        [mover, ...others],
        [...cells, ...past],
        told.flatMap(({ routes }) => routes),
      ),
    };
  });
  return [...barredSteps(mover, shut, scene), ...steps];
}

const keyOf = ({ cause, on, tile }: Hold) => `${cause} ${on} ${tile}`;

const groupsOf = (holds: readonly Hold[], key: (hold: Hold) => string) =>
  [...new Set(holds.map(key))].map((each) => holds.filter((hold) => key(hold) === each));

/** A hold as a player sees it. */
function tell(
  mover: number,
  { cause, path, on, tile, claim }: Hold,
  all: readonly Hold[],
  scene: Scene,
) {
  const among = cause === 'in-way' ? on.map((piece) => scene.openRoutes.moverOf[piece]) : [];
  const taking = claim && all.find((hold) => hold.cause === 'taken' && hold.claim === claim);
  const routes = scene.routesOf(mover, taking?.path ?? path, among);
  const told = (why: WaitCause, cells: Cell[]) => ({ cause: why, cells, routes });
  if (tile !== undefined) return told(taking ? 'kept' : 'tile', [scene.cellOf(tile)]);
  if (claim) return told('last-key', [keptOf(claim, scene).cell]);
  if (routes.some(({ blocker }) => blocker?.kind === 'arrow')) return told('in-way', []);
  const gates = routes.flatMap(({ blocker }) => (blocker?.kind === 'gate' ? [blocker.at] : []));
  return told(gates.length > 0 ? 'gate' : 'mixed', gates);
}

/** One step for all the ways that are shut for the same cause. */
function barredSteps(mover: number, shut: readonly Hold[], scene: Scene): Sketch[] {
  return groupsOf(shut, keyOf).map((holds) => {
    const [{ on, tile, claim }] = holds;
    const cause = on.length > 0 ? 'circle' : claim ? 'taken' : 'stays';
    const others = cause === 'taken' ? [(claim as Claim).owner] : on;
    const cells = tile === undefined ? [] : [scene.cellOf(tile)];
    const routes = holds.flatMap(({ path }) => scene.routesOf(mover, path));
    const marks = scene.marks([mover, ...others], cells, routes);
    const arrow = scene.arrowOf(mover);
    return { fact: 'barred', arrow, cause, others: others.map(scene.arrowOf), cells, marks };
  });
}
