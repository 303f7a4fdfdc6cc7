import { beatsOf, isTile, type Leg, type Model, sizeOf } from '../ways/model';
import { hasBit, isSet, startOf } from '../ways/position';
import type { Claim } from './holds';
import { tilesNeededOn } from './outlook';
import type { Moment } from './proof';

/**
 * What each token of a position must wait for, however play goes on. A token has one option for
 * each course that can still succeed. An option's blockers are the tokens on it before the first
 * wall that might stop it: each of them must make a move before the token can take that option.
 */
export class Survey {
  readonly model: Model;
  moment: Moment;
  /** The tokens on the board. */
  tokens: number[] = [];
  /** By token: its options run from `firstOption` up to `endOption`. None means it is stranded. */
  readonly firstOption: number[];
  readonly endOption: number[];
  /** By token, the beats of all its options, as four bits. */
  readonly beats: number[];
  /** By option. Its blockers run from `firstBlocker[option]` up to `firstBlocker[option + 1]`. */
  readonly optionToken: number[] = [];
  readonly optionBeats: number[] = [];
  readonly firstBlocker: number[] = [0];
  readonly blockers: number[] = [];

  #blockerCount = 0;
  #claims: readonly Claim[] = [];
  /** Pairs of a token and a claim that stands in its way. */
  #claimsMet: [number, Claim][] = [];

  constructor(model: Model) {
    this.model = model;
    this.moment = { words: startOf(model), at: 0, beat: 0, cleared: 0 };
    this.firstOption = new Array<number>(model.tokens.length).fill(0);
    this.endOption = this.firstOption.slice();
    this.beats = this.firstOption.slice();
  }

  /** Surveys a position. A claimed tile serves nobody but its owner: the others wait for the owner. */
  take(moment: Moment, claims: readonly Claim[] = []): void {
    this.moment = moment;
    this.#claims = claims;
    this.#claimsMet = [];
    this.tokens = [];
    let options = 0;
    for (let bit = 0; bit < this.model.tokens.length; bit++) {
      if (!hasBit(moment.words, moment.at, bit)) continue;
      const token = this.model.tokens[bit];
      this.tokens.push(bit);
      this.firstOption[bit] = options;
      this.beats[bit] = 0;
      for (let i = 0; i < token.courses.length; i++) {
        const { route, twinRoute } = token.courses[i];
        this.#blockerCount = this.firstBlocker[options];
        if (!this.#scan(bit, route) || (twinRoute && !this.#scan(bit, twinRoute))) continue;
        if (!token.roves) this.#meetShutOut(bit);
        this.optionToken[options] = bit;
        this.optionBeats[options] = beatsOf(token, i);
        this.beats[bit] |= beatsOf(token, i);
        this.firstBlocker[++options] = this.#blockerCount;
      }
      this.endOption[bit] = options;
    }
  }

  has(bit: number): boolean {
    return hasBit(this.moment.words, this.moment.at, bit);
  }

  /** The standing tiles of which a token must spend one, or nothing if it can leave without. */
  wallsNeededBy(token: number): number[] | undefined {
    const { model, moment } = this;
    const { courses, roves } = model.tokens[token];
    if (roves) return tilesNeededOn(model, model.journeyOf(token), moment);
    const needed: number[] = [];
    for (const { route, twinRoute } of courses) {
      let tiles = tilesNeededOn(model, route, moment);
      const others = twinRoute && tilesNeededOn(model, twinRoute, moment);
      if (others && (!tiles || others.length < tiles.length)) tiles = others;
      if (!tiles) return undefined;
      for (const tile of tiles) if (!needed.includes(tile)) needed.push(tile);
    }
    return needed;
  }

  /** The tokens that block every option of a token. */
  mustPrecede(token: number): number[] {
    let common = this.#blockersOf(this.firstOption[token]);
    for (let option = this.firstOption[token] + 1; option < this.endOption[token]; option++) {
      const blockers = this.#blockersOf(option);
      common = common.filter((blocker) => blockers.includes(blocker));
    }
    return common;
  }

  mostMovesLeft(): number {
    let moves = 0;
    for (const token of this.tokens) moves += this.model.tokens[token].movesLeft;
    return moves;
  }

  /** The fewest moves that could open a token's lock, were all the twin pairs to go first. */
  movesToUnlock(token: number): number {
    const { tokens, arrowCount } = this.model;
    const needed = tokens[token].lock - this.moment.cleared;
    if (needed <= 0) return 0;
    const otherArrows = arrowCount - this.moment.cleared - sizeOf(tokens[token]);
    const otherPairs = otherArrows - (this.tokens.length - 1);
    return Math.max(Math.ceil(needed / 2), needed - otherPairs);
  }

  /** Whether any claim stands in anyone's way. */
  get metClaims(): boolean {
    return this.#claimsMet.length > 0;
  }

  /** The claims that an argument about these tokens may lean on. */
  claimsOn(tokens: readonly number[]): Claim[] {
    const claims: Claim[] = [];
    for (const [token, claim] of this.#claimsMet) {
      // A key need not wait for an arrow that is left out, but a tile is still that arrow's.
      const counts = isTile(this.model, claim.bit) || tokens.includes(claim.owner);
      if (counts && tokens.includes(token) && !claims.includes(claim)) claims.push(claim);
    }
    return claims;
  }

  #blockersOf(option: number): number[] {
    return this.blockers.slice(this.firstBlocker[option], this.firstBlocker[option + 1]);
  }

  /** Adds a route's blockers, and says whether it can ever succeed. */
  #scan(token: number, route: Leg): boolean {
    const { model, moment } = this;
    const { words, at } = moment;
    const { roves } = model.tokens[token];
    if (roves && this.wallsNeededBy(token)?.length === 0) return false;
    for (let leg = route; ; ) {
      const { clear, fork } = leg;
      for (let i = 0; i < clear.length; i++) {
        const bit = clear[i];
        if (bit < 0) for (const member of model.groups[~bit]) this.#meet(member);
        else this.#meet(bit);
      }
      if (!fork) return leg.end !== 'fails';
      // What a slider would stop at may come as well as go.
      if (roves && !isTile(model, fork.bit)) return true;
      if (isSet(model, words, at, fork.bit)) {
        const claimant = isTile(model, fork.bit) ? this.#claimant(fork.bit, token) : -1;
        if (claimant < 0) return roves || tilesNeededOn(model, leg, moment)?.length !== 0;
        this.#meet(claimant);
      }
      leg = fork.branch(false);
    }
  }

  #meet(token: number): void {
    if (this.has(token)) this.blockers[this.#blockerCount++] = token;
  }

  /** The last key of a shutter waits for all who need it open. */
  #meetShutOut(key: number): void {
    for (const claim of this.#claims) {
      if (claim.bit !== key) continue;
      this.#claimsMet.push([key, claim]);
      this.#meet(claim.owner);
    }
  }

  /** The other token that has claimed a wall, or -1. */
  #claimant(wall: number, token: number): number {
    for (const claim of this.#claims) {
      if (claim.bit !== wall || claim.owner === token) continue;
      this.#claimsMet.push([token, claim]);
      return claim.owner;
    }
    return -1;
  }
}
