// Backward construction, which builds a level that is sure to have a solution.
//
// Arrows are placed in the reverse of the order in which they will leave. Each new arrow has a clear
// way out past those already there, so it can be the first move, and after it the board is one that
// is known to be won. Here the arrow that leaves last is placed first:
//
//   . . . .      . . . .      . . < .
//   . > . .  →   . > ^ .  →   . > ^ .    It is won by tapping <, then ^, then >.
//
// When no arrow fits, the search backtracks: it takes a few placements back and tries others.

import type { Mechanic } from '@arrow-exodus/core';
import type { Random, Task } from '@arrow-exodus/core/internal';
import type { WorkBudget } from '../../budget';
import { type Draft, draftWith, emptyDraft } from '../draft/draft';
import { FLOOR, HEADINGS, tileFor } from '../draft/grid';
import { legalMovesAlong, type SolvedDraft, schedule } from '../draft/simulator';
import type { MotifKind } from '../mechanics/motif-kinds';
import type { Limits } from '../mechanics/operators';
import { OPERATORS } from '../mechanics/table';
import type { ConstructOptions } from '../options';
import type { FlightParameters } from '../parameters';
import { type Motif, placeMotifs } from './motifs';
import { type ArrowKind, type PlacementRules, Placer, type PlannedArrow } from './placer';
import { drawGrid } from './room';
import { addRoutingTiles, chargeBuildStep, isOverdrawn } from './routing-tiles';

const CELLS_BETWEEN_PAUSES = 256;

/** Builds a whole level: the room, the motifs and the arrows. `motifCells` hold the motifs' arrows. */
export function* buildDraft(
  options: ConstructOptions,
  parameters: FlightParameters,
  random: Random,
  budget: WorkBudget,
): Task<{ solved: SolvedDraft; motifCells: number[] }> {
  const { terrain, variant = {} } = options;
  const empty = terrain
    ? yield* gridFromTerrain(terrain, parameters, random, budget)
    : emptyDraft((yield* drawGrid(options, parameters, random, budget)).rows);
  const { grid, walls } = empty;
  // What follows asks for every route at once, which on a large grid is too long without a pause.
  for (const [i, cell] of grid.interior.entries()) {
    for (const heading of HEADINGS) grid.route(cell, heading);
    if ((i + 1) % CELLS_BETWEEN_PAUSES === 0) yield budget.progress('build');
  }
  const addWalls = parameters.mechanics.includes('wall');
  const motifs = placeMotifs(grid, walls, parameters.motifs, addWalls, random);
  return {
    solved: yield* fillBackwards({ ...empty, variant }, { ...parameters, motifs }, random, budget),
    motifCells: motifs.flatMap(({ seats }) => seats.map(({ at }) => grid.cellAt(at))),
  };
}

/** The caller's terrain, less the tiles that are not to be used, and with those that it lacks. */
function* gridFromTerrain(
  terrain: readonly string[],
  { mechanics, kept, limits }: FlightParameters,
  random: Random,
  budget: WorkBudget,
): Task<Draft> {
  const staying = ['stone', ...mechanics, ...kept];
  const cleared = terrain.map((row) =>
    [...row].map((sign) => (staying.includes(tileFor(sign).kind) ? sign : FLOOR)).join(''),
  );
  const draft = emptyDraft(cleared);
  const grid = yield* addRoutingTiles(
    draft.grid,
    draft.walls,
    { mechanics, limits, random },
    budget,
  );
  return draftWith(draft, { grid });
}

interface FillRequest {
  readonly arrows: number;
  readonly mechanics: readonly Mechanic[];
  /** The most legal moves at any step of the witness. */
  readonly cap: number;
  readonly motifs: readonly Motif[];
  readonly limits: Limits;
}

const KIND_IN_MOTIF: Record<MotifKind, ArrowKind> = {
  pocket: 'spinner',
  corridor: 'plain',
  'key-chain': 'lock',
  'twin-pair': 'twin',
};

/** The arrows placed so far, and those still to come. */
interface PartialBuild {
  readonly solved: SolvedDraft;
  readonly queue: readonly PlannedArrow[];
}

/** At a dead end, up to this many placements are taken back. */
const LONGEST_BACKTRACK = 8;
const LAST_PARTS_TRIED = 60;

/**
 * Fills an empty draft with arrows. It stops short of the number asked for when nothing more fits,
 * or the budget runs out.
 */
