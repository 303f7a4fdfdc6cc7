// Path enumeration: every way in which the pieces of a position might yet fly.
//
// A route forks at each tile that still stands, because another arrow may use it up first.
//
//     > . % . o      two paths: into the wall, or into the pit once the wall is gone
//
// A stepper or slider is one piece on the board now, and a further piece for each later stop. It is
// followed through the stops that it is sure to reach or pass.
import { beatsOf, isTile, type Leg, type Model, membersOf } from '../../compile/model';
import type { Path } from '../../compile/paths';
import { hasBit, type Position } from '../../compile/position';

/** A path that can still be taken. Of the tiles that it needs gone, `clear` has those that stand. */
export interface OpenPath extends Path {
  /** The beats on which the piece faces this way, as four bits. */
  readonly beats: number;
  /** How many cells it enters. */
  readonly length: number;
  /** False if it was followed only part of the way, and so might end anywhere. */
  readonly isWhole: boolean;
}

// Past these limits a route is assumed to lead out, which can only hide a proof.
const MOST_FORKS_FOLLOWED = 24;
const MOST_TWIN_FORKS_FOLLOWED = 8;
const MOST_STOPS_FOLLOWED = 12;

const EVERY_BEAT = 0b1111;

/** The open paths of one position. A "mover" is a piece that is on the board in that position. */
export class OpenRoutes {
  readonly movers: number[] = [];
  /** By mover or later stop: the mover that it belongs to, and the stop that follows it. */
  readonly moverOf: number[] = [];
  readonly nextStop: number[] = [];
  /** By mover or later stop, the paths of one tap. */
  readonly taps: OpenPath[][] = [];
  /** By mover, its whole paths off the board, however many taps they take. */
  readonly exits: OpenPath[][] = [];
  /** By mover, the last stop that it is sure to reach or pass. Most movers are their own. */
  readonly lastStop: number[] = [];

  readonly #position: Position;
  /** By tile, the movers with an exit that uses it up. */
  readonly #users: number[][] = [];
  /** The movers with an exit that was not followed to its end. They might use up any tile. */
  readonly #unfinished: number[] = [];

  constructor(
    readonly model: Model,
    position: Position,
  ) {
    this.#position = position;
    for (let piece = 0; piece < model.pieces.length; piece++) {
      if (!hasBit(position.words, position.at, piece)) continue;
      this.movers.push(piece);
      // A stepper's or slider's later stops are the pieces that follow it in the model.
      for (let i = 0; i < model.pieces[piece].movesLeft; i++) this.moverOf[piece + i] = piece;
    }
    for (const mover of this.movers) {
      this.#followStops(mover);
      this.exits[mover] = model.pieces[mover].stepsOrSlides
        ? this.#pathsAlong(model.wholeRouteOf(mover), EVERY_BEAT, MOST_FORKS_FOLLOWED)
        : this.taps[mover];
      this.#noteTilesUsedBy(mover);
    }
  }

  /** The movers besides `mover` that could use up a tile, or nothing if that is not known. */
  otherUsersOf(tile: number, mover: number): number[] | undefined {
    if (this.#unfinished.some((other) => other !== mover)) return undefined;
    return this.#users[tile]?.filter((other) => other !== mover) ?? [];
  }

  /** The movers that a bit or a group stands for. */
  moversIn(bit: number): number[] {
    const movers = membersOf(this.model, bit).map((piece) => this.moverOf[piece]);
    return movers.filter((mover, i) => mover !== undefined && movers.indexOf(mover) === i);
  }

  #followStops(mover: number): void {
    let stop = mover;
    for (let count = 1; ; count++) {
      this.taps[stop] = this.#tapsOf(stop);
      // An arrow that can block itself may go one way from a stop and another way through it.
      if (this.model.blocksItself || count === MOST_STOPS_FOLLOWED) break;
      const next = unavoidableStop(this.taps[stop]);
      if (next < 0) break;
      this.nextStop[stop] = next;
      stop = next;
    }
    this.lastStop[mover] = stop;
  }

  #noteTilesUsedBy(mover: number): void {
    if (this.exits[mover].some(({ isWhole }) => !isWhole)) this.#unfinished.push(mover);
    for (const { set } of this.exits[mover]) {
      for (const bit of set) {
        if (!isTile(this.model, bit)) continue;
        this.#users[bit] ??= [];
        const users = this.#users[bit];
        if (users[users.length - 1] !== mover) users.push(mover);
      }
    }
  }

  #tapsOf(stop: number): OpenPath[] {
    const piece = this.model.pieces[stop];
    const taps: OpenPath[] = [];
    for (let i = 0; i < piece.tapRoutes.length; i++) {
      const { route, twinRoute } = piece.tapRoutes[i];
      if (!twinRoute) {
        taps.push(...this.#pathsAlong(route, beatsOf(piece, i), MOST_FORKS_FOLLOWED));
        continue;
      }
      // Twins fly together, so they take any two paths that agree on which tiles stand.
      const firsts = this.#pathsAlong(route, beatsOf(piece, i), MOST_TWIN_FORKS_FOLLOWED);
      for (const second of this.#pathsAlong(twinRoute, 0, MOST_TWIN_FORKS_FOLLOWED)) {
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

  #pathsAlong(root: Leg, beats: number, mostForks: number): OpenPath[] {
    const found: OpenPath[] = [];
    let forks = 0;
    const visit = (from: Leg, clearSoFar: readonly number[], set: readonly number[]) => {
      let clear = clearSoFar;
      for (let leg = from; leg.end !== 'fails'; ) {
        const { fork, stop, length } = leg;
        clear = clear.length === 0 ? leg.clear : clear.concat(leg.clear);
        const goesBothWays = fork && this.#mayBeSet(fork.bit);
        if (!fork || (goesBothWays && ++forks > mostForks)) {
          found.push({ clear, set, stop, beats, length, isWhole: !fork });
          return;
        }
        if (goesBothWays) {
          visit(fork.branch(true), clear, [...set, fork.bit]);
          clear = [...clear, fork.bit];
        }
        leg = fork.branch(false);
      }
    };
    visit(root, [], []);
    return found;
  }

  /** A tile that is gone never comes back, but a stepper or slider may yet come to a later stop. */
  #mayBeSet(bit: number): boolean {
    if (isTile(this.model, bit)) return hasBit(this.#position.words, this.#position.at, bit);
    return membersOf(this.model, bit).some((piece) => this.moverOf[piece] !== undefined);
  }
}

/** The stop that every path reaches or passes, or -1 if the shortest path leaves the board. */
function unavoidableStop(paths: readonly OpenPath[]): number {
  let shortest = paths[0];
  for (const path of paths) if (path.length < shortest.length) shortest = path;
  return shortest?.stop ?? -1;
}
