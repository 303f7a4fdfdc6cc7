// The steps that say who waits for whom, and what is reserved for whom. Deadlocks are made of them,
// and arguments from beats borrow them.
import type { Cell, Flight } from '@arrow-exodus/core';
import { isTile } from '../../compile/model';
import {
  type Obstacle,
  obstaclesIn,
  type Reservation,
  reservationsBehind,
  type Wait,
} from '../prove/obstacles';
import type { Deadlock } from '../reason';
import type { Kept, StepData, WaitCause } from '../step';
import { type BoardView, distinct, isSameCell } from './board-view';
import { runsOf, type StepGroup } from './outline';

type StepOf<Name> = Extract<StepData, { fact: Name }>;

/** A reason's `claims` and `walls`: the reservations of tiles, as a user sees them. */
export function claimsOf(
  reservations: readonly Reservation[],
  { model, cellOf }: BoardView,
): Pick<Deadlock, 'walls' | 'claims'> {
  const claims = reservations
    .filter(({ bit }) => isTile(model, bit))
    .map(({ owner, bit }) => ({ arrow: model.pieces[owner].arrow, wall: cellOf(bit) }));
  return { walls: distinct(claims.map(({ wall }) => wall)), claims };
}

/** Why each of these pieces must wait, after the reservations that this rests on. */
export function waitGroups(waits: readonly Wait[], view: BoardView): StepGroup[] {
  const groups = [
    ...reservationGroups(reservationsBehind(obstaclesIn(waits)), view),
    ...waits.map((wait) => waitGroup(wait, view)),
  ];
  // Several reservations may rest on the same fact, which is told only the first time.
  const told = new Set<string>();
  function isNew(step: StepData): boolean {
    const key = JSON.stringify(step);
    if (told.has(key)) return false;
    told.add(key);
    return true;
  }
  return groups.map((group) => ({ ...group, steps: group.steps.filter(isNew) }));
}

/** A derived reservation forms a group with its grounds. Direct ones of the same sort form one too. */
export function reservationGroups(all: readonly Reservation[], view: BoardView): StepGroup[] {
  const isDirect = ({ ruledOut, waits }: Reservation) => ruledOut.length + waits.length === 0;
  const sortOf = (each: Reservation) => (isDirect(each) ? isTile(view.model, each.bit) : each);
  return runsOf(all, sortOf).map((run) => {
    const kept = run.map((reservation) => keptStep(reservation, view));
    if (run.length > 1) {
      const marks = view.joinedMarks(kept);
      return { steps: kept, summary: { ...kept[0], kept: kept.flatMap((s) => s.kept), marks } };
    }
    const [{ owner, waits, ruledOut }] = run;
    const grounds = [
      ...waits.flatMap((wait) => waitGroup(wait, view).steps),
      ...barredSteps(owner, ruledOut, view),
    ];
    return { steps: [...grounds, kept[0]], summary: kept[0] };
  });
}

function keptStep(reservation: Reservation, view: BoardView): StepOf<'kept'> {
  const { owner, needed, ruledOut } = reservation;
  const kept = keptOf(reservation, view);
  const keys = isTile(view.model, needed) ? [] : view.routes.moversIn(needed);
  const marks = view.marks([owner, ...keys], [kept.cell], ownerFlights(reservation, view));
  return { fact: 'kept', kept: [kept], isLastWay: ruledOut.length > 0, marks };
}

/** A reservation, as a step gives it. */
export function keptOf(reservation: Reservation, view: BoardView): Kept {
  const { level, model } = view;
  const { owner, bit, needed } = reservation;
  const arrow = view.arrowOf(owner);
  if (isTile(model, bit)) return { arrow, cell: view.cellOf(bit) };
  const labels = view.arrowsOf(bit).map((each) => level.arrows[each].key);
  const shutters = (level.gates ?? []).filter(({ key, shuts }) => shuts && labels.includes(key));
  const passed = ownerFlights(reservation, view)
    .flatMap(({ path }) => path)
    .filter(({ at }) => shutters.some((shutter) => isSameCell(shutter.at, at)));
  const cell = (passed[passed.length - 1] ?? shutters[0]).at;
  const earlierKeys = view.routes
    .moversIn(needed)
    .filter((key) => key !== bit)
    .map(view.arrowOf);
  return { arrow, cell, key: view.arrowOf(bit), ...(earlierKeys.length > 0 && { earlierKeys }) };
}

/** The owner's ways out that use what is reserved for it. */
function ownerFlights({ owner, needed }: Reservation, view: BoardView): Flight[] {
  const exits = view.routes.exits[owner].filter(({ set }) => set.includes(needed));
  return view.flightsByHeading(owner, exits);
}

