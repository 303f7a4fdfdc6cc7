import {
  type CodecErrorCode,
  type CodecErrorDetails,
  decodeText,
  type LevelEntry,
  type PathOptions,
  readLevels,
} from '@arrow-exodus/codec';
import type { LevelJson, Problem, ProblemCode } from '@arrow-exodus/core';
import * as v from 'valibot';
import { fitsDesigner } from '../draft/draft';
import { isPng, levelIn } from '../draft/png-level';
import { sketchSchema } from '../draft/schema';

/** Why some input, or one line of it, gave no level. */
export interface ImportFault extends CodecErrorDetails {
  readonly code: CodecErrorCode | 'invalid-level' | 'too-large-to-draw' | 'bare-picture';
  /** The cause in English, as the codec or core gave it. */
  readonly message?: string;
  readonly problems?: readonly Problem[];
}

export interface Imported {
  /** The first few levels found. */
  readonly levels: readonly LevelJson[];
  readonly total: number;
  readonly faults: readonly ImportFault[];
  /** Fields that play ignores. Each may be a rule of another game. */
  readonly ignored: readonly string[];
  /** Whether lists of cells have heads that look to be at the wrong end, or the wrong way round. */
  readonly looksMisread: boolean;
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

function unfinishedLevel(text: string, { error }: LevelEntry): LevelJson | undefined {
  if (error?.code !== 'invalid-level') return undefined;
  if (!error.problems.every(({ code }) => DRAWABLE.includes(code))) return undefined;
  try {
    const json: unknown = JSON.parse(text.trim());
    return { ...v.parse(named, json), ...v.parse(sketchSchema, json) };
  } catch {
    return undefined;
  }
}

function textOf(input: string | Uint8Array): string | undefined {
  if (typeof input === 'string') return input;
  return isPng(input) ? levelIn(input) : decodeText(input);
}

const NOTHING: Imported = { levels: [], total: 0, faults: [], ignored: [], looksMisread: false };

/** The levels in pasted text or a file of any format. Never throws. Runs in the worker. */
export function readImport(input: string | Uint8Array, options: PathOptions = {}): Imported {
  const text = textOf(input);
  if (text === undefined) return { ...NOTHING, faults: [{ code: 'bare-picture' }] };
  const entries = readLevels(text, options);
  const unfinished = entries.length === 1 && unfinishedLevel(text, entries[0]);
  if (unfinished) return { ...NOTHING, levels: [unfinished], total: 1 };

  const levels: LevelJson[] = [];
  const faults: ImportFault[] = [];
  for (const { level, error, line } of entries) {
    if (level && fitsDesigner(level)) levels.push(level);
    else if (level) faults.push({ code: 'too-large-to-draw', line });
    // Chat round a pasted code is no fault. An error loses its fields on the way out of a worker.
    else if (error.code !== 'not-a-level') faults.push({ ...error, line, message: error.message });
  }
  if (levels.length + faults.length === 0) faults.push({ code: 'not-a-level' });
  return {
    levels: levels.slice(0, MOST_LEVELS),
    total: levels.length,
    faults: faults.slice(0, MOST_FAULTS),
    ignored: [...new Set(entries.flatMap(({ ignored = [] }) => ignored.map(({ field }) => field)))],
    looksMisread: entries.some(({ error }) => error?.code === 'contradicted-options'),
  };
}
