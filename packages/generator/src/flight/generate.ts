// The flight generator: backward construction and then simulated annealing, with random restarts.
// Each attempt builds a level that can be won (`build/`), and then changes it a little at a time
// with the solver measuring each change (`refine/`). An attempt that stops improving is dropped for
// a new one on a new board.

import { parseLevel } from '@arrow-exodus/core';
import { checkOptions, Random, runAsync, type Task } from '@arrow-exodus/core/internal';
import type { Scored } from '../anneal';
import { WorkBudget } from '../budget';
import { impossibility, type RequestFacts } from '../requirements/impossible';
import type { Requirements } from '../requirements/requirements';
import { analyzeWithin, chargeAnalysis } from './analysis';
import { buildDraft } from './build/backwards';
import { CHAPTERS, FAIR_PLAY, requirementsOfGrade } from './chapters';
import { levelOf } from './draft/convert';
import { STONE } from './draft/grid';
import type { SolvedDraft } from './draft/simulator';
import {
  checkConsistent,
  DEFAULT_FLIGHT_BUDGET,
  GENERATE_CHECKS,
  type GenerateOptions,
  keptMechanics,
  MOST_ARROWS,
  mechanicsOfTerrain,
  namedMechanics,
} from './options';
import { drawParameters, type FlightParameters, isOpenEnded } from './parameters';
import type { Target } from './refine/cost';
import { finalResult, improve } from './refine/improve';
import type { FlightCandidate } from './refine/neighbourhood';
import { POLISHED, TIDY, type TidinessLimits } from './refine/tidiness';
import { type FlightResult, failure } from './results';

/** When this many boards cannot hold the arrows, more of them will not either. */
const MOST_FAILED_BUILDS = 200;
/** Where the number of arrows is open, each attempt that fails is followed by a smaller one. */
const SHRINKAGE = 0.85;
const FEWEST_TO_SHRINK = 12;
/** The most positions of a level that is to be analyzed at every step of a search. */
const MOST_POSITIONS_TO_REFINE = 20_000;

/**
 * Makes a flight level that is proved to meet every requirement, or says which one it could not
 * meet. The same options give the same result on every platform.
 *
 * Rejects with an `OptionError` for a bad option, or a `LevelError` for bad terrain.
 */
export async function generate(given?: GenerateOptions): Promise<FlightResult> {
  const options = checkOptions(given, GENERATE_CHECKS);
  checkConsistent(options);
  return runAsync(search(options), options);
}

function* search(options: GenerateOptions): Task<FlightResult> {
  const impossible = impossibility(requirementsOf(options), factsOf(options));
  if (impossible) return failure([impossible], 0);

  const budget = new WorkBudget(options.budget ?? DEFAULT_FLIGHT_BUDGET);
  let best: (Scored<FlightCandidate> & { target: Target }) | undefined;
  let mostPlaced = 0;
  let mostArrows = MOST_ARROWS;
  for (let attempt = 0; !budget.isSpent && (best || attempt < MOST_FAILED_BUILDS); attempt++) {
    yield budget.progress('build');
    const random = new Random(options.seed ?? 0, attempt);
    const parameters = drawParameters(options, random, mostArrows);
    const { solved, motifCells } = yield* buildDraft(options, parameters, random, budget);
    const placed = solved.arrows.length;
    mostPlaced = Math.max(mostPlaced, placed);
    if (placed < fewestArrows(options, parameters, attempt)) continue;

    const target = targetOf(options, parameters, attempt);
    if (isOpenEnded(options)) {
      mostArrows = shrunk(placed);
      if (placed > FEWEST_TO_SHRINK && !(yield* isMeasurable(solved, target, budget))) continue;
    }
    const context = { ...parameters, random, motifCells };
    const patience = options.refine === false ? 0 : patienceFor(target, parameters);
    const found = yield* improve(solved, target, { context, patience }, budget);
    if (found && (!best || found.cost < best.cost)) best = { ...found, target };
    if (best?.cost === 0) break;
  }

  if (best) return yield* finalResult(best.state, best.target, budget);
  const message = budget.isSpent
    ? `the budget ran out with no more than ${mostPlaced} arrows placed`
    : `no more than ${mostPlaced} arrows could be given a way out`;
  return failure([{ gate: 'arrows', message, found: mostPlaced }], budget.used);
}

