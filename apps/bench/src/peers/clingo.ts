import { spawnSync } from 'node:child_process';
import type { FlightLevel } from '@arrow-exodus/core';
import { clingoProgram } from './clingo-program';

const MOST_SECONDS = 20;

interface Report {
  readonly Result: 'SATISFIABLE' | 'UNSATISFIABLE' | 'UNKNOWN';
  readonly Time: { readonly Total: number };
}

/** The version line of the `clingo` on the path, if there is one. */
export function clingoVersion(): string | undefined {
  return spawnSync('clingo', ['--version'], { encoding: 'utf8' }).stdout?.split('\n')[0];
}

/** Its verdict, and its time by its own clock, which leaves out starting it and writing its input. */
export function askClingo(level: FlightLevel) {
  const { stdout } = spawnSync('clingo', ['--outf=2', `--time-limit=${MOST_SECONDS}`], {
    input: clingoProgram(level),
    encoding: 'utf8',
  });
  const { Result, Time }: Report = JSON.parse(stdout);
  return {
    solvable: Result === 'UNKNOWN' ? undefined : Result === 'SATISFIABLE',
    milliseconds: 1000 * Time.Total,
  };
}
