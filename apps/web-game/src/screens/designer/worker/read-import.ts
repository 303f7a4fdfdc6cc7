import { decodeText, type LevelEntry, readLevels } from '@arrow-exodus/codec';
import type { LevelJson, ProblemCode } from '@arrow-exodus/core';
import * as v from 'valibot';
import { fitsDesigner } from '../draft/draft';
import { sketchSchema } from '../draft/schema';

/** Why some input, or one line of it, gave no level. */
export interface ImportFault {
  readonly code: string;
  readonly line?: number;
  /** The cause in English, as the codec or core gave it. */
  readonly detail?: string;
}

export interface Imported {
  /** The first few levels found. */
  readonly levels: readonly LevelJson[];
  readonly total: number;
  readonly faults: readonly ImportFault[];
}

const MOST_LEVELS = 200;
const MOST_FAULTS = 5;

/** What can be wrong with a draft that was exported half done. The health check shows these. */
const DRAWABLE: readonly ProblemCode[] = [
  'no-arrows',
  'no-pieces',
  'lone-portal',
  'crowded-portal',
  'lone-twin',
  'crowded-twin',
  'endless-stepper',
  'endless-slider',
  'keyless-gate',
  'forbidden-mix',
];

const named = v.object({ name: v.optional(v.string()) });

function unfinishedLevel(input: string | Uint8Array, { error }: LevelEntry): LevelJson | undefined {
  if (error?.code !== 'invalid-level') return undefined;
  if (!error.problems.every(({ code }) => DRAWABLE.includes(code))) return undefined;
  try {
    const json: unknown = JSON.parse(
      (typeof input === 'string' ? input : decodeText(input)).trim(),
    );
    return { ...v.parse(named, json), ...v.parse(sketchSchema, json) };
  } catch {
    return undefined;
  }
}

/** The levels in pasted text or a file of any format. Never throws. Runs in the worker. */
export function readImport(input: string | Uint8Array): Imported {
  const entries = readLevels(input);
  const unfinished = entries.length === 1 && unfinishedLevel(input, entries[0]);
  if (unfinished) return { levels: [unfinished], total: 1, faults: [] };

  const levels: LevelJson[] = [];
  const faults: ImportFault[] = [];
  for (const { level, error, line } of entries) {
    if (level && fitsDesigner(level)) levels.push(level);
    else if (level) faults.push({ code: 'too-large-to-draw', line });
    // Chat round a pasted code is no fault.
    else if (error.code !== 'not-a-level')
      faults.push({ code: error.code, line, detail: error.message });
  }
  if (levels.length + faults.length === 0) faults.push({ code: 'not-a-level' });
  return {
    levels: levels.slice(0, MOST_LEVELS),
    total: levels.length,
    faults: faults.slice(0, MOST_FAULTS),
  };
}