/** Whether a level is small enough for the solver to take every measure that the target needs. */
function* isMeasurable(draft: SolvedDraft, target: Target, budget: WorkBudget): Task<boolean> {
  const level = parseLevel(levelOf(draft));
  const analysis = yield* analyzeWithin(budget, MOST_POSITIONS_TO_REFINE, level, {});
  chargeAnalysis(budget, analysis);
  const { noIdleParts, width, searchEffort, solutions } = target.requirements;
  const needsEveryPosition = noIdleParts || width || searchEffort || solutions;
  return analysis.solvable === true && !(needsEveryPosition && analysis.overBudget);
}

function shrunk(arrows: number): number {
  return Math.max(FEWEST_TO_SHRINK, Math.floor(arrows * SHRINKAGE));
}

/** The fewest arrows worth refining. Where their number is open, it falls as attempts fail. */
function fewestArrows(
  options: GenerateOptions,
  { arrows }: FlightParameters,
  attempt: number,
): number {
  if (!isOpenEnded(options)) return arrows;
  return Math.max(1, Math.min(arrows, FEWEST_TO_SHRINK) - Math.floor(attempt / 3));
}

function requirementsOf({ chapter, grade, gates }: GenerateOptions): Requirements {
  return {
    ...(chapter === undefined ? FAIR_PLAY : CHAPTERS[chapter - 1].gates),
    ...(grade !== undefined && requirementsOfGrade(grade)),
    ...gates,
  };
}

function factsOf(options: GenerateOptions): RequestFacts {
  const { terrain, chapter, arrows, width, height } = options;
  const required = namedMechanics(options);
  const kept = mechanicsOfTerrain(terrain).filter((mechanic) =>
    keptMechanics(options).includes(mechanic),
  );
  // Past chapter 1, the seed always draws a mechanic that can make a move fatal.
  const isKnown = options.mechanics !== undefined || (chapter === 1 && !terrain);
  const floor = terrain
    ? terrain.join('').replaceAll(STONE, '').length
    : width && height && width * height;
  return { mechanics: isKnown ? [...required, ...kept] : undefined, required, arrows, floor };
}

/** A search that has stopped improving does better on a new board. A hard target earns more time. */
function patienceFor({ requirements, tidiness }: Target, { arrows }: FlightParameters): number {
  const perArrow =
    (requirements.reasonerWin ? 150 : 50) + 100 * (requirements.freshShare?.min ?? 0);
  return Math.round(arrows * perArrow * (tidiness === POLISHED ? 2 : 1));
}

function targetOf(options: GenerateOptions, parameters: FlightParameters, attempt: number): Target {
  const { mechanics, required, kept, cap } = parameters;
  const requirements = requirementsOf(options);
  // A tail is never idle, and the search for idle parts is what limits the size of a plain board.
  const noIdleParts = requirements.noIdleParts && mechanics.some((mechanic) => mechanic !== 'tail');
  return {
    requirements: { ...requirements, noIdleParts, mechanics: required },
    cap,
    isCapRequired: options.cap !== undefined,
    tidiness: tidinessFor(options, attempt),
    kept,
  };
}

/** Nobody asked for a tidy board, so it is only a preference, and some requests rule it out. */
function tidinessFor(options: GenerateOptions, attempt: number): TidinessLimits | undefined {
  const { polish, terrain, width, height, mechanics, arrows = 12 } = options;
  if (polish) return POLISHED;
  // A board looks full only if its size may follow the number of arrows.
  if (terrain || width || height || arrows < 6 || arrows > 16) return undefined;
  return attempt < (mechanics ? 6 : 30) ? TIDY : undefined;
}
