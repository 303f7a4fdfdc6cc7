// Describes both sorts of deadlock: each piece's wait in turn, and then that none can go first.
import { arrowsIn } from '../../compile/model';
import { obstaclesIn, obstaclesOf, reservationsBehind, type Wait } from '../prove/obstacles';
import type { DeadlockProof, PathDeadlockProof } from '../prove/proof';
import type { Deadlock, ReasonData } from '../reason';
import type { StepData } from '../step';
import { type BoardView, distinct } from './board-view';
import { type Description, MOST_PIECES_TOLD, type Outline } from './outline';
import { describeStranded, describeTooFewWalls } from './stranded';
import { claimsOf, waitGroups } from './waits';

/** A deadlock in the precedence graph. */
export function describeDeadlock(proof: DeadlockProof, view: BoardView): Description {
  const { pieces } = view.model;
  return {
    data: {
      kind: 'deadlock',
      arrows: proof.pieces.flatMap(view.arrowsOf),
      ...claimsOf(proof.reservations, view),
      waits: proof.edges.map(([piece, awaited]) => [pieces[piece].arrow, pieces[awaited].arrow]),
      ...(proof.locked >= 0 && { lock: lockOf(proof, view) }),
    },
    outline: () => outlineOfDeadlock(proof, view),
  };
}

function lockOf({ locked, waiting }: DeadlockProof, view: BoardView): Deadlock['lock'] {
  const { model, level, state } = view;
  const needs = model.pieces[locked].lock + state.cleared;
  const arrow = view.arrowsOf(locked).find((each) => level.arrows[each].lock === needs) as number;
  return { arrow, needs, most: level.arrows.length - arrowsIn(model, waiting) };
}

function outlineOfDeadlock(proof: DeadlockProof, view: BoardView): Outline {
  const { waiting, reservations } = proof;
  const { model, routes } = view;
  const isWaiting = new Set(waiting);
  const most = model.arrowCount - arrowsIn(model, waiting);
  const isLocked = (piece: number) => proof.locked >= 0 && model.pieces[piece].lock > most;

  // The graph knows only who waits for whom, so each path's obstacle is looked up to say why.
  const waitOf = (piece: number): Wait => ({
    piece,
    obstacles: obstaclesOf(piece, routes, reservations).flatMap(
      (all) =>
        all.find(({ waitsFor }) => waitsFor.every((each) => isWaiting.has(routes.moverOf[each]))) ??
        [],
    ),
  });
  const lockStep = (piece: number): StepData => ({
    fact: 'locked',
    arrow: view.arrowOf(piece),
    needs: model.pieces[piece].lock,
    most,
    others: waiting.filter((other) => other !== piece).map(view.arrowOf),
    marks: view.marks([piece, ...waiting]),
  });

  const unlocked = waiting.filter((piece) => !isLocked(piece));
  const groups = waitGroups(unlocked.slice(0, MOST_PIECES_TOLD).map(waitOf), view);
  const locks = waiting.filter(isLocked).slice(0, MOST_PIECES_TOLD).map(lockStep);
  if (locks.length === 1) return { groups, conclusion: locks[0] };
  return { groups: [...groups, { steps: locks }], conclusion: noneFirstStep(waiting, view) };
}

/** A deadlock among paths. Its simplest forms are told as the plainer arguments that they match. */
export function describePathDeadlock(proof: PathDeadlockProof, view: BoardView): Description {
  const { kind, pieces } = proof;
  const waits = firstWaitOfEachMover(proof.waits, view);
  const obstacles = obstaclesIn(waits);
  if (kind === 'too-few-walls') {
    return describeTooFewWalls(pieces, [obstacles[0].tile as number], view);
  }
  if (kind === 'stranded' && obstacles.length === 0) return describeStranded(pieces[0], view);
  return {
    data: dataOfPathDeadlock(proof, waits, view),
    outline() {
      const movers = waits.map(({ piece }) => view.routes.moverOf[piece]);
      const arrow = view.arrowOf(movers[0]);
      const conclusion: StepData =
        kind === 'deadlock'
          ? noneFirstStep(movers, view)
          : { fact: 'no-way', arrow, end: 'barred', marks: view.marks(movers) };
      return { groups: waitGroups(waits, view), conclusion };
    },
  };
}

function dataOfPathDeadlock(
  { kind, pieces }: PathDeadlockProof,
  waits: readonly Wait[],
  view: BoardView,
): ReasonData {
  const arrows = pieces.flatMap(view.arrowsOf);
  const obstacles = obstaclesIn(waits);
  if (kind === 'stranded') {
    const walls = distinct(obstacles.map(({ tile }) => view.cellOf(tile as number)));
    return { kind, arrows, cause: 'tile-stays', walls, stones: [] };
  }
  const claims = claimsOf(reservationsBehind(obstacles), view);
  if (kind !== 'deadlock') return { kind: 'ways-taken', arrows, ...claims };
  const arrowOf = (piece: number) => view.model.pieces[piece].arrow;
  const edges = waits.flatMap((wait) =>
    wait.obstacles
      .flatMap(({ waitsFor }) => waitsFor)
      .map((awaited) => [arrowOf(wait.piece), arrowOf(awaited)] as const),
  );
  return { kind, arrows, ...claims, waits: distinct(edges) };
}

/** A stepper or slider that cannot leave one stop never comes to its later ones. */
function firstWaitOfEachMover(waits: readonly Wait[], { model }: BoardView): Wait[] {
  const arrowOf = ({ piece }: Wait) => model.pieces[piece].arrow;
  return waits.filter((wait) =>
    waits.every((other) => arrowOf(other) !== arrowOf(wait) || other.piece >= wait.piece),
  );
}

function noneFirstStep(movers: readonly number[], view: BoardView): StepData {
  return { fact: 'none-first', arrows: movers.map(view.arrowOf), marks: view.marks(movers) };
}
