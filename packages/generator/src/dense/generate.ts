import type { FlightLevel } from '@arrow-exodus/core';
import { analyze, type FlightMeasures } from '@arrow-exodus/solver';
import { runJob } from '../job';
import { type DenseOptions, readRequest } from './options';
import { searchBoards } from './search';
import { toLevel } from './to-level';

/** A dense board, and the proof that it can be cleared. */
export interface DenseLevel {
  readonly level: FlightLevel;
  /** A winning line, wave by wave. */
  readonly witness: number[];
  /** The solver's measures. `width` and `solutions` are there only on small boards. */
  readonly analysis: FlightMeasures;
  /** The share of cells that arrows cover. */
  readonly fill: number;
}

/** What `generateDense` made, or what it could not reach and how near it came. */
export type DenseResult =
  | ({ readonly ok: true } & DenseLevel)
  | {
      readonly ok: false;
      readonly gate: 'fill' | 'waves';
      /** What was asked for and what was reached, in English. */
      readonly message: string;
      readonly nearest: DenseLevel;
    };

/** Waves take no search. This only bounds the counting of `width` and `solutions`. */
const POSITIONS_TO_COUNT = 20_000;

/**
 * Makes an ordinary arrow puzzle: an open board packed with long arrows, which no move can lose.
 * No route crosses its own tail. The same options give the same level on every platform.
 *
 * @throws {RangeError} with the code `bad-option`, for an option that is out of range.
 * @example
 * const result = await generateDense({ width: 30, height: 40, fill: 0.95, waves: 25, seed: 1 });
 */
export async function generateDense(options: DenseOptions): Promise<DenseResult> {
  const request = readRequest(options);
  const board = await runJob(searchBoards(request, options.seed ?? 0), options);
  const { level, witness } = toLevel(board);
  const analysis = analyze(level, { budget: POSITIONS_TO_COUNT });
  if (!analysis.solvable) throw new Error(`a dense board came out ${analysis.verdict}: a bug`);
  const made = { level, witness, analysis, fill: board.covered / (board.width * board.height) };

  if (request.waves !== undefined && analysis.waves !== request.waves) {
    const message = `the nearest board has ${analysis.waves} waves, not ${request.waves}; a larger board holds more`;
    return { ok: false, gate: 'waves', message, nearest: made };
  }
  if (board.covered < request.cells) {
    const message = `the nearest board covers ${board.covered} cells, not ${request.cells}; more waves or longer arrows cover more`;
    return { ok: false, gate: 'fill', message, nearest: made };
  }
  return { ok: true, ...made };
}