/** The paths of a piece that are shut for good, and then those on which it waits, one by one. */
function waitGroup(wait: Wait, view: BoardView): StepGroup {
  const { piece, obstacles } = wait;
  const waiting = obstacles.filter(({ waitsFor }) => waitsFor.length > 0);
  // To wait until the owner has used a tile is the same fact as not to take that tile.
  const isImplied = ({ reservation }: Obstacle) =>
    reservation && waiting.some((other) => other.reservation === reservation);
  const permanent = obstacles.filter((each) => each.waitsFor.length === 0 && !isImplied(each));
  const barred = barredSteps(view.routes.moverOf[piece], permanent, view);
  if (waiting.length === 0) return { steps: barred };

  const summary = waitStep(wait, view);
  // The paths of a stepper or slider lie along one line, so a picture cannot show them apart.
  const alike = view.model.pieces[piece].stepsOrSlides ? [waiting] : groupedByCause(waiting);
  // The step that keeps a shutter open has said already that its last key must wait.
  const isTold = barred.length === 0 && summary.cause === 'last-key' && !summary.past;
  if (alike.length === 1) return { steps: isTold ? [] : [...barred, summary], summary };
  const apart = alike.map((some): StepData => ({ ...waitStep(wait, view, some), isPartial: true }));
  return { steps: [...barred, ...apart], summary };
}

/** One step for the obstacles `told` of a wait. By default those are all that can lift. */
export function waitStep(
  { piece, obstacles }: Wait,
  view: BoardView,
  told = obstacles.filter(({ waitsFor }) => waitsFor.length > 0),
): StepOf<'waits'> {
  const { moverOf } = view.routes;
  const mover = moverOf[piece];
  const seen = told.map((obstacle) => appearanceOf(obstacle, mover, obstacles, view));
  const others = distinct(told.flatMap(({ waitsFor }) => waitsFor.map((each) => moverOf[each])));
  const cells = distinct(seen.flatMap((each) => each.cells));
  const cause = seen.every((each) => each.cause === seen[0].cause) ? seen[0].cause : 'mixed';
  // A key drops its shutter whichever way it leaves, so the route that matters is the other's.
  const isAboutOthers = cause === 'last-key' && told.length === view.routes.taps[piece].length;
  const routes = isAboutOthers
    ? told.flatMap(({ reservation }) => ownerFlights(reservation as Reservation, view))
    : seen.flatMap((each) => each.routes);
  const past = piece === mover ? undefined : view.model.pieces[piece].at;
  return {
    fact: 'waits',
    arrow: view.arrowOf(mover),
    cause,
    others: others.map(view.arrowOf),
    cells,
    ...(past && { past }),
    marks: view.marks([mover, ...others], past ? [...cells, past] : cells, routes),
  };
}

/** An obstacle as a player sees it. `all` are the obstacles of the mover's other paths too. */
function appearanceOf(
  { cause, path, waitsFor, tile, reservation }: Obstacle,
  mover: number,
  all: readonly Obstacle[],
  view: BoardView,
): { cause: WaitCause; cells: Cell[]; routes: Flight[] } {
  const among = cause === 'in-way' ? waitsFor.map((piece) => view.routes.moverOf[piece]) : [];
  const taking = all.find((each) => each.cause === 'taken' && each.reservation === reservation);
  const routes = view.flightsAlong(mover, taking?.path ?? path, among);
  if (tile !== undefined) {
    return { cause: taking ? 'kept' : 'tile', cells: [view.cellOf(tile)], routes };
  }
  if (reservation) return { cause: 'last-key', cells: [keptOf(reservation, view).cell], routes };
  if (routes.some(({ blocker }) => blocker?.kind === 'arrow')) {
    return { cause: 'in-way', cells: [], routes };
  }
  const gates = routes.flatMap(({ blocker }) => (blocker?.kind === 'gate' ? [blocker.at] : []));
  return { cause: gates.length > 0 ? 'gate' : 'mixed', cells: gates, routes };
}

/** One step for all the paths that are shut for the same cause. */
function barredSteps(mover: number, obstacles: readonly Obstacle[], view: BoardView): StepData[] {
  return groupedByCause(obstacles).map((alike) => {
    const [{ waitsFor, tile, reservation }] = alike;
    const cause = waitsFor.length > 0 ? 'circle' : reservation ? 'taken' : 'stays';
    const others = reservation && cause === 'taken' ? [reservation.owner] : waitsFor;
    const cells = tile === undefined ? [] : [view.cellOf(tile)];
    const routes = alike.flatMap(({ path }) => view.flightsAlong(mover, path));
    const marks = view.marks([mover, ...others], cells, routes);
    const arrow = view.arrowOf(mover);
    return { fact: 'barred', arrow, cause, others: others.map(view.arrowOf), cells, marks };
  });
}

function groupedByCause(obstacles: readonly Obstacle[]): Obstacle[][] {
  const keyOf = ({ cause, waitsFor, tile }: Obstacle) => `${cause} ${waitsFor} ${tile}`;
  const keys = distinct(obstacles.map(keyOf));
  return keys.map((key) => obstacles.filter((obstacle) => keyOf(obstacle) === key));
}
