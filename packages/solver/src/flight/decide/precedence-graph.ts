// The precedence graph of a position: who must move before whom, however play goes on. Books on
// deadlock call it a wait-for graph.
//
// It is an AND/OR graph. A piece has one option for each beat on which it can still succeed, and
// may take any of them. An option needs all its blockers to move first. Those are the pieces on its
// route up to the first standing tile, because what lies beyond a tile may never matter.
//
//     a b % c      a points right. It must wait for b, but not for c, as it may break the wall.

import { arrowCountOf, beatsOf, isTile, type Leg, type Model } from '../compile/model';
import type { Position } from '../compile/position';
import { hasBit, isSet, startOf } from '../compile/position';

/**
 * All that the graph needs to know of a reservation: only `owner` may spend the tile `bit` or, if
 * that is a shutter's last key, it must stay for `owner`.
 */
export interface ReservedBit {
  readonly owner: number;
  readonly bit: number;
}

/** One graph serves many positions in turn: `load` fills the same flat lists again. */
export class PrecedenceGraph<Reserved extends ReservedBit = ReservedBit> {
  readonly model: Model;
  position: Position;
  /** The pieces on the board. */
  pieces: number[] = [];
  /** By piece: its options run from `firstOption` up to `endOption`. None means it is stranded. */
  readonly firstOption: number[];
  readonly endOption: number[];
  /** By piece, the beats of all its options, as four bits. */
  readonly beats: number[];
  /** By option. Its blockers run from `firstBlocker[option]` up to `firstBlocker[option + 1]`. */
  readonly optionPiece: number[] = [];
  readonly optionBeats: number[] = [];
  readonly firstBlocker: number[] = [0];
  readonly blockers: number[] = [];

  #blockerCount = 0;
  #reservations: readonly Reserved[] = [];
  /** Pairs of a piece and a reservation that stands in its way. */
  #reservationsMet: [number, Reserved][] = [];

  constructor(model: Model) {
    this.model = model;
    this.position = { words: startOf(model), at: 0, beat: 0, cleared: 0 };
    this.firstOption = new Array<number>(model.pieces.length).fill(0);
    this.endOption = this.firstOption.slice();
    this.beats = this.firstOption.slice();
  }

  /**
   * Builds the graph of a position. Whoever meets a reserved tile, but its owner, waits for the
   * owner.
   */
  load(position: Position, reservations: readonly Reserved[] = []): void {
    this.position = position;
    this.#reservations = reservations;
    this.#reservationsMet = [];
    this.pieces = [];
    let options = 0;
    for (let bit = 0; bit < this.model.pieces.length; bit++) {
      if (!hasBit(position.words, position.at, bit)) continue;
      const piece = this.model.pieces[bit];
      this.pieces.push(bit);
      this.firstOption[bit] = options;
      this.beats[bit] = 0;
      for (let i = 0; i < piece.tapRoutes.length; i++) {
        const { route, twinRoute } = piece.tapRoutes[i];
        this.#blockerCount = this.firstBlocker[options];
        if (!this.#addBlockersOn(bit, route) || (twinRoute && !this.#addBlockersOn(bit, twinRoute)))
          continue;
        if (!piece.stepsOrSlides) this.#waitForShutterUsers(bit);
        this.optionPiece[options] = bit;
        this.optionBeats[options] = beatsOf(piece, i);
        this.beats[bit] |= beatsOf(piece, i);
        this.firstBlocker[++options] = this.#blockerCount;
      }
      this.endOption[bit] = options;
    }
  }

  has(bit: number): boolean {
    return hasBit(this.position.words, this.position.at, bit);
  }

  /** The standing tiles of which a piece must spend one, or nothing if it can leave without. */
  wallsNeededBy(piece: number): number[] | undefined {
    const { model, position } = this;
    const { tapRoutes, stepsOrSlides } = model.pieces[piece];
    if (stepsOrSlides) return requiredTiles(model, model.wholeRouteOf(piece), position);
    const needed: number[] = [];
    for (const { route, twinRoute } of tapRoutes) {
      let tiles = requiredTiles(model, route, position);
      const others = twinRoute && requiredTiles(model, twinRoute, position);
      if (others && (!tiles || others.length < tiles.length)) tiles = others;
      if (!tiles) return undefined;
      for (const tile of tiles) if (!needed.includes(tile)) needed.push(tile);
    }
    return needed;
  }

  /** The pieces that block every option of a piece. */
  mustPrecede(piece: number): number[] {
    let common = this.#blockersOf(this.firstOption[piece]);
    for (let option = this.firstOption[piece] + 1; option < this.endOption[piece]; option++) {
      const blockers = this.#blockersOf(option);
      common = common.filter((blocker) => blockers.includes(blocker));
    }
    return common;
  }

  mostMovesLeft(): number {
    let moves = 0;
    for (const piece of this.pieces) moves += this.model.pieces[piece].movesLeft;
    return moves;
  }

  /** The fewest moves that could open a piece's lock, were all the twin pairs to go first. */
  movesToUnlock(piece: number): number {
    const { pieces, arrowCount } = this.model;
    const needed = pieces[piece].lock - this.position.cleared;
    if (needed <= 0) return 0;
    const otherArrows = arrowCount - this.position.cleared - arrowCountOf(pieces[piece]);
    const otherPairs = otherArrows - (this.pieces.length - 1);
    return Math.max(Math.ceil(needed / 2), needed - otherPairs);
  }

  /** Whether any reservation stands in anyone's way. */
  get hasMetReservations(): boolean {
    return this.#reservationsMet.length > 0;
  }

  /** The reservations that an argument about these pieces may lean on. */
  reservationsOn(pieces: readonly number[]): Reserved[] {
    const reservations: Reserved[] = [];
    for (const [piece, reservation] of this.#reservationsMet) {
      // A key need not wait for an arrow that is left out, but a tile is still that arrow's.
      const counts = isTile(this.model, reservation.bit) || pieces.includes(reservation.owner);
      if (counts && pieces.includes(piece) && !reservations.includes(reservation))
        reservations.push(reservation);
    }
    return reservations;
  }

  #blockersOf(option: number): number[] {
    return this.blockers.slice(this.firstBlocker[option], this.firstBlocker[option + 1]);
  }

