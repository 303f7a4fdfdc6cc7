// Describes an argument from beats, by backward chaining from its conclusion.
//
// The time windows say which moves are closed to a piece, but not why. This file takes each closed
// move of each rival and finds its plainest cause. If that is another piece's first or last move,
// it tells that piece's moves first. So only what the conclusion needs is told, each fact before
// those that rest on it. Pieces are ranks and moves are bits, as in `time-windows.ts`.
import { type Flight, routeOf } from '@arrow-exodus/core';
import { isTile } from '../../compile/model';
import { countBits, lowestBit } from '../../compile/position';
import { PrecedenceGraph } from '../../decide/precedence-graph';
import { obstaclesOf, type Reservation } from '../prove/obstacles';
import type { OpenPath } from '../prove/open-routes';
import type { BeatProof } from '../prove/proof';
import { bitsOf, highestBit, TimeWindows } from '../prove/time-windows';
import type { StepData, StepMarks } from '../step';
import { type BoardView, distinct } from './board-view';
import { type Description, type Outline, runsOf, type StepGroup } from './outline';
import { claimsOf, keptOf, reservationGroups, waitStep } from './waits';

type WaitStep = Extract<StepData, { fact: 'waits' }>;
type TimingStep = Extract<StepData, { fact: 'beats' | 'too-early' | 'too-late' }>;

/** Why a move is closed to a piece. `others` is the set of pieces that close it. */
type Cause = { readonly others: number } & (
  | {
      readonly fact: 'too-early';
      readonly cause: 'order' | 'lock' | 'other' | 'other-lock' | 'circle';
    }
  | { readonly fact: 'too-late'; readonly cause: 'order' | 'other' }
);

const EVERY_MOVE = -1;

/** A missed beat, or crowded beats. */
export function describeBeats(proof: BeatProof, view: BoardView): Description {
  const { level, state } = view;
  const { kind, movesLeft } = proof;
  const arrows = proof.pieces.flatMap(view.arrowsOf);
  const data = {
    arrows,
    ...claimsOf(proof.reservations, view),
    moves: moveNumbers(proof.moves, view),
    before: proof.before.flatMap(view.arrowsOf),
    after: proof.after.flatMap(view.arrowsOf),
    locked: arrows.filter((arrow) => (level.arrows[arrow].lock ?? 0) > state.cleared),
    lastMove: state.moves + movesLeft,
    movesLeft,
  };
  return {
    data:
      kind === 'missed-beat'
        ? { kind, ...data }
        : { kind, ...data, rivals: proof.rivals.map(view.arrowOf) },
    outline: () => new BeatSteps(proof, view).outline(),
  };
}

/** A player counts moves from 1 at the start of the level. */
const moveNumber = (move: number, { state }: BoardView) => state.moves + 1 + move;

const moveNumbers = (moves: number, view: BoardView) =>
  bitsOf(moves).map((move) => moveNumber(move, view));

/** Collects the steps of one proof, and remembers what they have shown so far. */
class BeatSteps {
  readonly #proof: BeatProof;
  readonly #view: BoardView;
  readonly #windows: TimeWindows;
  readonly #steps: TimingStep[] = [];
  /** By rank, the moves that the steps so far leave open. Absent until they speak of that piece. */
  readonly #open: number[] = [];

  constructor(proof: BeatProof, view: BoardView) {
    this.#proof = proof;
    this.#view = view;
    const graph = new PrecedenceGraph<Reservation>(view.model);
    graph.load(view.position, proof.reservations);
    this.#windows = new TimeWindows(graph);
    this.#windows.load(proof.order, proof.movesLeft);
    this.#windows.narrow(proof.chosen);
  }

