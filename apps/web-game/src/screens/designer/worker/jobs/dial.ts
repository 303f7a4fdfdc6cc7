import type { DialLevelJson } from '@arrow-exodus/core';
import {
  type DialRequirement,
  type DialResult,
  fillDial,
  generateDial,
} from '@arrow-exodus/generator';
import {
  type OnProgress,
  type Order,
  type Outcome,
  type Refusal,
  refusalFor,
  refused,
} from './outcome';

/** Faults in the pieces that are drawn, which no added piece can mend. */
const HOPELESS: Partial<Record<DialRequirement, Refusal>> = {
  solvable: 'unsolvable',
  blindStates: 'blind',
};

function outcomeOf(result: DialResult, otherwise: Refusal): Outcome {
  if (result.ok) return { kind: 'level', level: result.level };
  if (!result.nearest) return refused(otherwise);
  return { kind: 'level', level: result.nearest.level, miss: { measure: 'other' } };
}

export async function inventDial(
  { requested, seed }: Order,
  onProgress: OnProgress,
): Promise<Outcome> {
  return outcomeOf(
    await generateDial({ chapter: requested.dialChapter, seed, onProgress }),
    'no-level',
  );
}

/** More pieces among those that are drawn. */
export async function addPieces(
  sketch: DialLevelJson,
  { requested, seed }: Order,
  onProgress: OnProgress,
): Promise<Outcome> {
  try {
    const result = await fillDial(sketch, { chapter: requested.dialChapter, seed, onProgress });
    return outcomeOf(result, (!result.ok && HOPELESS[result.gate]) || 'no-room');
  } catch (error) {
    return refusalFor(error, { other: 'dial-size', level: 'invalid' });
  }
}
