import { lowestBit } from '../ways/position';
import { arrowsIn, type BeatProof, type Proof, withClaimants } from './proof';
import type { Survey } from './survey';
import type { Timetable } from './timetable';

/**
 * A spinner whose every beat is too early or too late.
 *
 *     # # #
 *     # ↻ o      it faces the pit on move 2, but it is the last arrow and this is move 1
 *     # # #
 */
export function missedBeat(survey: Survey, table: Timetable, enough: number): Proof | undefined {
  const everyone = (1 << table.order.length) - 1;
  let best: Proof | undefined;
  for (let missed = table.plan(everyone); missed !== 0; missed &= missed - 1) {
    const spinner = lowestBit(missed);
    const holds = (chosen: number) => (table.plan(chosen) & (1 << spinner)) !== 0;
    if (best) table.plan(everyone);
    const near = table.related[spinner] | (1 << spinner);
    const chosen = trim(holds(near) ? near : everyone, holds, survey, table, enough);
    table.plan(chosen);
    const proof = proofOf('missed-beat', 1 << spinner, chosen, survey, table);
    if (!best || proof.tokens.length < best.tokens.length) best = proof;
    if (enough > 0 && arrowsIn(survey.model, best.tokens) <= enough) break;
  }
  return best;
}

/**
 * Tokens that outnumber the moves open to them.
 *
 *     # # # # #
 *     # ↻ o ↻ #      both face the pit on moves 2 and 6, and the game ends on move 4
 *     # # # # #
 */
export function crowdedBeats(survey: Survey, table: Timetable, enough: number): Proof | undefined {
  const everyone = (1 << table.order.length) - 1;
  const crowdIn = (chosen: number) => {
    table.plan(chosen);
    return table.crowd(chosen);
  };
  const holds = (chosen: number) => crowdIn(chosen) !== 0;
  const crowd = crowdIn(everyone);
  if (crowd === 0) return undefined;
  let near = crowd;
  for (let rest = crowd; rest !== 0; rest &= rest - 1) near |= table.related[lowestBit(rest)];
  const start = [crowd, near].find(holds) ?? everyone;
  const chosen = trim(start, holds, survey, table, enough);
  return proofOf('crowded-beats', crowdIn(chosen), chosen, survey, table);
}

/** Drops the tokens that an argument can do without, spinners last, until it is short enough. */
function trim(
  start: number,
  holds: (chosen: number) => boolean,
  survey: Survey,
  table: Timetable,
  enough: number,
): number {
  let chosen = start;
  const isShort = () => {
    const tokens = tokensIn(chosen, table);
    return arrowsIn(survey.model, withClaimants(tokens, survey.claimsOn(tokens))) <= enough;
  };
  if (isShort()) return chosen;
  for (const group of [start & ~table.spinners, start & table.spinners]) {
    for (let rest = group; rest !== 0; ) {
      // From the back, so that a chain of followers loses its far end first.
      const spared = 1 << (31 - Math.clz32(rest));
      rest ^= spared;
      if (!holds(chosen ^ spared)) continue;
      chosen ^= spared;
      if (isShort()) return chosen;
    }
  }
  return chosen;
}

function tokensIn(set: number, { order }: Timetable): number[] {
  const tokens: number[] = [];
  for (let rest = set; rest !== 0; rest &= rest - 1) tokens.push(order[lowestBit(rest)]);
  return tokens;
}

/** `table` must have planned `chosen`. */
function proofOf(
  kind: BeatProof['kind'],
  culprits: number,
  chosen: number,
  survey: Survey,
  table: Timetable,
): Proof {
  let moves = 0;
  let earlier = chosen;
  let later = chosen;
  for (let rest = culprits; rest !== 0; rest &= rest - 1) {
    moves |= (kind === 'missed-beat' ? table.onBeat : table.open)[lowestBit(rest)];
    earlier &= table.before[lowestBit(rest)];
    later &= table.after[lowestBit(rest)];
  }
  const [rivals, before, after, others] = [
    culprits,
    earlier,
    later,
    chosen & ~(culprits | earlier | later),
  ].map((set) => tokensIn(set, table));
  const timed = rivals.concat(before, after, others);
  const claims = survey.claimsOn(timed);
  const tokens = withClaimants(timed, claims);
  const { order, movesLeft } = table;
  return { kind, tokens, order, chosen, rivals, before, after, moves, movesLeft, claims };
}
