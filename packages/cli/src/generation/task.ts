import type { LevelJson } from '@arrow-exodus/core';
import { generate, generateDense, generateDial } from '@arrow-exodus/generator';
import type { DialMeasures, FlightMeasures } from '@arrow-exodus/solver';
import type { Request } from './request';

/** One level of a batch. It depends on nothing else, so any thread or shard can make it. */
export interface Task {
  readonly request: Request;
  readonly seed: string;
  /** The level's place in the whole batch, from 1. */
  readonly number: number;
  readonly attempts: number;
}

/** A level with what the solver found. */
export interface Made {
  readonly level: LevelJson;
  readonly analysis: FlightMeasures | DialMeasures;
}

/** The generator's result, with the seed that gives it from the library too. */
export type Outcome = { readonly number: number; readonly seed: string } & (
  | (Made & { readonly ok: true })
  | { readonly ok: false; readonly gate: string; readonly message: string; readonly nearest?: Made }
);

/** Tries fresh seeds until one meets the request. The request itself is never eased. */
export async function runTask({ request, seed, number, attempts }: Task): Promise<Outcome> {
  for (let attempt = 1; ; attempt++) {
    // The first level is the one that the library makes from the same seed.
    const derived = number === 1 && attempt === 1 ? seed : `${seed}/${number}/${attempt}`;
    const result = await generateOne(request, derived);
    if (result.ok || attempt === attempts) return { ...result, number, seed: derived };
  }
}

function generateOne({ kind, options }: Request, seed: string) {
  if (kind === 'dial') return generateDial({ ...options, seed });
  return kind === 'dense' ? generateDense({ ...options, seed }) : generate({ ...options, seed });
}
