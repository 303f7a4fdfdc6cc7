import {
  type DialState,
  type FlightState,
  isMonotone,
  type Level,
  type State,
} from '@arrow-exodus/core';
import type { Region } from '@arrow-exodus/solver';
import { solver } from '../services/workers/solver';
import { flightNote, type Note, type Rung } from './note';
import type { Snapshot } from './session';

/** One rung's answer in a position. Never throws. */
export async function askSolver(
  level: Level,
  { state, moves }: Snapshot,
  rung: Rung,
): Promise<Note> {
  try {
    if (level.rules === 'flight') {
      return await flightNote(solver.run((api) => api.flightHint(level, moves as number[], rung)));
    }
    const hint = await solver.run((api) => api.dialHint(level, state as DialState, rung));
    return { kind: 'dial-hint', hint };
  } catch {
    return { kind: 'failed' };
  }
}

/** Which three questions a level offers. Where no move can lose, there is no trap to ask for. */
export function ladderOf(level: Level): 'flight' | 'calm' | 'dial' {
  if (level.rules === 'dial') return 'dial';
  return isMonotone(level) ? 'calm' : 'flight';
}

/** A frame round every arrow that is left tells nothing. */
function narrows(region: Region | undefined, { arrows }: FlightState): boolean {
  if (!region) return false;
  const { x, y, width, height } = region;
  const heads = arrows.flatMap((pose) => (pose ? [pose.at] : []));
  return heads.some(([a, b]) => a < x || a >= x + width || b < y || b >= y + height);
}

/** The rung whose price an answer is worth: less than was asked for if it tells less, or none. */
export function worthOf(note: Note, asked: Rung, level: Level, state: State): Rung | undefined {
  if (note.kind !== 'flight-hint' && note.kind !== 'dial-hint') return undefined;
  const { hint } = note;
  switch (hint.kind) {
    case 'out-of-budget':
    case 'unsolvable':
    case 'no-turn':
    case 'won':
      return undefined;
    case 'no-trap':
      return ladderOf(level) === 'calm' && narrows(hint.region, state as FlightState)
        ? asked
        : undefined;
    case 'lost':
      return 1;
    default:
      return asked;
  }
}
