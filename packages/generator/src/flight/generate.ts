import { Effort } from '../effort';
import { type AsyncJob, runJob } from '../job';
import { Random } from '../random';
import type { Requirements } from '../requirements/requirements';
import { assemble } from './build/assemble';
import { CHAPTERS, FAIRNESS } from './chapters';
import { checkOptions } from './check-options';
import { STONE } from './draft/signs';
import { gatesOfGrade } from './grades';
import { impossibility, type Scope } from './impossible';
import { DEFAULT_BUDGET, type GenerateOptions, MOST_ARROWS } from './options';
import { type FlightResult, outcomeOf, refusal } from './outcome';
import { drawRecipe, isOpenEnded, type Recipe } from './recipe';
import { anneal, type Scored } from './refine/anneal';
import { type Aim, isWorkable } from './refine/judge';
import { type Look, POLISHED, TIDY } from './refine/layout';
import { keptMechanics, namedMechanics, presentIn } from './wishes';

/** When this many boards cannot hold the arrows, more of them will not either. */
const MOST_STALLS = 200;
/** Where the number of arrows is open, each attempt that fails is followed by a smaller one. */
const SHRINKAGE = 0.85;
const FEWEST_TO_SHRINK = 12;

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

function* search(options: GenerateOptions): AsyncJob<FlightResult> {
  const hopeless = impossibility(gatesOf(options), scopeOf(options));
  if (hopeless) return refusal([hopeless], 0);

  const effort = new Effort(options.budget ?? DEFAULT_BUDGET);
  let best: (Scored & { aim: Aim }) | undefined;
  let mostPlaced = 0;
  let room = MOST_ARROWS;
  for (let attempt = 0; !effort.isSpent && (best || attempt < MOST_STALLS); attempt++) {
    yield effort.progress('build');
    const random = new Random(options.seed ?? 0, attempt);
    const recipe = drawRecipe(options, random, room);
    const { plan, pinned } = yield* assemble(options, recipe, random, effort);
    const placed = plan.arrows.length;
    mostPlaced = Math.max(mostPlaced, placed);
    if (placed < fewestArrows(options, recipe, attempt)) continue;

    const aim = aimOf(options, recipe, attempt);
    if (
      isOpenEnded(options) &&
      placed > FEWEST_TO_SHRINK &&
      !(yield* isWorkable(plan, aim, effort))
    ) {
      room = shrunk(placed);
      continue;
    }
    const licence = { ...recipe, random, pinned };
    const patience = options.refine === false ? 0 : patienceFor(aim, recipe);
    const found = yield* anneal(plan, aim, licence, patience, effort);
    if (found && (!best || found.cost < best.cost)) best = { ...found, aim };
    if (best?.cost === 0) break;
    if (isOpenEnded(options)) room = shrunk(placed);
  }

  if (best) return yield* outcomeOf(best.plan, best.aim, effort);
  const message = effort.isSpent
    ? `the budget ran out with no more than ${mostPlaced} arrows placed`
    : `no more than ${mostPlaced} arrows could be given a way out`;
  return refusal([{ gate: 'arrows', message, found: mostPlaced }], effort.used);
}

function shrunk(arrows: number): number {
  return Math.max(FEWEST_TO_SHRINK, Math.floor(arrows * SHRINKAGE));
}

/** Where the number is open, the first few fills of a small room try for better than they got. */
function fewestArrows(options: GenerateOptions, { arrows }: Recipe, attempt: number): number {
  if (!isOpenEnded(options)) return arrows;
  return Math.max(1, Math.min(arrows, FEWEST_TO_SHRINK) - Math.floor(attempt / 3));
}

function gatesOf({ chapter, grade, gates }: GenerateOptions): Requirements {
  return {
    ...(chapter === undefined ? FAIRNESS : CHAPTERS[chapter - 1].gates),
    ...(grade !== undefined && gatesOfGrade(grade)),
    ...gates,
  };
}

function scopeOf(options: GenerateOptions): Scope {
  const { terrain, chapter, arrows, width, height } = options;
  const required = namedMechanics(options);
  const kept = presentIn(terrain).filter((mechanic) => keptMechanics(options).includes(mechanic));
  // Past chapter 1, the seed always draws a mechanic that can make a move fatal.
  const isKnown = options.mechanics !== undefined || (chapter === 1 && !terrain);
  const floor = terrain
    ? terrain.join('').replaceAll(STONE, '').length
    : width && height && width * height;
  return { mechanics: isKnown ? [...required, ...kept] : undefined, required, arrows, floor };
}

/** A search that has stopped improving does better on a new board. A high aim earns more time. */
function patienceFor({ gates, look }: Aim, { arrows }: Recipe): number {
  const perArrow = (gates.reasonerWin ? 150 : 50) + 100 * (gates.freshShare?.min ?? 0);
  return Math.round(arrows * perArrow * (look === POLISHED ? 2 : 1));
}

function aimOf(options: GenerateOptions, recipe: Recipe, attempt: number): Aim {
  const { mechanics, required, kept, cap } = recipe;
  const gates = gatesOf(options);
  // A tail is never idle, and the search for idle parts is what limits the size of a plain board.
  const noIdleParts = gates.noIdleParts && mechanics.some((mechanic) => mechanic !== 'tail');
  return {
    gates: { ...gates, noIdleParts, mechanics: required },
    cap,
    isCapFirm: options.cap !== undefined,
    look: lookFor(options, attempt),
    kept,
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
