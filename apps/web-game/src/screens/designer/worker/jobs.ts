import { type Cell, checkLevel, type Level, type Mechanic } from '@arrow-exodus/core';
import {
  buildBackwards,
  type DialGate,
  type DialResult,
  type DialSuggestion,
  type FlightEdit,
  type FlightResult,
  fillDial,
  generate,
  generateDial,
  makeDialHarder,
  makeHarder,
  type Progress,
} from '@arrow-exodus/generator';
import { analyze } from '@arrow-exodus/solver';
import type { Rules } from '../../../services/levels/campaigns';
import { throttled } from '../../../services/workers/throttle';
import type { Draft, Sketch } from '../draft/draft';

// These run in the worker.

interface Wish {
  readonly chapter: number;
  readonly seed: string;
}

type Refusal =
  | 'invalid'
  | 'unsolvable'
  | 'too-large'
  | 'bad-terrain'
  | 'fill-size'
  | 'dial-size'
  | 'no-way-out'
  | 'no-room'
  | 'blind'
  | 'none-harder'
  | 'no-level';

/** One way to make a level harder. */
export interface Offer {
  readonly level: Level;
  readonly edits: readonly {
    readonly kind: FlightEdit['kind'] | DialSuggestion['kind'];
    readonly cells: readonly Cell[];
  }[];
  readonly gain:
    | { readonly freshShare: number; readonly tightShare: number; readonly safety: number }
    | DialSuggestion['gain'];
}

export type Outcome =
  /** A level that is not `asWished` is solvable, and the nearest that was found. */
  | { readonly kind: 'level'; readonly level: Level; readonly asWished: boolean }
  | { readonly kind: 'offers'; readonly offers: readonly Offer[] }
  | { readonly kind: 'refused'; readonly why: Refusal };

type OnProgress = (progress: Progress) => void;

/** In candidate levels. Some terrain can never reach a chapter, and a person is waiting. */
const FILL_BUDGET = 20_000;
/** Beyond this much floor, a chapter's dozen arrows would be lost on the board. */
const MOST_FLOOR_TO_REFINE = 120;
const ARROWS_PER_CELL = 0.25;
const MOST_ARROWS = 100;
const MEASURING_BUDGET = 200_000;

/** Faults in the pieces that are drawn, which no added piece can mend. */
const HOPELESS_DIALS: Partial<Record<DialGate, Refusal>> = {
  solvable: 'unsolvable',
  blindStates: 'blind',
};

const refused = (why: Refusal): Outcome => ({ kind: 'refused', why });

function outcomeOf(result: FlightResult | DialResult, otherwise: Refusal): Outcome {
  const level = result.ok ? result.level : result.nearest?.level;
  return level ? { kind: 'level', level, asWished: result.ok } : refused(otherwise);
}

export async function invent(rules: Rules, wish: Wish, report: OnProgress): Promise<Outcome> {
  const options = { ...wish, onProgress: throttled(report) };
  return outcomeOf(
    await (rules === 'dial' ? generateDial(options) : generate(options)),
    'no-level',
  );
}

/** New arrows on a flight board's terrain, or more pieces among those on a dial. */
export async function fill(sketch: Sketch, wish: Wish, report: OnProgress): Promise<Outcome> {
  const options = { ...wish, onProgress: throttled(report) };
  try {
    if (sketch.rules === 'dial') {
      const result = await fillDial(sketch, options);
      return outcomeOf(result, (!result.ok && HOPELESS_DIALS[result.gate]) || 'no-room');
    }
    const { terrain } = sketch;
    const floor = terrain.join('').split('.').length - 1;
    if (floor > MOST_FLOOR_TO_REFINE) return fillRoomy(terrain, floor, wish, options.onProgress);
    return outcomeOf(await generate({ ...options, terrain, budget: FILL_BUDGET }), 'no-way-out');
  } catch (error) {
    const { code } = error as { code?: string };
    if (code === 'bad-option') return refused(sketch.rules === 'dial' ? 'dial-size' : 'fill-size');
    if (code === 'invalid-level')
      return refused(sketch.rules === 'dial' ? 'invalid' : 'bad-terrain');
    throw error;
  }
}

/** Too many arrows for the solver to tune, so they are only built backwards: as many as fit. */
function fillRoomy(
  terrain: readonly string[],
  floor: number,
  { seed, chapter }: Wish,
  onProgress: OnProgress,
): Outcome {
  const mechanics: Mechanic[] = chapter < 3 ? ['tail'] : ['tail', 'spinner'];
  const most = Math.min(MOST_ARROWS, Math.ceil(floor * ARROWS_PER_CELL));
  for (let arrows = most; arrows > 0; arrows = Math.floor(arrows * 0.75)) {
    onProgress({ stage: 'build', spent: 1 - arrows / most });
    const built = buildBackwards(terrain, {
      seed,
      arrows,
      mechanics,
      cap: Number.POSITIVE_INFINITY,
    });
    if (built) return { kind: 'level', level: built.level, asWished: false };
  }
  return refused('no-way-out');
}

export async function harden(
  { sketch, pins }: Draft,
  seed: string,
  report: OnProgress,
): Promise<Outcome> {
  if (checkLevel(sketch).length > 0) return refused('invalid');
  const options = { seed, pinned: pins, onProgress: throttled(report) };
  const offered = (offers: Offer[]): Outcome =>
    offers.length > 0 ? { kind: 'offers', offers } : refused('none-harder');

  if (sketch.rules !== 'dial') {
    const harder = await makeHarder(sketch, options);
    if (!harder.ok) return refused(harder.gate === 'solvable' ? 'unsolvable' : 'too-large');
    return offered(harder.suggestions.map(({ level, edits, gain }) => ({ level, edits, gain })));
  }
  const { verdict } = analyze(sketch, { budget: MEASURING_BUDGET });
  if (verdict !== 'solvable') return refused(verdict === 'unsolvable' ? verdict : 'too-large');
  try {
    const suggestions = await makeDialHarder(sketch, options);
    return offered(
      suggestions.map(({ level, kind, cells, gain }) => ({
        level,
        edits: [{ kind, cells }],
        gain,
      })),
    );
  } catch (error) {
    if ((error as { code?: string }).code === 'bad-option') return refused('dial-size');
    throw error;
  }
}
