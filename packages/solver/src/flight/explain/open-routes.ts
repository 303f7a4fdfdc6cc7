import { beatsOf, isTile, type Leg, type Model, membersOf } from '../compile/model';
import type { Path } from '../compile/paths';
import type { PrecedenceGraph } from '../decide/precedence-graph';

/** A way that is still open. Its `clear` has only the tiles that stand. */
export interface OpenPath extends Path {
  readonly beats: number;
  /** The cells that it enters. */
  readonly length: number;
  /** False if it was followed only so far, and might yet go anywhere. */
  readonly isWhole: boolean;
}

/** Past these, a route is taken to lead out and a stepper or slider to get away, which proves nothing. */
const MOST_FORKS = 24;
const MOST_TWIN_FORKS = 8;
const MOST_STOPS = 12;

/**
 * Every way in which the pieces of a position might yet go. A stepper or slider is followed through the stops
 * that it must reach or pass, each of which is a piece too.
 */
export class OpenRoutes {
  readonly model: Model;
  /** The pieces on the board. */
  readonly movers: readonly number[];
  /** By piece, now or later: the mover that it is, and its next stop. */
  readonly moverOf: number[] = [];
  readonly next: number[] = [];
  /** By piece or later stop, the ways of one tap. */
  readonly taps: OpenPath[][] = [];
  /** By mover: the ways off the board, and the last stop that it is sure to come by. */
  readonly exits: OpenPath[][] = [];
  readonly last: number[] = [];

  readonly #precedence: PrecedenceGraph;
  /** By tile, the movers with a way out that spends it; and those that might spend any. */
  readonly #users: number[][] = [];
  readonly #unknown: number[] = [];

  constructor(precedence: PrecedenceGraph) {
    const { model, pieces } = precedence;
    this.#precedence = precedence;
    this.model = model;
    this.movers = pieces;
    for (const mover of pieces) {
      for (let i = 0; i < model.pieces[mover].movesLeft; i++) this.moverOf[mover + i] = mover;
    }
    for (const mover of pieces) {
      let stop = mover;
      for (let count = 1; ; count++) {
        this.taps[stop] = this.#tapsOf(stop);
        // An arrow that can block itself may go one way from a stop and another through it.
        const next = model.blocksItself || count === MOST_STOPS ? -1 : nextStop(this.taps[stop]);
        if (next < 0) break;
        this.next[stop] = next;
        stop = next;
      }
      this.last[mover] = stop;
      this.exits[mover] = model.pieces[mover].stepsOrSlides
        ? this.#along(model.wholeRouteOf(mover), 15, MOST_FORKS)
        : this.taps[mover];
      if (this.exits[mover].some(({ isWhole }) => !isWhole)) this.#unknown.push(mover);
      for (const { set } of this.exits[mover]) {
        for (const bit of set) {
          if (!isTile(model, bit) || this.#users[bit]?.at(-1) === mover) continue;
          this.#users[bit] ??= [];
          this.#users[bit].push(mover);
        }
      }
    }
  }

  /** The movers besides `mover` that could spend a tile, or nothing if that is not known. */
  usersOf(tile: number, mover: number): number[] | undefined {
    if (this.#unknown.some((other) => other !== mover)) return undefined;
    return this.#users[tile]?.filter((other) => other !== mover) ?? [];
  }

  /** The movers that a bit or a group stands for. */
  moversIn(bit: number): number[] {
    const movers = membersOf(this.model, bit).map((piece) => this.moverOf[piece]);
    return movers.filter((mover, i) => mover !== undefined && movers.indexOf(mover) === i);
  }

  #tapsOf(piece: number): OpenPath[] {
    const each = this.model.pieces[piece];
    const taps: OpenPath[] = [];
    for (let i = 0; i < each.tapRoutes.length; i++) {
      const { route, twinRoute } = each.tapRoutes[i];
      const firsts = this.#along(route, beatsOf(each, i), twinRoute ? MOST_TWIN_FORKS : MOST_FORKS);
      if (!twinRoute) taps.push(...firsts);
      for (const second of twinRoute ? this.#along(twinRoute, 0, MOST_TWIN_FORKS) : []) {
        for (const first of firsts) {
          const clear = first.clear.concat(second.clear);
          const set = [...new Set(first.set.concat(second.set))];
          if (set.some((bit) => clear.includes(bit))) continue;
          taps.push({ ...first, clear, set, isWhole: first.isWhole && second.isWhole });
        }
      }
    }
    return taps;
  }

  #along(root: Leg, beats: number, mostForks: number): OpenPath[] {
    const found: OpenPath[] = [];
    let forks = 0;
    const visit = (from: Leg, before: readonly number[], set: readonly number[]) => {
      let clear = before;
      for (let leg = from; leg.end !== 'fails'; ) {
        const { fork, stop, length } = leg;
        clear = clear.length === 0 ? leg.clear : clear.concat(leg.clear);
        const isOpen = fork && this.#mayBeSet(fork.bit);
        if (!fork || (isOpen && ++forks > mostForks)) {
          found.push({ clear, set, stop, beats, length, isWhole: !fork });
          return;
        }
        if (isOpen) {
          visit(fork.branch(true), clear, [...set, fork.bit]);
          clear = [...clear, fork.bit];
        }
        leg = fork.branch(false);
      }
    };
    visit(root, [], []);
    return found;
  }

  #mayBeSet(bit: number): boolean {
    if (isTile(this.model, bit)) return this.#precedence.has(bit);
    return membersOf(this.model, bit).some((piece) => this.moverOf[piece] !== undefined);
  }
}

/** The stop that every way reaches or passes, or -1 if the shortest does not end at one. */
function nextStop(paths: readonly OpenPath[]): number {
  let shortest = paths[0];
  for (const path of paths) if (path.length < shortest.length) shortest = path;
  return shortest?.stop ?? -1;
}
