import type { Survey } from '../reasons/survey';
import type { Prune } from '../results';

/** A position is lost when it has more of `tokens` than `limit` plus the `walls` that stand. */
export interface Quota {
  readonly tokens: readonly number[];
  readonly walls: readonly number[];
  readonly limit: number;
}

/** The reasons that can be worked out once, at the start, and then tested by counting bits. */
export interface Quotas {
  readonly always: readonly Quota[];
  /** Whether a position that breaks one is stored, and not just counted as `LOST`. */
  readonly keepsLost: boolean;
}

export const NO_QUOTAS: Quotas = { always: [], keepsLost: true };

/** Working them out is quadratic, and past this size they seldom bite. */
const MOST_TOKENS = 512;

/** `survey` is of the start. */
export function wallQuotas(survey: Survey, prunes: readonly Prune[]): Quota[] {
  const needs: Quota[] = [];
  const { tokens } = survey.model;
  if (tokens.length > MOST_TOKENS) return needs;
  for (let token = 0; token < tokens.length; token++) {
    const walls = survey.wallsNeededBy(token);
    if (walls) needs.push({ tokens: [token], walls, limit: 0 });
  }
  if (!prunes.includes('walls')) return prunes.includes('stranded') ? needs : [];
  const quotas: Quota[] = [];
  for (const need of needs) {
    const rivals = needs.filter(({ walls }) => walls.every((wall) => need.walls.includes(wall)));
    if (rivals.find(({ walls }) => walls.length === need.walls.length) !== need) continue;
    // A stepper stands on one stop at a time, so its tokens count as one here too.
    quotas.push({ tokens: rivals.map((rival) => rival.tokens[0]), walls: need.walls, limit: 0 });
  }
  return quotas;
}

/**
 * By moves made. `order` is one in which the start's tokens could go. There are none with steppers,
 * since a position does not then tell that count.
 */
export function beatQuotas(
  survey: Survey,
  order: readonly number[],
  prunes: readonly Prune[],
): Quota[][] {
  const { tokens: all, hasSpinners, hasRovers } = survey.model;
  if (all.length > MOST_TOKENS || !hasSpinners || hasRovers) return [];
  if (!prunes.includes('deadlines') && !prunes.includes('crowding')) return [];
  const moves = order.length;
  const latest = deadlinesOf(survey, order, moves);
  const byDepth: Quota[][] = [];
  for (let depth = 0; depth <= moves; depth++) byDepth.push([]);

  if (prunes.includes('deadlines')) {
    for (let depth = 1; depth < moves; depth++) {
      const tokens = order.filter((token) => Math.max(latest[token], 0) === depth - 1);
      if (tokens.length > 0) byDepth[depth].push({ tokens, walls: [], limit: 0 });
    }
  }
  if (prunes.includes('crowding')) {
    for (const spinner of order) {
      const beats = survey.beats[spinner];
      if (beats === 15) continue;
      const tokens = order.filter(
        (token) => (survey.beats[token] & ~beats) === 0 && latest[token] <= latest[spinner],
      );
      // Each time one of their beats goes by, one fewer of them may be left.
      for (let move = latest[spinner], limit = 0; move >= 0 && limit < tokens.length; move--) {
        if ((beats >> (move & 3)) & 1)
          byDepth[move + 1].push({ tokens, walls: [], limit: limit++ });
      }
    }
  }
  return byDepth;
}

/** By token, the last move (from 0) that it can make, given its beats and who must follow it. */
function deadlinesOf(survey: Survey, order: readonly number[], moves: number): number[] {
  const { tokens } = survey.model;
  const followers: number[][] = tokens.map(() => []);
  for (const token of order)
    for (const first of survey.mustPrecede(token)) followers[first].push(token);

  const latest = tokens.map(() => moves - 1);
  const seenFrom = tokens.map(() => -1);
  for (let i = order.length - 1; i >= 0; i--) {
    const token = order[i];
    let last = moves - 1 - countAfter(token, followers, seenFrom);
    for (const follower of followers[token]) last = Math.min(last, latest[follower] - 1);
    while (last >= 0 && ((survey.beats[token] >> (last & 3)) & 1) === 0) last--;
    latest[token] = last;
  }
  return latest;
}

function countAfter(token: number, followers: number[][], seenFrom: number[]): number {
  const reached = [token];
  for (let i = 0; i < reached.length; i++) {
    for (const follower of followers[reached[i]]) {
      if (seenFrom[follower] !== token) reached.push(follower);
      seenFrom[follower] = token;
    }
  }
  return reached.length - 1;
}
