import type { Model } from '../compile/model';
import { arrowsIn } from '../compile/model';
import type { Position } from '../compile/position';
import { BLOCKED, effectOfTap, hasBit, positionAt } from '../compile/position';
import { PrecedenceGraph } from '../decide/precedence-graph';
import { TopologicalPass } from '../decide/topological-pass';
import { crowdedBeats, missedBeat } from './beats';
import { deeperClaims, plainClaims } from './claims';
import { deadlockAmong } from './deadlock';
import type { Claim } from './holds';
import { smallestKnot } from './knots';
import { OpenRoutes } from './open-routes';
import { type Proof, SHORT } from './proof';
import { MOST_MOVES, Timetable } from './timetable';
import { type Need, tooFewWalls } from './too-few-walls';

/** Matching pieces to walls is cubic at worst, so only this many take part. */
const MOST_NEEDS = 256;
/** Claims that follow from others are sought only among this many movers, for the same cause. */
const MOST_TO_DEEPEN = 64;

/** Proves positions of one board lost, with no search. Every argument is a relaxation of the rules. */
export class Refuter {
  readonly model: Model;
  readonly start: Position;

  readonly #precedence: PrecedenceGraph<Claim>;
  readonly #pass: TopologicalPass;
  #timetable: Timetable | undefined;
  #enough = 0;
  #best: Proof | undefined;
  /** The movers that a better proof must have fewer than. */
  #size = 0;
  /** The pieces as the last sweep cleared them, then those that it could not. */
  #order: readonly number[] = [];

  constructor(model: Model) {
    this.model = model;
    this.#precedence = new PrecedenceGraph<Claim>(model);
    this.#pass = new TopologicalPass(this.#precedence);
    this.start = this.#precedence.position;
  }

  /**
   * The proof that names the fewest movers, and the plainest of those. Given `enough`, it settles
   * for the first that names no more arrows than that.
   */
  refute(words: Int32Array, at: number, enough = 0): Proof | undefined {
    this.#argue(words, at, enough, Infinity);
    const best = this.#best;
    // A short argument says more than that nothing can move.
    return (best && arrowsIn(this.model, best.pieces) <= SHORT ? best : this.#stuck()) ?? best;
  }

  /** The movers that the smallest proof names: 0 when stuck, and `SHORT + 1` for more or none. */
  sizeAt(words: Int32Array, at: number): number {
    if (isStuck(this.model, positionAt(this.model, words, at))) return 0;
    this.#argue(words, at, 0, SHORT + 1);
    return this.#size;
  }

  /** Looks at the start for stranded arrows and deadlocks: all that a monotone board can have. */
  glance(): Proof | undefined {
    this.#enough = 0;
    this.#precedence.take(this.start);
    return this.#stranded() ?? this.#deadlock();
  }

  /** Tries every argument, for a proof that names fewer than `size` movers. */
  #argue(words: Int32Array, at: number, enough: number, size: number): void {
    const { model } = this;
    const precedence = this.#precedence;
    const position = positionAt(model, words, at);
    this.#enough = enough;
    this.#best = undefined;
    this.#size = size;
    precedence.take(position);
    if (this.#settles(this.#stranded())) return;
    const deadlock = this.#deadlock();
    if (this.#settles(deadlock)) return;
    if (model.hasForks && this.#settles(tooFewWalls(this.#needs()))) return;
    if (this.#arguesFromBeats() || !(deadlock || model.hasForks || model.hasSteppersOrSliders))
      return;

    const openRoutes = new OpenRoutes(precedence);
    const claims = plainClaims(openRoutes);
    if (this.#settles(this.#knot(openRoutes, claims))) return;

    // Locks and beats once more, knowing what must be left to whom. That takes a second mover.
    if (claims.length > 0 && this.#size > 2) {
      precedence.take(position, claims);
      const mayHelp = precedence.metClaims && !this.#stranded();
      if (mayHelp && (this.#settles(this.#deadlock()) || this.#arguesFromBeats())) return;
    }
    if (!model.hasForks || this.#size <= 2 || openRoutes.movers.length > MOST_TO_DEEPEN) return;
    const deeper = deeperClaims(openRoutes, claims);
    if (deeper.length > claims.length) this.#settles(this.#knot(openRoutes, deeper));
  }

  #knot(openRoutes: OpenRoutes, claims: readonly Claim[]): Proof | undefined {
    // With twins, a proof may name few movers and still too many arrows.
    const fewerThan = this.#enough > 0 ? Math.max(this.#size, SHORT + 1) : this.#size;
    return smallestKnot(openRoutes, claims, fewerThan);
  }

  /** Keeps the proof if it is the smallest so far or short enough, and says whether to stop. */
  #settles(proof: Proof | undefined): boolean {
    if (!proof) return false;
    const isEnough = arrowsIn(this.model, proof.pieces) <= this.#enough;
    if (isEnough || proof.pieces.length < this.#size) {
      this.#best = proof;
      this.#size = proof.pieces.length;
    }
    return isEnough || this.#size === 1;
  }

  /**
   * A piece with no way out even on an empty board.
   *
   *     > . . #      its wall is gone
   */
  #stranded(): Proof | undefined {
    const { pieces, beats } = this.#precedence;
    for (const piece of pieces)
      if (beats[piece] === 0) return { kind: 'stranded', pieces: [piece] };
    return undefined;
  }

  #deadlock(): Proof | undefined {
    const stuck = this.#pass.run(this.#precedence.pieces);
    this.#order = stuck.length === 0 ? this.#pass.order : this.#pass.order.concat(stuck);
    if (stuck.length === 0) return undefined;
    return deadlockAmong(stuck, this.#precedence, this.#pass, this.#enough);
  }

  #needs(): Need[] {
    const needs: Need[] = [];
    for (const piece of this.#precedence.pieces) {
      const walls = this.#precedence.wallsNeededBy(piece);
      if (walls && needs.push({ piece, walls }) === MOST_NEEDS) break;
    }
    return needs;
  }

  #stuck(): Proof | undefined {
    return isStuck(this.model, this.#precedence.position)
      ? { kind: 'stuck', pieces: [] }
      : undefined;
  }

  #arguesFromBeats(): boolean {
    if (!this.model.hasSpinners) return false;
    const precedence = this.#precedence;
    const movesLeft = precedence.mostMovesLeft();
    if (movesLeft > MOST_MOVES) return false;
    this.#timetable ??= new Timetable(precedence);
    const table = this.#timetable;
    table.load(this.#order, movesLeft);
    if (table.spinners === 0) return false;
    return (
      this.#settles(missedBeat(precedence, table, this.#enough)) ||
      this.#settles(crowdedBeats(precedence, table, this.#enough))
    );
  }
}

/** Whether there are arrows left and none can move. */
function isStuck(model: Model, { words, at, beat, cleared }: Position): boolean {
  for (let piece = 0; piece < model.pieces.length; piece++) {
    if (!hasBit(words, at, piece) || model.pieces[piece].lock > cleared) continue;
    if (effectOfTap(model, piece, beat, words, at) !== BLOCKED) return false;
  }
  return cleared < model.arrowCount;
}
