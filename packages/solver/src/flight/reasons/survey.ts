import { type Board, beatsOf, type Route, sizeOf } from '../board';
import { hasBit, startOf } from '../position';
import type { Claim, Moment } from './proof';

/**
 * What each token of a position must wait for, however play goes on. A token has one option for
 * each course that can still succeed. An option's blockers are the tokens on it before the first
 * wall that might stop it: each of them must make a move before the token can take that option.
 */
export class Survey {
  readonly board: Board;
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

  constructor(board: Board) {
    this.board = board;
    this.moment = { words: startOf(board), at: 0, beat: 0, cleared: 0 };
    this.firstOption = new Array<number>(board.tokens.length).fill(0);
    this.endOption = this.firstOption.slice();
    this.beats = this.firstOption.slice();
  }

  /** Surveys a position. A claimed wall stops nobody but its owner: the others wait for the owner. */
  take(moment: Moment, claims: readonly Claim[] = []): void {
    this.moment = moment;
    this.#claims = claims;
    this.#claimsMet = [];
    this.tokens = [];
    let options = 0;
    for (let bit = 0; bit < this.board.tokens.length; bit++) {
      if (!hasBit(moment.words, moment.at, bit)) continue;
      const token = this.board.tokens[bit];
      this.tokens.push(bit);
      this.firstOption[bit] = options;
      this.beats[bit] = 0;
      for (let i = 0; i < token.courses.length; i++) {
        const { route, twinRoute } = token.courses[i];
        this.#blockerCount = this.firstBlocker[options];
        if (!this.#scan(bit, route) || (twinRoute && !this.#scan(bit, twinRoute))) continue;
        this.optionToken[options] = bit;
        this.optionBeats[options] = beatsOf(token, i);
        this.beats[bit] |= beatsOf(token, i);
        this.firstBlocker[++options] = this.#blockerCount;
      }
      this.endOption[bit] = options;
    }
  }

  /** The standing walls of which a token must break one, or nothing if it can leave without. */
  wallsNeededBy(token: number): number[] | undefined {
    const { courses } = this.board.tokens[token];
    for (let i = 0; i < courses.length; i++) {
      if (courses[i].route.open && courses[i].twinRoute?.open !== false) return undefined;
    }
    const needed: number[] = [];
    for (const { route, twinRoute } of courses) {
      let walls = route.open ? undefined : this.#wallsAhead(token, route);
      if (twinRoute && !twinRoute.open) {
        const others = this.#wallsAhead(token, twinRoute);
        if (!walls || others.length < walls.length) walls = others;
      }
      for (const wall of walls ?? []) if (!needed.includes(wall)) needed.push(wall);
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
    for (const token of this.tokens) moves += this.board.tokens[token].movesLeft;
    return moves;
  }

  /** The fewest moves that could open a token's lock, were all the twin pairs to go first. */
  movesToUnlock(token: number): number {
    const { tokens, arrowCount } = this.board;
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
      if (tokens.includes(token) && !claims.includes(claim)) claims.push(claim);
    }
    return claims;
  }

  #blockersOf(option: number): number[] {
    return this.blockers.slice(this.firstBlocker[option], this.firstBlocker[option + 1]);
  }

  /** Adds a route's blockers, and says whether it can ever succeed. */
  #scan(token: number, route: Route): boolean {
    if (!route.open && route.end !== 'rest' && !route.wallDistances) return false;
    const { words, at } = this.moment;
    const { bits } = route;
    for (let i = 0; i < bits.length; i++) {
      if (!hasBit(words, at, bits[i])) continue;
      const blocker = bits[i] < this.board.tokens.length ? bits[i] : this.#claimant(bits[i], token);
      if (blocker < 0) return true;
      this.blockers[this.#blockerCount++] = blocker;
    }
    return route.open || (route.end === 'rest' && this.#wallsAhead(token, route).length > 0);
  }

  /** The other token that has claimed a wall, or -1. */
  #claimant(wall: number, token: number): number {
    for (const claim of this.#claims) {
      if (claim[1] !== wall || claim[0] === token) continue;
      this.#claimsMet.push([token, claim]);
      return claim[0];
    }
    return -1;
  }

  /** The standing walls on a route and, for a stepper, on all its later hops. */
  #wallsAhead(token: number, first: Route): number[] {
    const { tokens } = this.board;
    const { words, at } = this.moment;
    const walls: number[] = [];
    for (let route = first, stop = token; ; route = tokens[++stop].courses[0].route) {
      if (route.wallDistances) {
        for (const bit of route.bits)
          if (bit >= tokens.length && hasBit(words, at, bit)) walls.push(bit);
      }
      if (route.end !== 'rest') return walls;
    }
  }
}
