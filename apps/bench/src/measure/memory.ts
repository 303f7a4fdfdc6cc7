import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { FlightLevelJson } from '@arrow-exodus/core';

export interface ProbeRequest {
  readonly query: 'analyze' | 'solve' | 'baseline';
  readonly budget?: number;
  readonly levels: readonly FlightLevelJson[];
}

/** Resident memory, in bytes. */
export interface Footprint {
  /** The most that the whole process held, Node itself included. */
  readonly peak: number;
  /** How much of that came after the levels' JSON was loaded. */
  readonly added: number;
}

/** Asks a query of levels in a fresh process, where nothing measured earlier can hide or add memory. */
export function footprintOf(
  levels: ProbeRequest['levels'],
  query: ProbeRequest['query'] = 'analyze',
  budget?: number,
): Footprint {
  const probe = fileURLToPath(new URL('probe.js', import.meta.url));
  const input = JSON.stringify({ query, levels, budget } satisfies ProbeRequest);
  return JSON.parse(execFileSync(process.execPath, [probe], { input, encoding: 'utf8' }));
}
