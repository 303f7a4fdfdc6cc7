import type { Effort } from '../effort';
import type { Job } from '../job';
import type { Random } from '../random';
import { LOCKED_SHARE } from '../requirements/dial-fairness';
import { anneal, type Scored } from './anneal';
import type { Editor } from './editor';
import type { Goal } from './gates';
import { type Layout, type PieceSet, sizeOf } from './layout';
import {
  BOTS,
  blindSpans,
  botTurns,
  closedSides,
  isSolvable,
  type Par,
  parOf,
  thinOpenings,
} from './measure';

const PATIENCE = 50_000;
/** A bot's turns jump about from edit to edit, so a search that aims at them must run warmer. */
const TEMPERATURE = { forPar: 0.035, forWaste: 0.07 };
const SHARE_OF_EDITS_THAT_AIM = 0.25;
/** Refinement may not thin a board out below this share of its cells. */
const LEAST_COVERAGE = 0.68;

/** What each fault costs. Blind spans and extra locked pieces must outweigh the turns they buy. */
const COST = {
  blindSpan: 2.5,
  outOfBand: 1,
  opening: 0.3,
  missingTurn: 0.05,
  extraTurn: 1,
  botTurn: 0.2,
};
/** More resistance than a level has for each turn of par, so that the slope never runs out. */
const RESISTANCE_PER_TURN = 0.7;

/** Re-aims and reshapes the pieces of a solvable layout until it is fair and meets the goal. */
export function refine(
  start: Layout,
  goal: Goal,
  editor: Editor,
  random: Random,
  effort: Effort,
): Job<Scored> {
  const leastCells = Math.min(start.coveredCount, LEAST_COVERAGE * start.grid.cells.length);
  const neighbour = (layout: Layout) => {
    if (random.chance(SHARE_OF_EDITS_THAT_AIM)) return editor.aim(layout);
    const next = editor.reshape(layout);
    return next && next.coveredCount >= leastCells ? next : undefined;
  };
  const cost = (layout: Layout, limit: number) => costOf(layout, goal, limit);
  const temperature = goal.waste > 1 ? TEMPERATURE.forWaste : TEMPERATURE.forPar;
  const plan = { stage: 'refine', patience: PATIENCE, temperature, neighbour, cost };
  return anneal(start, plan, random, effort);
}

/** The cheap parts come first, so that most bad edits are dropped early. */
function costOf(layout: Layout, goal: Goal, limit: number): number {
  const locked = layout.settle(layout.all, 0);
  let cost = COST.outOfBand * piecesOutOfBand(layout, locked);
  cost += COST.opening * closedSides(layout, locked);
  if (cost > limit) return cost;
  const blind = blindSpans(layout, (limit - cost) / COST.blindSpan);
  cost += COST.blindSpan * blind;
  if (cost > limit || (blind > 0 && !isSolvable(layout))) return Number.POSITIVE_INFINITY;
  const par = parOf(layout);
  cost += parCost(layout, par, goal) + habitCost(layout, par, goal);
  return cost > limit ? cost : cost + COST.opening * thinOpenings(layout, locked, par.turns);
}

function piecesOutOfBand(layout: Layout, locked: PieceSet): number {
  const count = layout.pieces.length;
  const tooFew = Math.ceil(LOCKED_SHARE.min * count) - sizeOf(locked);
  const tooMany = sizeOf(locked) - Math.floor(LOCKED_SHARE.max * count);
  return Math.max(0, tooFew, tooMany);
}

function parCost(layout: Layout, { turns, resistance }: Par, { minTurns, maxTurns }: Goal): number {
  if (turns >= minTurns) return COST.extraTurn * Math.max(0, turns - maxTurns);
  // Par moves in whole turns, and seldom. Resistance gives the search a slope between them.
  const slope = RESISTANCE_PER_TURN * minTurns - resistance / layout.pieces.length;
  return COST.missingTurn * (minTurns - turns) + Math.max(0, slope);
}

function habitCost(layout: Layout, { turns }: Par, { minTurns, waste }: Goal): number {
  if (waste <= 1) return 0;
  const wanted = Math.ceil(waste * Math.max(turns, minTurns));
  let missing = 0;
  for (const bot of BOTS) missing += Math.max(0, wanted - botTurns(layout, bot));
  return COST.botTurn * missing;
}