  outline(): Outline {
    const view = this.#view;
    const { kind, order, rivals, moves, movesLeft, reservations } = this.#proof;
    const open = kind === 'missed-beat' ? 0 : moves;
    let onBeat = 0;
    for (const rank of rivals.map((piece) => order.indexOf(piece))) {
      this.#ruleOut(rank, ~open);
      onBeat |= this.#windows.onBeat[rank];
    }
    const { pieces } = view.model;
    const stops = order.flatMap((piece) =>
      pieces.slice(piece + 1, piece + pieces[piece].movesLeft),
    );
    const cells = stops.map(({ at }) => at);
    const routes = distinct(stops.map(({ arrow }) => arrow)).map((arrow) =>
      routeOf(view.level, arrow, { state: view.state }),
    );
    const count: StepData = {
      fact: 'moves-left',
      count: movesLeft,
      last: view.state.moves + movesLeft,
      pairs: order.filter((piece) => pieces[piece].twin >= 0).length,
      stops: stops.map(({ arrow }) => arrow),
      isOnWall: cells.some((cell) => view.isWall(cell) && !view.isGone(cell)),
      marks: {
        ...view.marks([], cells, routes),
        gone: [],
        moves: this.#strip(EVERY_MOVE, EVERY_MOVE),
      },
    };
    return {
      groups: [
        // The later steps draw the moves that are left.
        { steps: [count], isBackground: true },
        ...reservationGroups(reservations, view),
        ...runsOf(this.#steps, ({ arrow }) => arrow).map((run) => windowGroup(run, view)),
      ],
      conclusion: {
        fact: 'no-move',
        arrows: rivals.map(view.arrowOf),
        moves: moveNumbers(open, view),
        marks: { ...view.marks(rivals), moves: this.#strip(onBeat, open) },
      },
    };
  }

  /** Adds the steps which show that a piece can make none of these moves, one for each cause. */
  #ruleOut(rank: number, moves: number): void {
    this.#introduce(rank);
    const byCause = new Map<string, { cause: Cause; moves: number }>();
    // From the last move back, as what makes a move too early does so for those before it too.
    for (const move of bitsOf(moves & this.#open[rank]).reverse()) {
      const known = [...byCause.values()].find(({ cause }) => this.#alsoCloses(cause, rank, move));
      const cause = known?.cause ?? this.#plainestCause(rank, move);
      const key = JSON.stringify(cause);
      byCause.set(key, { cause, moves: (byCause.get(key)?.moves ?? 0) | (1 << move) });
    }
    for (const { cause, moves: closed } of [...byCause.values()].reverse()) {
      if (closed & this.#open[rank]) this.#addCause(rank, cause, closed & this.#open[rank]);
    }
  }

  /** The first time that a spinner comes up, a step says on which moves it faces a way out. */
  #introduce(rank: number): void {
    if (this.#open[rank] !== undefined) return;
    const { onBeat, graph, order } = this.#windows;
    this.#open[rank] = onBeat[rank];
    const beats = bitsOf(graph.beats[order[rank]]);
    if (beats.length === 4) return;
    const { others: _, ...timing } = this.#timing(rank, onBeat[rank], 0, EVERY_MOVE);
    const dirs = beats.map((beat) => this.#view.headingAfter(timing.arrow, beat));
    this.#steps.push({ fact: 'beats', dirs, ...timing });
  }

  #addCause(rank: number, cause: Cause, moves: number): void {
    const limit = this.#limitOf(rank, cause, moves);
    let closed = moves;
    // A step that stopped short of the limit which it names would leave a player wondering why.
    if (cause.cause === 'other') {
      for (const move of bitsOf(this.#open[rank] & ((2 << (limit as number)) - 1))) {
        if (this.#alsoCloses(cause, rank, move)) closed |= 1 << move;
      }
    }
    this.#open[rank] &= ~closed;
    const { others, ...fact } = cause;
    this.#steps.push({
      ...fact,
      ...(limit !== undefined && { limit: moveNumber(limit, this.#view) }),
      ...this.#timing(rank, closed, others, cause.fact === 'too-early' ? closed : 0),
      ...this.#groundsOf(rank, cause, closed),
    });
  }

  /** Why a move that is on a piece's beat is not open to it. */
  #plainestCause(rank: number, move: number): Cause {
    const windows = this.#windows;
    const { before, after, open, earliest, unlocked } = windows;
    const blockers = this.#blockersOn(rank, move);
    const ahead = windows.withAllBefore(blockers);
    const firstOf = (ranks: number, test: (other: number) => boolean) => {
      const found = bitsOf(ranks).find(test);
      return found === undefined ? 0 : 1 << found;
    };

    if (unlocked[rank] > move) return { fact: 'too-early', cause: 'lock', others: 0 };
    const circling = firstOf(blockers, (other) => (before[other] & (1 << rank)) !== 0);
    if (circling) return { fact: 'too-early', cause: 'circle', others: circling };
    if (countBits(ahead) > move) return { fact: 'too-early', cause: 'order', others: ahead };
    if (move > windows.lastMoveWithRoom(rank)) {
      return { fact: 'too-late', cause: 'order', others: after[rank] };
    }
    const locked = firstOf(blockers, (other) => unlocked[other] >= move);
    if (locked) return { fact: 'too-early', cause: 'other-lock', others: locked };
    const slow = firstOf(blockers, (other) => other < rank && earliest[other] >= move);
    if (slow) return { fact: 'too-early', cause: 'other', others: slow };
    const isHurried = (other: number) => open[other] !== 0 && highestBit(open[other]) <= move;
    const hurried = firstOf(after[rank], isHurried);
    return { fact: 'too-late', cause: 'other', others: hurried };
  }

  /** Whether the cause of a later move closes this one too, so that one step can tell both. */
  #alsoCloses({ fact, cause, others }: Cause, rank: number, move: number): boolean {
    const ahead = this.#windows.withAllBefore(this.#blockersOn(rank, move));
    return fact === 'too-early' && cause !== 'circle' && (others & ~ahead) === 0;
  }

  #blockersOn(rank: number, move: number): number {
    return this.#windows.blockersOn(rank, move) & this.#proof.chosen;
  }

  /** The move that a cause turns on. If that is another piece's first or last, it is shown first. */
  #limitOf(rank: number, { fact, cause, others }: Cause, moves: number): number | undefined {
    const other = lowestBit(others);
    const isEarly = fact === 'too-early';
    if (cause === 'circle') return undefined;
    if (cause === 'lock') return this.#windows.unlocked[rank];
    if (cause === 'other-lock') return this.#windows.unlocked[other];
    if (cause === 'order') return isEarly ? countBits(others) : this.#proof.movesLeft - 1;
    this.#ruleOut(other, isEarly ? (1 << highestBit(moves)) - 1 : -2 << lowestBit(moves));
    const open = this.#open[other];
    if (isEarly) return open === 0 ? highestBit(moves) : lowestBit(open);
    return open === 0 ? lowestBit(moves) : highestBit(open);
  }

  /**
   * What puts a cause's other pieces before or after this one. If it is only that they lie in its
   * way or it in theirs, a sentence can say so. Anything more is told in parts, one wait each.
   */
  #groundsOf(rank: number, { fact, cause, others }: Cause, moves: number) {
    const { order } = this.#proof;
    const subject = order[rank];
    const rest = bitsOf(others).map((other) => order[other]);
    const linked = [subject];
    const parts: WaitStep[] = [];
    let isDirect = true;
    for (const known of linked) {
      for (const piece of rest.filter((each) => !linked.includes(each))) {
        const step =
          fact === 'too-late'
            ? this.#waitStep(piece, known, EVERY_MOVE)
            : this.#waitStep(known, piece, known === subject ? moves : EVERY_MOVE);
        if (!step) continue;
        linked.push(piece);
        parts.push(step);
        isDirect &&= known === subject && step.cause === 'in-way';
      }
    }
    // The step itself names a single gate, and its key.
    if (parts.length === 0 || (rest.length === 1 && parts[0].cause === 'gate')) return {};
    if (!isDirect || parts.length < rest.length) return { parts };
    return cause === 'circle' ? {} : { isInWay: true as const };
  }

  /** The step which says that `piece` waits for `other` on these moves, if it does. */
  #waitStep(piece: number, other: number, moves: number) {
    const { routes } = this.#view;
    const all = obstaclesOf(piece, routes, this.#proof.reservations);
    const onBeat = all.filter((_, i) => routes.taps[piece][i].beats & beatsOn(moves));
    const obstacles = onBeat.flatMap(
      (each) =>
        each.find(({ waitsFor }) => waitsFor.every((one) => routes.moverOf[one] === other)) ?? [],
    );
    const doesWait = obstacles.some(({ waitsFor }) => waitsFor.length > 0);
    if (!doesWait || obstacles.length < onBeat.length) return undefined;
    const step = waitStep({ piece, obstacles }, this.#view);
    return onBeat.length < all.length ? { ...step, isPartial: true as const } : step;
  }

  /**
   * The fields that all steps about a piece's moves share. The picture has its routes on the moves
   * `drawn`, and the routes of `others` up to whoever they wait for.
   */
  #timing(rank: number, moves: number, others: number, drawn: number) {
    const view = this.#view;
    const { order, graph, onBeat } = this.#windows;
    const piece = order[rank];
    const rest = bitsOf(others).map((other) => order[other]);
    const all = [piece, ...rest];
    const reservations = graph
      .reservationsOn(all)
      .filter(({ owner }) => drawn === EVERY_MOVE || all.includes(owner));
    const kept = reservations.map((reservation) => keptOf(reservation, view));
    const routes = [
      ...this.#flights(piece, drawn, rest),
      ...rest.flatMap((other) => this.#flights(other, EVERY_MOVE, all).filter((f) => f.blocker)),
    ];
    const gate = drawn === EVERY_MOVE ? undefined : gateOn(routes, all, view);
    const cells = [...kept, ...(gate ? [gate] : [])].map(({ cell }) => cell);
    const marks: StepMarks = {
      ...view.marks([...all, ...reservations.map(({ owner }) => owner)], cells, routes),
      moves: this.#strip(onBeat[rank], this.#open[rank]),
    };
    return {
      arrow: view.arrowOf(piece),
      moves: moveNumbers(moves, view),
      others: rest.map(view.arrowOf),
      kept,
      ...(gate && { gate }),
      marks,
    };
  }

  /** A piece's routes on these moves, leaving out those that take what is reserved for another. */
  #flights(piece: number, moves: number, among: readonly number[]): Flight[] {
    const view = this.#view;
    const takesReservedTile = ({ set }: OpenPath) =>
      this.#proof.reservations.some(
        ({ owner, bit }) => owner !== piece && isTile(view.model, bit) && set.includes(bit),
      );
    const paths = view.routes.taps[piece].filter(
      (path) => path.beats & beatsOn(moves) && !takesReservedTile(path),
    );
    const obstacles = among.filter((other) => other !== piece);
    return view.flightsByHeading(piece, paths, obstacles);
  }

  #strip(onBeat: number, open: number): StepMarks['moves'] {
    return Array.from({ length: this.#proof.movesLeft }, (_, i) => ({
      move: moveNumber(i, this.#view),
      is: (open >> i) & 1 ? 'open' : (onBeat >> i) & 1 ? 'ruled-out' : 'off-beat',
    }));
  }
}

