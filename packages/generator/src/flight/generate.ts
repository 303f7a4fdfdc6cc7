import { type Job, runJob } from '../job';
import { Random } from '../random';
import { assemble } from './build/assemble';
import { CHAPTERS, FAIRNESS } from './chapters';
import { checkOptions } from './check-options';
import { DEFAULT_BUDGET, type GenerateOptions } from './options';
import { type FlightResult, outcomeOf, refusal } from './outcome';
import { drawRecipe, type Recipe } from './recipe';
import { anneal, type Scored } from './refine/anneal';
import type { Aim, Meter } from './refine/judge';
import { type Look, POLISHED, TIDY } from './refine/layout';

/** Placing an arrow takes about as long as judging this many candidates. */
const WORK_PER_ARROW = 2;
/** When this many boards cannot hold the arrows, more of them will not either. */
const MOST_STALLS = 200;

/**
 * Makes a flight level that is proved to pass every gate, or says which gate it could not pass.
 * The same options give the same result on every platform.
 *
 * Rejects with a `RangeError` whose `code` is `bad-option`, or a `LevelError` for bad terrain.
 */
export async function generate(options: GenerateOptions = {}): Promise<FlightResult> {
  checkOptions(options);
  return runJob(search(options), options);
}

function* search(options: GenerateOptions): Job<FlightResult> {
  const { seed = 0, budget = DEFAULT_BUDGET } = options;
  const keepTerrain = options.terrain !== undefined;
  const meter: Meter = { work: 0, budget };
  let best: (Scored & { aim: Aim }) | undefined;
  let mostPlaced = 0;

  for (let attempt = 0; meter.work < budget && (best || attempt < MOST_STALLS); attempt++) {
    yield { stage: 'build', spent: meter.work / budget };
    const random = new Random(seed, attempt);
    const recipe = drawRecipe(options, random);
    const { plan, pinned } = assemble(options, recipe, random);
    meter.work += WORK_PER_ARROW * recipe.arrows;
    mostPlaced = Math.max(mostPlaced, plan.pieces.length);
    if (plan.pieces.length < fewestArrows(options, recipe, attempt)) continue;

    const aim = aimOf(options, recipe, attempt);
    const licence = { ...recipe, random, keepTerrain, pinned };
    const patience = options.refine === false ? 0 : patienceFor(aim, recipe);
    const found = yield* anneal(plan, aim, licence, patience, meter);
    if (found && (!best || found.cost < best.cost)) best = { ...found, aim };
    if (best?.cost === 0) break;
  }

  const work = Math.min(meter.work, budget);
  if (best) return outcomeOf(best.plan, best.aim, keepTerrain, work);
  const message = `no more than ${mostPlaced} arrows could be given a way out`;
  return refusal([{ gate: 'arrows', message, found: mostPlaced }], work);
}

/** Unless a count was asked for, the caller's terrain takes as many arrows as turn out to fit. */
export function fewestArrows(options: GenerateOptions, recipe: Recipe, attempt: number): number {
  const isOpenEnded = options.terrain !== undefined && options.arrows === undefined;
  return Math.max(1, recipe.arrows - (isOpenEnded ? Math.floor(attempt / 3) : 0));
}

/** A search that has stopped improving does better on a new board. A high aim earns more time. */
function patienceFor({ gates, look }: Aim, { arrows }: Recipe): number {
  const perArrow = 50 + 300 * (gates.freshShare?.min ?? 0);
  return Math.round(arrows * perArrow * (look === POLISHED ? 2 : 1));
}

function aimOf(options: GenerateOptions, { required, cap }: Recipe, attempt: number): Aim {
  const { chapter, gates } = options;
  const preset = chapter === undefined ? FAIRNESS : CHAPTERS[chapter - 1].gates;
  const look = lookFor(options, attempt);
  return {
    gates: { ...preset, ...gates, mechanics: required },
    cap,
    isCapFirm: options.cap !== undefined,
    look,
  };
}

/** Nobody asked for a tidy board, so it is only a preference, and some requests rule it out. */
function lookFor(options: GenerateOptions, attempt: number): Look | undefined {
  const { polish, terrain, width, height, mechanics, arrows = 12 } = options;
  if (polish) return POLISHED;
  // A board looks full only if its size may follow the number of arrows.
  if (terrain || width || height || arrows < 6 || arrows > 16) return undefined;
  return attempt < (mechanics ? 6 : 30) ? TIDY : undefined;
}