  /** Adds a route's blockers, and says whether it can ever succeed. */
  #addBlockersOn(piece: number, route: Leg): boolean {
    const { model, position } = this;
    const { words, at } = position;
    const { stepsOrSlides } = model.pieces[piece];
    if (stepsOrSlides && this.wallsNeededBy(piece)?.length === 0) return false;
    for (let leg = route; ; ) {
      const { clear, fork } = leg;
      for (let i = 0; i < clear.length; i++) {
        const bit = clear[i];
        if (bit < 0) for (const member of model.groups[~bit]) this.#addBlocker(member);
        else this.#addBlocker(bit);
      }
      if (!fork) return leg.end !== 'fails';
      // What a slider would stop at may come as well as go.
      if (stepsOrSlides && !isTile(model, fork.bit)) return true;
      if (isSet(model, words, at, fork.bit)) {
        const owner = isTile(model, fork.bit) ? this.#otherOwnerOf(fork.bit, piece) : -1;
        if (owner < 0) return stepsOrSlides || requiredTiles(model, leg, position)?.length !== 0;
        this.#addBlocker(owner);
      }
      leg = fork.branch(false);
    }
  }

  #addBlocker(piece: number): void {
    if (this.has(piece)) this.blockers[this.#blockerCount++] = piece;
  }

  /** The last key of a shutter waits for all who need it open. */
  #waitForShutterUsers(key: number): void {
    for (const reservation of this.#reservations) {
      if (reservation.bit !== key) continue;
      this.#reservationsMet.push([key, reservation]);
      this.#addBlocker(reservation.owner);
    }
  }

  /** The other piece that a wall is reserved for, or -1. */
  #otherOwnerOf(wall: number, piece: number): number {
    for (const reservation of this.#reservations) {
      if (reservation.bit !== wall || reservation.owner === piece) continue;
      this.#reservationsMet.push([piece, reservation]);
      return reservation.owner;
    }
    return -1;
  }
}

/** A route with more forks than this is taken to lead out, which proves nothing. */
const MOST_FORKS_TO_FOLLOW = 4096;

/**
 * The standing tiles of which a route must spend one to succeed, however play goes on: none if it
 * never can, and nothing if it can without. A spent tile and a key that has left never come back.
 */
function requiredTiles(model: Model, root: Leg, position: Position): number[] | undefined {
  if (!root.fork) return root.end === 'fails' ? [] : undefined;
  const needed: number[] = [];
  const ahead = [root];
  for (let forks = 0, leg = ahead.pop(); leg; leg = ahead.pop()) {
    const { fork, end, spent } = leg;
    if (end === 'fails' || needed.includes(spent[0])) continue;
    if (!fork) {
      if (spent.length === 0) return undefined;
      needed.push(spent[0]);
      continue;
    }
    if (++forks > MOST_FORKS_TO_FOLLOW) return undefined;
    ahead.push(fork.branch(false));
    if (isSet(model, position.words, position.at, fork.bit)) ahead.push(fork.branch(true));
  }
  return needed;
}
