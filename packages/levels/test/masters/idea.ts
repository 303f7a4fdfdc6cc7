import type { FlightLevelJson, Mechanic } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';

/** The same board with its tiles lasting, its gates or shutters gone, or its sliders plain. */
function without(level: FlightLevelJson, idea: readonly Mechanic[]): FlightLevelJson {
  const has = (mechanic: Mechanic) => !idea.includes(mechanic);
  return {
    ...level,
    arrows: level.arrows.map((arrow) => (has('slider') ? arrow : { ...arrow, slide: false })),
    gates: level.gates?.filter(({ shuts }) => has(shuts ? 'shutter' : 'gate')),
    oneUse: has('one-use') ? level.oneUse : [],
  };
}

/**
 * Whether a level is about some mechanics, and not merely decorated with them: without them it
 * cannot be won, or reasoner 2 wins at least twice as often as any Masters level allows.
 */
export function restsOn(level: FlightLevelJson, idea: readonly Mechanic[]): boolean {
  const bare = analyze(without(level, idea), { reasoner: true });
  return bare.solvable ? (bare.reasonerWin?.[2] ?? 0) >= 0.1 : bare.verdict === 'unsolvable';
}
