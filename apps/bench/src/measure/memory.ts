import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { FlightLevelJson } from '@arrow-exodus/core';

export interface ProbeRequest {
  readonly solver: 'tuned' | 'baseline';
  readonly levels: readonly FlightLevelJson[];
}

/** Resident memory, in bytes. */
export interface Footprint {
  /** The most that the whole process held, Node itself included. */
  readonly peak: number;
  /** How much of that came after the levels' JSON was loaded. */
  readonly added: number;
}

/** Analyzes levels in a fresh process, where nothing measured earlier can hide or add memory. */
export function footprintOf(
  levels: ProbeRequest['levels'],
  solver: ProbeRequest['solver'] = 'tuned',
): Footprint {
  const probe = fileURLToPath(new URL('probe.js', import.meta.url));
  const input = JSON.stringify({ solver, levels } satisfies ProbeRequest);
  return JSON.parse(execFileSync(process.execPath, [probe], { input, encoding: 'utf8' }));
}
