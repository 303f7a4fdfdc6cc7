import { mechanicsOf } from '@arrow-exodus/core';
import { CHAPTERS, chapterOf, type FlightResult, type Requirements } from '@arrow-exodus/generator';
import type { FlightMeasures } from '@arrow-exodus/solver';
import type { RequestedOptions } from '../../draft/requested-options';
import { type Miss, type Outcome, type Refusal, refused } from './outcome';

/** The difficulty that is requested, in the generator's terms. */
export interface Target {
  /** The chapter whose size and mechanics to start from, if any. */
  readonly chapter?: number;
  readonly gates: Requirements;
  /** Where a level stands, and how far that is from the request. */
  place(measures: FlightMeasures): { readonly miss: Miss; readonly distance: number };
}

/** With fewer choices the answer is read out, and with more it is found by trial. */
const NARROW: Requirements = { width: { min: 2, max: 3.6 } };
/** Further than any grade is from another: on such a level a player has to guess. */
const UNGRADED = 10;

export function targetOf(requested: RequestedOptions): Target {
  const { aim, flightChapter: chapter, grade, reasonSize, mechanics } = requested;
  if (aim === 'freshShare') {
    return {
      chapter,
      gates: { ...CHAPTERS[chapter - 1].gates, mechanics },
      place(measures) {
        const found = chapterOf(measures);
        return { miss: { measure: 'chapter', found }, distance: Math.abs(found - chapter) };
      },
    };
  }
  if (aim === 'grade') {
    return {
      gates: { ...NARROW, mechanics, grade: { min: grade, max: grade } },
      place: ({ grade: found }) =>
        found === undefined
          ? { miss: { measure: 'ungraded' }, distance: UNGRADED }
          : { miss: { measure: 'grade', found }, distance: Math.abs(found - grade) },
    };
  }
  const max = requested.winPercent / 100;
  return {
    gates: { ...NARROW, mechanics, reasonerWin: { [reasonSize]: { max } } },
    place({ reasonerWin }) {
      const found = reasonerWin?.[reasonSize] ?? 1;
      return { miss: { measure: 'reasonerWin', found }, distance: Math.max(0, found - max) };
    },
  };
}

const madeIn = (result: FlightResult) => (result.ok ? result : result.nearest);

/** From 0 for a level of the difficulty and mechanics requested, whatever else it misses. */
export function distanceOf(result: FlightResult, target: Target): number {
  const made = madeIn(result);
  if (!made) return Number.POSITIVE_INFINITY;
  if (result.ok) return 0;
  const present = mechanicsOf(made.level);
  const absent = target.gates.mechanics?.filter((each) => !present.includes(each)) ?? [];
  return target.place(made.analysis).distance + absent.length;
}

export function outcomeOf(result: FlightResult, target: Target, otherwise: Refusal): Outcome {
  const made = madeIn(result);
  if (!made) return refused(otherwise);
  const { level } = made;
  if (result.ok) return { kind: 'level', level };
  const { miss, distance } = target.place(made.analysis);
  const measure = distanceOf(result, target) > 0 ? 'mechanics' : 'finish';
  return { kind: 'level', level, miss: distance > 0 ? miss : { measure } };
}
