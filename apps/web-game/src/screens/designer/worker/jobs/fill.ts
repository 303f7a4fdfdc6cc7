import {
  type Cell,
  checkLevel,
  type FlightLevelJson,
  isMonotone,
  type Mechanic,
  TILES,
} from '@arrow-exodus/core';
import { CHAPTERS, type FlightResult, generate, refine } from '@arrow-exodus/generator';
import { FLOOR, STONE } from '../../draft/cells';
import { plainMechanicsOf } from '../../draft/requested-options';
import { addPieces } from './dial';
import { fillShape } from './fill-shape';
import { buildRound, type FixedParts, fixedPartsOf } from './fixed-parts';
import { type OnProgress, type Order, type Outcome, refusalFor, refused } from './outcome';
import { withOwnLabels } from './own-labels';
import { distanceOf, outcomeOf, type Target, targetOf } from './target';

/** In candidate levels, for each number of arrows. Some terrain can never be hard enough. */
const BUDGET = 15_000;
/**
 * A chapter's dozen arrows are lost on a large board, but each further one thins the traps out. So
 * these numbers are tried in turn, as far as the floor has room, until one is hard enough.
 */
const CROWDS = [36, 24, 16];
const FLOOR_PER_ARROW = { crowd: 7, usual: 3 };
const USUAL_ARROWS = 11;

const floorOf = ({ terrain }: FlightLevelJson) => terrain.join('').split(FLOOR).length - 1;

/** New arrows on a flight board's terrain, or more pieces among those on a dial. */
export async function fill(order: Order, onProgress: OnProgress): Promise<Outcome> {
  const { sketch } = order.draft;
  if (sketch.rules === 'dial') return addPieces(sketch, order, onProgress);
  try {
    return await fillTerrain(sketch, order, onProgress);
  } catch (error) {
    return refusalFor(error, { mechanics: 'clash', terrain: 'fill-size', level: 'bad-terrain' });
  }
}

async function fillTerrain(
  sketch: FlightLevelJson,
  order: Order,
  report: OnProgress,
): Promise<Outcome> {
  const { pins } = order.draft;
  const fixed = fixedPartsOf(sketch, pins);
  const plain = plainMechanicsOf(order.draft, order.requested);
  // A dense board is what such a game's levels are, and has no arrow of one cell to lack a direction.
  if (plain?.includes('tail') && !fixed && !sketch.terrain.join('').includes(STONE)) {
    const requested = { ...order.requested, traps: 0 };
    return fillShape({ ...order, requested, draft: { ...order.draft, shape: undefined } }, report);
  }
  // Only the first chapter needs no traps.
  const target = targetOf(
    plain ? { ...order.requested, aim: 'freshShare', flightChapter: 1 } : order.requested,
  );
  if (fixed && checkLevel(fixed.level).some(({ code }) => code !== 'no-arrows'))
    return refused('invalid');
  const floor = floorOf(sketch);
  const { terrain, variant } = sketch;
  const { chapter, gates } = target;
  // Left open, a chapter chooses the number, and takes fewer if they do not fit.
  const counts = [...CROWDS.filter((count) => count * FLOOR_PER_ARROW.crowd <= floor), undefined];

  let best: FlightResult | undefined;
  for (const [round, arrows] of counts.entries()) {
    const onProgress: OnProgress = (progress) =>
      report({ ...progress, spent: (round + progress.spent) / counts.length });
    const job = { seed: order.seed, budget: BUDGET, onProgress };
    const usual = Math.min(USUAL_ARROWS, Math.ceil(floor / FLOOR_PER_ARROW.usual));
    const capped = arrows || chapter ? gates : { ...gates, arrows: { max: Math.max(1, usual) } };
    const result = fixed
      ? await tuneRound(fixed, pins, arrows ?? usual, target, job, plain)
      : await generate({
          ...job,
          terrain,
          variant,
          chapter,
          gates: capped,
          arrows,
          mechanics: plain,
        });
    if (result && (!best || distanceOf(result, target) < distanceOf(best, target))) best = result;
    if (best && distanceOf(best, target) === 0) break;
  }
  const otherwise = fixed ? 'fixed-stuck' : 'no-way-out';
  const outcome = best ? outcomeOf(best, target, otherwise) : refused(otherwise);
  if (!fixed || outcome.kind !== 'level') return outcome;
  return { ...outcome, level: withOwnLabels(outcome.level as FlightLevelJson, fixed) };
}

/** Builds round the fixed parts, and then tunes all that is neither pinned nor terrain. */
async function tuneRound(
  fixed: FixedParts,
  pins: readonly Cell[],
  arrows: number,
  { chapter = 3, gates }: Target,
  job: { seed: string; budget: number; onProgress: OnProgress },
  plain?: readonly Mechanic[],
): Promise<FlightResult | undefined> {
  const ticked = gates.mechanics ?? [];
  // Tails fill a board better, but a cramped one may have no room for them.
  const start =
    buildRound(fixed, arrows, plain ?? (ticked[0] ? ticked : ['tail']), job.seed) ??
    buildRound(fixed, arrows, [], job.seed);
  if (!start) return undefined;
  const tiles = fixed.level.terrain.flatMap((row, y) =>
    [...row].flatMap((sign, x): Cell[] => (sign === FLOOR || sign === STONE ? [] : [[x, y]])),
  );
  const isTile = (mechanic: Mechanic) => TILES.some(({ kind }) => kind === mechanic);
  const taught = CHAPTERS.slice(0, chapter).flatMap(({ brings }) => brings);
  // The chapter's own kinds of arrow might clash with those that are ticked.
  const mechanics = ticked[0] ? [...ticked] : taught.filter((mechanic) => !isTile(mechanic));
  // With nothing else to lose by, it takes a spinner to make a trap.
  if (chapter > 1 && isMonotone(start)) mechanics.push('spinner');
  return refine(start, {
    ...job,
    gates,
    mechanics: plain ?? mechanics,
    pinned: [
      ...pins,
      ...tiles,
      ...[...fixed.pinned, ...(fixed.level.gates ?? [])].map(({ at }) => at),
    ],
  });
}