/** The beats, as four bits, on which these moves fall. */
function beatsOn(moves: number): number {
  return bitsOf(moves).reduce((beats, move) => beats | (1 << (move & 3)), 0);
}

/** Steps in a row about one arrow can be summed up by the moves that they leave open to it. */
function windowGroup(steps: readonly TimingStep[], view: BoardView): StepGroup {
  const { arrow, marks } = steps[steps.length - 1];
  const summary: StepData = {
    fact: 'window',
    arrow,
    moves: (marks.moves ?? []).filter(({ is }) => is === 'open').map(({ move }) => move),
    others: distinct(steps.flatMap((step) => ('others' in step ? step.others : []))),
    kept: distinct(steps.flatMap(({ kept }) => kept)),
    marks: { ...view.joinedMarks(steps), moves: marks.moves },
  };
  return { steps, summary };
}

/** The first gate that stops one of these routes, and to which one of `pieces` holds a key. */
function gateOn(routes: readonly Flight[], pieces: readonly number[], view: BoardView) {
  const { arrows, gates = [] } = view.level;
  for (const { blocker } of routes) {
    if (blocker?.kind !== 'gate') continue;
    const label = gates[blocker.gate].key;
    const key = pieces.flatMap(view.arrowsOf).find((arrow) => arrows[arrow].key === label);
    if (key !== undefined) return { cell: blocker.at, key };
  }
  return undefined;
}
