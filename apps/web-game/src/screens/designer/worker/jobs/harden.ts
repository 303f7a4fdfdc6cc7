import { type FlightLevelJson, isMonotone, mechanicsOf } from '@arrow-exodus/core';
import { type FlightSuggestion, type HarderOptions, makeHarder } from '@arrow-exodus/generator';
import { plainMechanicsOf, type RequestedOptions } from '../../draft/requested-options';
import {
  type Offer,
  type OnProgress,
  type Order,
  type Outcome,
  refusalFor,
  refused,
} from './outcome';

function optionsFor(
  sketch: FlightLevelJson,
  { aim, reasonSize, mechanics }: RequestedOptions,
  isPlain: boolean,
): HarderOptions {
  return {
    aim,
    reasonSize,
    ...((mechanics[0] || isPlain) && { mechanics: [...mechanicsOf(sketch), ...mechanics] }),
  };
}

function gainOf(
  gain: FlightSuggestion['gain'],
  { aim, reasonSize }: RequestedOptions,
): Offer['gain'] {
  const { freshShare, tightShare, safety, grade, reasonerWin } = gain;
  if (aim === 'freshShare') return { freshShare, tightShare, safety };
  return { [aim]: aim === 'grade' ? grade : reasonerWin?.[reasonSize], freshShare };
}

/** A few small edits that each make the draft harder. */
export async function harden(
  { draft, requested, seed }: Order,
  onProgress: OnProgress,
): Promise<Outcome> {
  const { sketch, pins } = draft;
  const options = { seed, pinned: pins, onProgress };
  const isPlain = plainMechanicsOf(draft, requested) !== undefined;
  try {
    // Every aim is a measure of traps, and plain arrows make none.
    if (isPlain && isMonotone(sketch as FlightLevelJson)) return refused('plain-file');
    const harder = await (sketch.rules === 'dial'
      ? makeHarder(sketch, options)
      : makeHarder(sketch, { ...options, ...optionsFor(sketch, requested, isPlain) }));
    if (!harder.ok) return refused(harder.gate === 'solvable' ? 'unsolvable' : 'too-large');
    const offers = harder.suggestions.map(({ level, edits, gain }) => ({
      level,
      edits,
      gain: 'minTurns' in gain ? gain : gainOf(gain, requested),
    }));
    return offers.length > 0 ? { kind: 'offers', offers } : refused('none-harder');
  } catch (error) {
    return refusalFor(error, {
      level: 'invalid',
      ...(sketch.rules === 'dial' && { other: 'dial-size' }),
    });
  }
}
