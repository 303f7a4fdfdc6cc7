import type { Model } from '../ways/model';
import { BLOCKED, beatAt, clearedAt, effectOfTap } from '../ways/position';
import { crowdedBeats, missedBeat } from './beats';
import { deadlockAmong } from './deadlock';
import { arrowsIn, type Claim, type Moment, type Proof, SHORT } from './proof';
import { Survey } from './survey';
import { Sweep } from './sweep';
import { MOST_MOVES, Timetable } from './timetable';
import { type Need, tooFewWalls } from './too-few-walls';

/** Matching tokens to walls is cubic at worst, so only this many take part. */
const MOST_NEEDS = 256;

/** Proves positions of one board lost, with no search. Every argument is a relaxation of the rules. */
export class Refuter {
  readonly model: Model;
  readonly start: Moment;

  readonly #survey: Survey;
  readonly #sweep: Sweep;
  #timetable: Timetable | undefined;
  #enough = 0;
  #best: Proof | undefined;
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
   * The first short proof, trying the plainest arguments first, or else the shortest long one.
   * A proof that names `enough` arrows or fewer is not cut down any further.
   */
  refute(words: Int32Array, at: number, enough = 0): Proof | undefined {
    const { model } = this;
    this.#enough = enough;
    this.#best = undefined;
    this.#isAtStart = false;
    this.#argue({
      words,
      at,
      beat: beatAt(model, words, at),
      cleared: clearedAt(model, words, at),
    });
    return this.#best;
  }

  /** Looks at the start for stranded arrows and deadlocks: all that a monotone board can have. */
  glance(): Proof | undefined {
    this.#survey.take(this.start);
    const proof = this.#stranded() ?? this.#deadlock();
    this.#isAtStart = !proof;
    return proof;
  }

  #argue(moment: Moment): void {
    const survey = this.#survey;
    survey.take(moment);
    if (this.#settles(this.#stranded())) return;
    const deadlock = this.#deadlock();
    if (this.#settles(deadlock)) return;
    const needs = this.#needs();
    if (this.#settles(tooFewWalls(needs))) return;
    if (this.#settles(this.#stuck()) || deadlock || this.#arguesFromBeats()) return;

    // Once more, knowing that a wall which is one token's only way out must be left to it.
    const claims: Claim[] = [];
    for (const { token, walls } of needs) if (walls.length === 1) claims.push([token, walls[0]]);
    if (claims.length === 0) return;
    survey.take(moment, claims);
    if (!survey.metClaims || this.#stranded()) return;
    const claimedDeadlock = this.#deadlock();
    if (claimedDeadlock) this.#settles(claimedDeadlock);
    else this.#arguesFromBeats();
  }

  /** Keeps the proof if it is the shortest so far, and says whether to stop looking. */
  #settles(proof: Proof | undefined): boolean {
    if (!proof) return false;
    const named = arrowsIn(this.model, proof.tokens);
    if (!this.#best || named < arrowsIn(this.model, this.#best.tokens)) this.#best = proof;
    return named <= Math.max(SHORT, this.#enough);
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
    const { tokens, moment } = this.#survey;
    const { words, at, beat, cleared } = moment;
    for (const token of tokens) {
      if (this.model.tokens[token].lock > cleared) continue;
      if (effectOfTap(this.model, token, beat, words, at) !== BLOCKED) return undefined;
    }
    return tokens.length > 0 ? { kind: 'stuck', tokens: [] } : undefined;
  }

  /** Needs the order of a sweep that left nothing. */
  #arguesFromBeats(): boolean {
    const survey = this.#survey;
    const movesLeft = survey.mostMovesLeft();
    if (!this.model.hasSpinners || movesLeft > MOST_MOVES) return false;
    this.#timetable ??= new Timetable(survey);
    const table = this.#timetable;
    table.load(this.#sweep.order, movesLeft);
    if (table.spinners === 0) return false;
    return (
      this.#settles(missedBeat(survey, table, this.#enough)) ||
      this.#settles(crowdedBeats(survey, table, this.#enough))
    );
  }
}
