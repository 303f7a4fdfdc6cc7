import { DIRECTIONS } from '@arrow-exodus/core';
import * as v from 'valibot';
import { type Draft, LONGEST_RADIUS, LONGEST_SIDE, type Sketch } from './draft';

// These describe what the designer can draw. Whether it is a valid level is for core to say.

const whole = (least: number, most = Number.MAX_VALUE) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const coordinate = whole(-LONGEST_SIDE, LONGEST_SIDE);
const cell = v.strictTuple([coordinate, coordinate]);
const meta = v.optional(v.unknown());

const terrain = v.pipe(
  v.array(v.pipe(v.string(), v.regex(/^[.#%o/\\NESW1-9]+$/), v.maxLength(LONGEST_SIDE))),
  v.minLength(1),
  v.maxLength(LONGEST_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length)),
);

const arrow = v.object({
  at: cell,
  dir: v.picklist(DIRECTIONS),
  spin: v.optional(v.boolean()),
  steps: v.optional(whole(1)),
  tail: v.optional(v.array(cell)),
  twin: v.optional(v.pipe(v.string(), v.nonEmpty())),
  lock: v.optional(whole(0)),
  meta,
});

const piece = v.object({ cells: v.pipe(v.array(cell), v.minLength(1)), dir: whole(0, 5), meta });

export const sketchSchema: v.GenericSchema<unknown, Sketch> = v.union([
  v.object({
    rules: v.optional(v.literal('flight'), 'flight'),
    terrain,
    arrows: v.array(arrow),
    meta,
  }),
  v.object({
    rules: v.literal('dial'),
    radius: whole(0, LONGEST_RADIUS),
    pieces: v.array(piece),
    meta,
  }),
]);

const draftFields = { id: v.string(), name: v.string(), pins: v.array(cell) };

/** Version 1 of the designer's storage called the sketch `board`. */
const firstDraftSchema = v.pipe(
  v.object({ ...draftFields, board: sketchSchema }),
  v.transform(({ board, ...draft }) => ({ ...draft, sketch: board })),
);

export const draftSchema: v.GenericSchema<unknown, Draft> = v.union([
  v.object({ ...draftFields, sketch: sketchSchema }),
  firstDraftSchema,
]);
