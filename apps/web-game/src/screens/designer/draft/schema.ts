import { DIRECTIONS, MECHANICS, tileOf, VARIANTS } from '@arrow-exodus/core';
import * as v from 'valibot';
import { type Draft, LONGEST_RADIUS, LONGEST_SIDE, type Sketch } from './draft';

// These describe what the designer can draw. Whether it is a valid level is for core to say.

const whole = (least: number, most = Number.MAX_VALUE) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

const coordinate = whole(-LONGEST_SIDE, LONGEST_SIDE);
const cell = v.strictTuple([coordinate, coordinate]);
const label = v.pipe(v.string(), v.nonEmpty());
const flag = v.optional(v.boolean());
const meta = v.optional(v.unknown());

const own = {
  meta,
  unknownFields: v.optional(
    v.array(v.object({ field: v.string(), path: v.string(), needsFormat2: v.boolean() })),
  ),
};

const terrain = v.pipe(
  v.array(v.pipe(v.string(), v.nonEmpty(), v.maxLength(LONGEST_SIDE))),
  v.minLength(1),
  v.maxLength(LONGEST_SIDE),
  v.check((rows) => rows.every((row) => row.length === rows[0].length && [...row].every(tileOf))),
);

const arrow = v.object({
  at: cell,
  dir: v.picklist(DIRECTIONS),
  spin: flag,
  steps: v.optional(whole(1)),
  tail: v.optional(v.array(cell)),
  twin: v.optional(label),
  lock: v.optional(whole(0)),
  meta,
});

const piece = v.object({ cells: v.pipe(v.array(cell), v.minLength(1)), dir: whole(0, 5), meta });

const flight = { rules: v.optional(v.literal('flight'), 'flight'), terrain, ...own };

export const sketchSchema: v.GenericSchema<unknown, Sketch> = v.union([
  v.object({
    ...flight,
    format: v.literal(2),
    arrows: v.array(v.object({ ...arrow.entries, key: v.optional(label), slide: flag })),
    oneUse: v.optional(v.array(cell)),
    gates: v.optional(v.array(v.object({ at: cell, key: label, shuts: flag }))),
    variant: v.optional(v.object(v.entriesFromList(VARIANTS, flag))),
  }),
  v.object({ ...flight, format: v.optional(v.literal(1)), arrows: v.array(arrow) }),
  v.object({
    rules: v.literal('dial'),
    radius: whole(0, LONGEST_RADIUS),
    pieces: v.array(piece),
    ...own,
  }),
]);

const shape = v.object({
  rows: v.array(v.string()),
  palette: v.optional(v.record(v.string(), v.string())),
});

export const filePlaceSchema = v.object({
  file: v.optional(v.string()),
  index: whole(0),
  number: v.optional(whole(1)),
  order: v.optional(v.object({ isRowFirst: v.boolean(), yUp: v.boolean() })),
  mechanics: v.optional(v.array(v.picklist(MECHANICS))),
  options: v.object({
    cells: v.optional(v.picklist(['x-y', 'row-col'])),
    head: v.optional(v.picklist(['first', 'last'])),
    yUp: flag,
    ownBody: v.optional(v.picklist(['passes', 'blocks'])),
    turnedHeads: flag,
    ignoreFields: v.optional(v.array(v.string())),
  }),
});

export const infoSchema = v.object({
  id: v.optional(v.string()),
  chapter: v.optional(v.number()),
  tutorial: flag,
});

const origin = v.object({ ...filePlaceSchema.entries, info: infoSchema, board: v.string() });

const draftFields = { id: v.string(), name: v.string(), pins: v.array(cell) };

/** Version 1 of the designer's storage called the sketch `board`. */
const firstDraftSchema = v.pipe(
  v.object({ ...draftFields, board: sketchSchema }),
  v.transform(({ board, ...draft }) => ({ ...draft, sketch: board })),
);

export const draftSchema: v.GenericSchema<unknown, Draft> = v.union([
  v.object({
    ...draftFields,
    sketch: sketchSchema,
    shape: v.optional(shape),
    origin: v.optional(origin),
  }),
  firstDraftSchema,
]);
