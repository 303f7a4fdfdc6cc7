import type { FlightMeasures } from '@arrow-exodus/solver';
import type { Effort } from '../effort';
import type { AsyncJob } from '../job';
import { type Miss, missesOf, type RequirementName, unmeasured } from '../requirements/misses';
import { extrasFor } from '../requirements/requirements';
import { choicesAlong } from './draft/choices';
import { type Construction, constructionOf } from './draft/convert';
import type { Plan } from './draft/schedule';
import { removable } from './idle';
import { measured, searchedForTraps, THOROUGH } from './measure';
import type { Aim } from './refine/judge';
import { layoutFaults, POLISHED } from './refine/layout';

/** A level, a line that wins it, and its exact measures. */
export interface MeasuredLevel extends Construction {
  readonly analysis: FlightMeasures;
}

/** A level that passes every gate. */
export interface FlightSuccess extends MeasuredLevel {
  readonly ok: true;
  /** The budget that was used. */
  readonly work: number;
}

/** A request that was not met. */
export interface FlightFailure {
  readonly ok: false;
  /** The first gate that the nearest level misses. */
  readonly gate: RequirementName;
  /** Every miss, in English. */
  readonly message: string;
  readonly misses: readonly Miss[];
  /** The level that came closest, if any could be built and measured. */
  readonly nearest?: MeasuredLevel;
  /** The budget that was used. */
  readonly work: number;
}

/** What `generate` and `refine` return. */
export type FlightResult = FlightSuccess | FlightFailure;

export function refusal(misses: readonly Miss[], work: number): FlightFailure {
  const message = misses.map((miss) => miss.message).join('; ');
  return { ok: false, gate: misses[0].gate, message, misses, work };
}

/** Analyzes a search's result afresh. Nothing that the search believed about it is trusted. */
export function* outcomeOf(plan: Plan, aim: Aim, effort: Effort): AsyncJob<FlightResult> {
  const { level, witness } = constructionOf(plan);
  const work = effort.used;
  const analysis = yield* measured(level, extrasFor(aim.gates), THOROUGH, effort);
  if (!analysis.solvable) return refusal([unmeasured(analysis.verdict)], work);

  const idleParts = analysis.idleParts && removable(analysis.idleParts, aim.kept, aim.pinned);
  const trap = aim.gates.noTraps ? yield* searchedForTraps(level, effort) : undefined;
  const misses = missesOf(level, { ...analysis, idleParts, trap }, aim.gates);
  const widest = Math.max(...choicesAlong(plan).widths);
  if (aim.isCapFirm && widest > aim.cap) {
    const message = `a step of the witness has ${widest} legal moves, and the cap is ${aim.cap}`;
    misses.push({ gate: 'cap', message, found: widest, wanted: { max: aim.cap } });
  }
  if (aim.look === POLISHED && layoutFaults(plan, POLISHED) > 0) {
    misses.push({ gate: 'layout', message: 'the board looks bare or lopsided' });
  }
  if (misses.length === 0) return { ok: true, level, witness, analysis, work };
  return { ...refusal(misses, work), nearest: { level, witness, analysis } };
}
