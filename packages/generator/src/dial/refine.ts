// Simulated annealing on a dial board. The cost is a weighted count of the tests of fairness that
// the board fails, and of the turns by which its par and its bots fall short of the target.

import type { Random, Task } from '@arrow-exodus/core/internal';
import { countBits } from '@arrow-exodus/solver/internal';
import { type AnnealingProblem, anneal, type Scored } from '../anneal';
import type { WorkBudget } from '../budget';
import { LOCKED_SHARE } from '../requirements/dial-fairness';
import type { Bitboard, PieceSet } from './bitboard';
import {
  blindSpans,
  closedSides,
  isSolvable,
  type Par,
  parOf,
  thinOpenings,
  turnsOfBots,
} from './measures';
import type { Mutator } from './mutations';
import type { DialTarget } from './results';

const MOST_WORK_WITHOUT_GAIN = 49_999;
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
/** More of a level's pieces than stay for each turn of par, so that the slope never runs out. */
const PIECES_LEFT_PER_TURN = 0.7;

/** Re-aims and reshapes the pieces of a solvable board until it is fair and meets the target. */
export function refineBoard(
  start: Bitboard,
  target: DialTarget,
  mutator: Mutator,
  random: Random,
  budget: WorkBudget,
): Task<Scored<Bitboard>> {
  const leastCells = Math.min(start.coveredCount, LEAST_COVERAGE * start.grid.cells.length);
  const neighbourOf = (board: Bitboard) => {
    if (random.chance(SHARE_OF_EDITS_THAT_AIM)) return mutator.aim(board);
    const next = mutator.reshape(board);
    return next && next.coveredCount >= leastCells ? next : undefined;
  };
  const cost = (board: Bitboard, limit: number) => costOf(board, target, limit);
  const temperature = target.waste > 1 ? TEMPERATURE.forWaste : TEMPERATURE.forPar;
  const search = {
    stage: 'refine',
    patience: MOST_WORK_WITHOUT_GAIN,
    temperature,
    neighbourOf,
    cost,
  };
  return annealBoard(start, search, random, budget);
}

interface BoardSearch extends Omit<AnnealingProblem<Bitboard>, 'score' | 'stepsBetweenPauses'> {
  cost(board: Bitboard, limit: number): number;
}

/** Anneals a dial board, where each change that is drawn is one unit of work. */
export function annealBoard(
  start: Bitboard,
  { neighbourOf, cost, ...settings }: BoardSearch,
  random: Random,
  budget: WorkBudget,
): Task<Scored<Bitboard>> {
  const problem: AnnealingProblem<Bitboard> = {
    ...settings,
    stepsBetweenPauses: 64,
    neighbourOf(board) {
      budget.work++;
      return neighbourOf(board);
    },
    score: (state, limit) => ({ state, cost: cost(state, limit) }),
  };
  return anneal({ state: start, cost: cost(start, Infinity) }, problem, random, budget);
}

/** The cheap parts come first, so that most bad edits are dropped early. */
function costOf(board: Bitboard, target: DialTarget, limit: number): number {
  const locked = board.settle(board.all, 0);
  let cost = COST.outOfBand * piecesOutOfBand(board, locked);
  cost += COST.opening * closedSides(board, locked);
  if (cost > limit) return cost;
  const blind = blindSpans(board, (limit - cost) / COST.blindSpan);
  cost += COST.blindSpan * blind;
  if (cost > limit || (blind > 0 && !isSolvable(board))) return Number.POSITIVE_INFINITY;
  const par = parOf(board);
  cost += parCost(board, par, target) + habitCost(board, par, target);
  return cost > limit ? cost : cost + COST.opening * thinOpenings(board, locked, par.turns);
}

function piecesOutOfBand(board: Bitboard, locked: PieceSet): number {
  const count = board.pieces.length;
  const tooFew = Math.ceil(LOCKED_SHARE.min * count) - countBits(locked);
  const tooMany = countBits(locked) - Math.floor(LOCKED_SHARE.max * count);
  return Math.max(0, tooFew, tooMany);
}

function parCost(
  board: Bitboard,
  { turns, piecesLeftSum }: Par,
  { minTurns, maxTurns }: DialTarget,
): number {
  if (turns >= minTurns) return COST.extraTurn * Math.max(0, turns - maxTurns);
  // Par moves in whole turns, and seldom. The pieces left give the search a slope between.
  const slope = PIECES_LEFT_PER_TURN * minTurns - piecesLeftSum / board.pieces.length;
  return COST.missingTurn * (minTurns - turns) + Math.max(0, slope);
}

function habitCost(board: Bitboard, { turns }: Par, { minTurns, waste }: DialTarget): number {
  if (waste <= 1) return 0;
  const wanted = Math.ceil(waste * Math.max(turns, minTurns));
  let missing = 0;
  for (const used of turnsOfBots(board)) missing += Math.max(0, wanted - used);
  return COST.botTurn * missing;
}