export function* fillBackwards(
  start: Draft,
  request: FillRequest,
  random: Random,
  budget: WorkBudget,
): Task<SolvedDraft> {
  const empty: SolvedDraft = { ...start, firedOn: [], locks: [], flights: [] };
  const steps: PartialBuild[] = [{ solved: empty, queue: planArrows(request, random) }];
  let fullest = empty;
  let backtracks = 0;
  while (fullest.arrows.length < request.arrows) {
    if (isOverdrawn(budget)) return fullest;
    const next = yield* placeNext(steps[steps.length - 1], request, random, budget);
    if (next) {
      steps.push(next);
      if (next.solved.arrows.length > fullest.arrows.length) fullest = next.solved;
    } else if (backtracks++ < (fullest.arrows.length * fullest.arrows.length) / 25) {
      // The further a fill has come, the more it is worth saving.
      steps.length = Math.max(1, steps.length - random.between(2, LONGEST_BACKTRACK));
    } else break;
  }
  return fullest.arrows.length > 0
    ? yield* withLastParts(fullest, request, random, budget)
    : fullest;
}

/** Adds one gate, shutter or one-use mark for each of those mechanics that is asked for, if it can. */
function* withLastParts(
  bare: SolvedDraft,
  request: FillRequest,
  random: Random,
  budget: WorkBudget,
): Task<SolvedDraft> {
  const context = { ...request, random, kept: [], motifCells: [] };
  let solved = bare;
  for (const { addLast, count } of request.mechanics.map((mechanic) => OPERATORS[mechanic])) {
    for (let tries = 0; addLast && tries < LAST_PARTS_TRIED && count(solved) === 0; tries++) {
      const draft = addLast(solved, context);
      const next = draft && schedule(draft);
      if (next && legalMovesAlong(next).widths.every((width) => width <= request.cap))
        solved = next;
      if (draft) yield budget.progress('build');
    }
  }
  return solved;
}

/** A planned arrow that does not fit now waits its turn, and a plain one is the last resort. */
function* placeNext(
  { solved, queue }: PartialBuild,
  request: FillRequest,
  random: Random,
  budget: WorkBudget,
): Task<PartialBuild | undefined> {
  const progress = chargeBuildStep(solved.grid, budget);
  yield progress;
  const placer = new Placer(solved, rulesFor(solved, queue, request), random);
  const hasRoomForTwins = solved.arrows.length + 2 <= request.arrows;
  const spare: PlannedArrow = { kind: 'plain' };
  for (const each of [
    ...queue.slice(0, 2),
    ...queue.slice(2).filter(({ seats }) => seats),
    spare,
  ]) {
    if (each.kind === 'twin' && !hasRoomForTwins) continue;
    const next = yield* placer.place(each, progress);
    if (next) return { solved: next, queue: queue.filter((other) => other !== each) };
  }
  return undefined;
}

function rulesFor(
  solved: SolvedDraft,
  queue: readonly PlannedArrow[],
  request: FillRequest,
): PlacementRules {
  const addWalls = request.mechanics.includes('wall');
  const seats = queue.flatMap((each) => each.seats ?? []);
  const walls = solved.walls.length + seats.filter(({ door }) => door).length;
  // Walls are spread over the fill, with some held back for when the lanes run out.
  const due = (0.6 * request.limits.wall * solved.arrows.length) / request.arrows;
  return {
    cap: request.cap,
    mayAddWall: addWalls && walls < request.limits.wall,
    wallCost: addWalls && walls < due ? -1 : 3,
    reserved: seats.flatMap(({ at, path }) => [at, ...path]).map((at) => solved.grid.cellAt(at)),
  };
}

/** The kinds of arrow to place, in a random order: the motifs', some of each mechanic, then plain. */
function planArrows(
  { arrows, mechanics, motifs, limits }: FillRequest,
  random: Random,
): PlannedArrow[] {
  const planned = motifs.flatMap<PlannedArrow>(({ kind, seats }) =>
    kind === 'twin-pair'
      ? [{ kind: 'twin', seats }]
      : seats.map((seat) => ({ kind: KIND_IN_MOTIF[kind], seats: [seat] })),
  );
  const arrowsPlanned = () => planned.length + planned.filter(({ kind }) => kind === 'twin').length;
  const kinds = mechanics.filter((kind) => OPERATORS[kind].giveTo);
  const isPlanned = (kind: ArrowKind) => planned.some((each) => each.kind === kind);
  planned.push(...kinds.filter((kind) => !isPlanned(kind)).map((kind) => ({ kind })));
  for (const kind of kinds) {
    const share = kind === 'tail' && mechanics.length > 1 ? 0.3 : 0.75;
    const wanted = Math.floor(limits[kind] * share);
    let count = planned.filter((each) => each.kind === kind).length;
    for (; count < wanted && arrowsPlanned() + 1 < arrows; count++) planned.push({ kind });
  }
  while (arrowsPlanned() < arrows) planned.push({ kind: 'plain' });
  return random.shuffled(planned);
}
