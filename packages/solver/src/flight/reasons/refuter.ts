import type { Model } from '../ways/model';
import { BLOCKED, beatAt, clearedAt, effectOfTap, hasBit } from '../ways/position';
import { crowdedBeats, missedBeat } from './beats';
import { deeperClaims, plainClaims } from './claims';
import { deadlockAmong } from './deadlock';
import type { Claim } from './holds';
import { smallestKnot } from './knots';
import { arrowsIn, type Moment, type Proof, SHORT } from './proof';
import { Prospects } from './prospects';
import { Survey } from './survey';
import { Sweep } from './sweep';
import { MOST_MOVES, Timetable } from './timetable';
import { type Need, tooFewWalls } from './too-few-walls';

/** Matching tokens to walls is cubic at worst, so only this many take part. */
const MOST_NEEDS = 256;
/** Claims that follow from others are sought only among this many movers, for the same cause. */
const MOST_TO_DEEPEN = 64;

/** Proves positions of one board lost, with no search. Every argument is a relaxation of the rules. */
export class Refuter {
  readonly model: Model;
  readonly start: Moment;

  readonly #survey: Survey;
  readonly #sweep: Sweep;
  #timetable: Timetable | undefined;
  #enough = 0;
  #best: Proof | undefined;
  /** The movers that a better proof must have fewer than. */
  #size = 0;
  /** The tokens as the last sweep cleared them, then those that it could not. */
  #order: readonly number[] = [];
  #isAtStart = false;

  constructor(model: Model) {
    this.model = model;
    this.#survey = new Survey(model);
    this.#sweep = new Sweep(this.#survey);
    this.start = this.#survey.moment;
  }

  /** The survey of the start, and its sweep. Both are good until the next call of `refute`. */
  surveyStart(): { survey: Survey; order: readonly number[]; waves: readonly number[] } {
    if (!this.#isAtStart) {
      this.#survey.take(this.start);
      this.#sweep.run(this.#survey.tokens);
      this.#isAtStart = true;
    }
    return { survey: this.#survey, order: this.#sweep.order, waves: this.#sweep.waves };
  }

  /**
   * The proof that names the fewest movers, and the plainest of those. Given `enough`, it settles
   * for the first that names no more arrows than that.
   */
  refute(words: Int32Array, at: number, enough = 0): Proof | undefined {
    this.#argue(words, at, enough, Infinity);
    const best = this.#best;
    // A short argument says more than that nothing can move.
    return (best && arrowsIn(this.model, best.tokens) <= SHORT ? best : this.#stuck()) ?? best;
  }

  /** The movers that the smallest proof names: 0 when stuck, and `SHORT + 1` for more or none. */
  sizeAt(words: Int32Array, at: number): number {
    if (isStuck(this.model, momentAt(this.model, words, at))) return 0;
    this.#argue(words, at, 0, SHORT + 1);
    return this.#size;
  }

  /** Looks at the start for stranded arrows and deadlocks: all that a monotone board can have. */
  glance(): Proof | undefined {
    this.#enough = 0;
    this.#survey.take(this.start);
    const proof = this.#stranded() ?? this.#deadlock();
    this.#isAtStart = !proof;
    return proof;
  }

  /** Tries every argument, for a proof that names fewer than `size` movers. */
  #argue(words: Int32Array, at: number, enough: number, size: number): void {
    const { model } = this;
    const survey = this.#survey;
    const moment = momentAt(model, words, at);
    this.#enough = enough;
    this.#best = undefined;
    this.#size = size;
    this.#isAtStart = false;
    survey.take(moment);
    if (this.#settles(this.#stranded())) return;
    const deadlock = this.#deadlock();
    if (this.#settles(deadlock)) return;
    if (model.hasForks && this.#settles(tooFewWalls(this.#needs()))) return;
    if (this.#arguesFromBeats() || !(deadlock || model.hasForks || model.hasRovers)) return;

    const prospects = new Prospects(survey);
    const claims = plainClaims(prospects);
    if (this.#settles(this.#knot(prospects, claims))) return;

    // Locks and beats once more, knowing what must be left to whom. That takes a second mover.
    if (claims.length > 0 && this.#size > 2) {
      survey.take(moment, claims);
      const mayHelp = survey.metClaims && !this.#stranded();
      if (mayHelp && (this.#settles(this.#deadlock()) || this.#arguesFromBeats())) return;
    }
    if (!model.hasForks || this.#size <= 2 || prospects.movers.length > MOST_TO_DEEPEN) return;
    const deeper = deeperClaims(prospects, claims);
    if (deeper.length > claims.length) this.#settles(this.#knot(prospects, deeper));
  }

  #knot(prospects: Prospects, claims: readonly Claim[]): Proof | undefined {
    // With twins, a proof may name few movers and still too many arrows.
    const fewerThan = this.#enough > 0 ? Math.max(this.#size, SHORT + 1) : this.#size;
    return smallestKnot(prospects, claims, fewerThan);
  }

  /** Keeps the proof if it is the smallest so far or short enough, and says whether to stop. */
  #settles(proof: Proof | undefined): boolean {
    if (!proof) return false;
    const isEnough = arrowsIn(this.model, proof.tokens) <= this.#enough;
    if (isEnough || proof.tokens.length < this.#size) {
      this.#best = proof;
      this.#size = proof.tokens.length;
    }
    return isEnough || this.#size === 1;
  }

  /**
   * A token with no way out even on an empty board.
   *
   *     > . . #      its wall is gone
   */
  #stranded(): Proof | undefined {
    const { tokens, beats } = this.#survey;
    for (const token of tokens)
      if (beats[token] === 0) return { kind: 'stranded', tokens: [token] };
    return undefined;
  }

  #deadlock(): Proof | undefined {
    const stuck = this.#sweep.run(this.#survey.tokens);
    this.#order = stuck.length === 0 ? this.#sweep.order : this.#sweep.order.concat(stuck);
    if (stuck.length === 0) return undefined;
    return deadlockAmong(stuck, this.#survey, this.#sweep, this.#enough);
  }

  #needs(): Need[] {
    const needs: Need[] = [];
    for (const token of this.#survey.tokens) {
      const walls = this.#survey.wallsNeededBy(token);
      if (walls && needs.push({ token, walls }) === MOST_NEEDS) break;
    }
    return needs;
  }

  #stuck(): Proof | undefined {
    return isStuck(this.model, this.#survey.moment) ? { kind: 'stuck', tokens: [] } : undefined;
  }

  #arguesFromBeats(): boolean {
    if (!this.model.hasSpinners) return false;
    const survey = this.#survey;
    const movesLeft = survey.mostMovesLeft();
    if (movesLeft > MOST_MOVES) return false;
    this.#timetable ??= new Timetable(survey);
    const table = this.#timetable;
    table.load(this.#order, movesLeft);
    if (table.spinners === 0) return false;
    return (
      this.#settles(missedBeat(survey, table, this.#enough)) ||
      this.#settles(crowdedBeats(survey, table, this.#enough))
    );
  }
}

function momentAt(model: Model, words: Int32Array, at: number): Moment {
  return { words, at, beat: beatAt(model, words, at), cleared: clearedAt(model, words, at) };
}

/** Whether there are arrows left and none can move. */
function isStuck(model: Model, { words, at, beat, cleared }: Moment): boolean {
  for (let token = 0; token < model.tokens.length; token++) {
    if (!hasBit(words, at, token) || model.tokens[token].lock > cleared) continue;
    if (effectOfTap(model, token, beat, words, at) !== BLOCKED) return false;
  }
  return cleared < model.arrowCount;
}
