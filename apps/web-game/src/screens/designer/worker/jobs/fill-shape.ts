import {
  type DenseResult,
  decoysBand,
  generateDense,
  type Mask,
  maskFromPixels,
  type Pixels,
} from '@arrow-exodus/generator';
import type { FlightMeasures } from '@arrow-exodus/solver';
import {
  type Miss,
  type OnProgress,
  type Order,
  type Outcome,
  refusalFor,
  refused,
} from './outcome';

function missOf(result: DenseResult<FlightMeasures | undefined> & { ok: false }): Miss {
  const { gate, nearest } = result;
  const decoys = nearest.estimate?.decoys.mean;
  if (gate === 'decoys' && decoys !== undefined) return { measure: gate, found: decoys };
  if (gate === 'traps') return { measure: gate, found: nearest.traps.length };
  if (gate === 'fill') return { measure: gate, found: nearest.fill };
  return { measure: gate === 'mechanics' ? gate : 'other' };
}

/** Packs the draft's shape with long arrows or, if it has none, the whole board. */
export async function fillShape(
  { draft, requested, seed }: Order,
  onProgress: OnProgress,
): Promise<Outcome> {
  const { sketch, shape, pins } = draft;
  if (sketch.rules === 'dial') return refused('invalid');
  if (pins.length > 0) return refused('pinned');
  const { decoys, style, traps, mechanics } = requested;
  try {
    const result = await generateDense({
      mask: shape ?? sketch.terrain.map((row) => '#'.repeat(row.length)),
      gates: { decoys: decoysBand(decoys) },
      // Unnamed, the mixed style gives up some of its pattern where the decoys need that.
      style: style === 'mixed' ? undefined : style,
      mechanics: traps > 0 && mechanics.length === 0 ? ['wall'] : mechanics,
      traps,
      variant: sketch.variant,
      seed,
      onProgress,
    });
    if (result.ok) return { kind: 'level', level: result.level };
    return { kind: 'level', level: result.nearest.level, miss: missOf(result) };
  } catch (error) {
    return refusalFor(error, { mechanics: 'clash', traps: 'bad-traps', mask: 'thin-shape' });
  }
}

/**
 * A picture's shape and colours, at most `size` cells a side, or the backgrounds to choose from if
 * it is unclear which is meant. Nothing if no shape shows in it.
 */
export function trace(
  pixels: Pixels,
  size: number,
  background?: string,
): Mask | { choices: string[] } | undefined {
  try {
    return maskFromPixels(pixels, { width: size, height: size, background });
  } catch (error) {
    const { code, choices } = error as { code?: string; choices?: string[] };
    if (code === 'bad-option') return choices && { choices };
    throw error;
  }
}
