import { MECHANICS, type Mechanic, mechanicsOf } from '@arrow-exodus/core';
import { STYLES } from '@arrow-exodus/generator/lite';
import * as v from 'valibot';
import { CAMPAIGNS } from '../../../services/levels/by-rules';
import type { Draft } from './draft';

/** The least and the most of each number that can be requested. */
export const RANGES = {
  flightChapter: [1, CAMPAIGNS.flight.length],
  dialChapter: [1, CAMPAIGNS.dial.length],
  grade: [1, 5],
  reasonSize: [0, 4],
  winPercent: [5, 75],
  decoys: [0, 40],
  traps: [0, 5],
  pictureSize: [8, 60],
} as const;

const AIMS = ['freshShare', 'grade', 'reasonerWin'] as const;

const within = ([least, most]: readonly [number, number], usual: number) =>
  v.fallback(v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most)), usual);

/** The Generate tab's settings. One that cannot be read takes its default, which loses no work. */
export const requestedOptionsSchema = v.object({
  aim: v.fallback(v.picklist(AIMS), 'freshShare'),
  flightChapter: within(RANGES.flightChapter, 3),
  dialChapter: within(RANGES.dialChapter, 2),
  grade: within(RANGES.grade, 3),
  /** The player who sees reasons of this size should win at most `winPercent` games in 100. */
  reasonSize: within(RANGES.reasonSize, 2),
  winPercent: within(RANGES.winPercent, 25),
  /** What a level must have. The generator may add more. */
  mechanics: v.fallback(v.array(v.picklist(MECHANICS)), []),
  decoys: within(RANGES.decoys, 7),
  style: v.fallback(v.picklist(STYLES), 'mixed'),
  traps: within(RANGES.traps, 0),
  pictureSize: within(RANGES.pictureSize, 24),
});

export type RequestedOptions = v.InferOutput<typeof requestedOptionsSchema>;

export const DEFAULT_REQUESTED_OPTIONS: RequestedOptions = v.parse(requestedOptionsSchema, {});

/**
 * The mechanics that jobs keep to, if the draft's file holds only plain arrows. Once the maker has
 * ticked or laid anything else, the draft cannot be saved back in any case.
 */
export function plainMechanicsOf(
  { origin, sketch }: Draft,
  { mechanics: ticked }: RequestedOptions,
): readonly Mechanic[] | undefined {
  const held = origin?.mechanics;
  if (!held || held.length === MECHANICS.length || sketch.rules === 'dial') return undefined;
  const wanted = [...ticked, ...mechanicsOf({ ...sketch, arrows: [] })];
  return wanted.every((each) => held.includes(each)) ? held : undefined;
}
