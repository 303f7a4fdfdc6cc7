import { type FlightLevel, parseLevel, type UnknownField } from '@arrow-exodus/core';
import { CodecError } from '../error';
import { parseJson } from '../json';
import { badPaths } from './fields';
import { CELL_ORDERS, checkOptions, HEAD_ENDS, type PathOptions, pathFlags } from './options';
import { Placing } from './placing';
import { readSketch, type Sketch } from './sketch';

/**
 * Another game's level, given as a size and lists of cells (an object or its text). Its `id` and
 * `name` are kept, and all other fields go to the `meta` of the level or arrow. For a file of
 * several levels, pass the same options to `readLevels`.
 *
 * @throws {CodecError} `needs-path-options` if the level cannot be read without `cells` or `head`,
 * which are never guessed; `bad-paths`, with the `path` at fault, if it cannot be read at all.
 */
export function fromPaths(json: unknown, options: PathOptions = {}): FlightLevel {
  checkOptions(options);
  const value = typeof json === 'string' ? parseJson(json.trim()) : json;
  if (Array.isArray(value) && value.length !== 1) {
    throw badPaths(
      'level',
      `this is a list of ${value.length}: give fromPaths one level at a time`,
    );
  }
  return readPaths(Array.isArray(value) ? value[0] : value, options).level;
}

/** `fromPaths`, with the doubts that a gate should pass on. */
export function readPaths(json: unknown, options: PathOptions) {
  const sketch = readSketch(json);
  const needs = needsOf(sketch);
  const missing = needs.filter((name) => options[name] === undefined);
  if (missing.length > 0) throw needsOptions(sketch, missing, options);
  const placing = place(sketch, options);
  const arrows = placing.arrows.map((arrow, i) => ({ ...arrow, meta: metaOf(sketch.arrows[i]) }));
  const { terrain } = placing;
  return {
    level: parseLevel({ ...sketch.info, terrain, arrows, meta: metaOf(sketch) }),
    ignored: ignoredIn(sketch),
    likelier: placing.followsNecks ? undefined : readingsThatFit(sketch)[0],
  };
}

function needsOf({ walls, arrows }: Sketch): ('cells' | 'head')[] {
  const hasPairs =
    walls.some(({ isPair }) => isPair) ||
    arrows.some(({ head, spots }) => head?.isPair || spots.some(({ isPair }) => isPair));
  const hasLists = arrows.some(({ head, spots }) => !head && spots.length > 1);
  return [...(hasPairs ? ['cells' as const] : []), ...(hasLists ? ['head' as const] : [])];
}

function place(sketch: Sketch, options: PathOptions): Placing {
  try {
    return new Placing(sketch, options);
  } catch (thrown) {
    const { message, path } = thrown as CodecError;
    const other = readingsThatFit(sketch).find(({ cells }) => cells !== options.cells);
    if (!other?.cells) throw thrown;
    throw new CodecError('bad-paths', `${message}. It would fit with --cells ${other.cells}`, {
      path,
    });
  }
}

/** The options under which the level is valid and its arrows follow their necks. */
function readingsThatFit(sketch: Sketch): PathOptions[] {
  const needs = needsOf(sketch);
  const orders = needs.includes('cells') ? CELL_ORDERS.map((cells) => ({ cells })) : [{}];
  const ends = needs.includes('head') ? HEAD_ENDS.map((head) => ({ head })) : [{}];
  const readings = orders.flatMap((order) => ends.map((end) => ({ ...order, ...end })));
  const fits = (options: PathOptions) => {
    try {
      return new Placing(sketch, options).followsNecks;
    } catch {
      return false;
    }
  };
  const fromTop = readings.filter(fits);
  return fromTop.length > 0
    ? fromTop
    : readings.map((each) => ({ ...each, yUp: true })).filter(fits);
}

function needsOptions(sketch: Sketch, missing: ('cells' | 'head')[], given: PathOptions) {
  const questions = {
    cells: '--cells x-y or --cells row-col, for the order in a pair of numbers',
    head: '--head first or --head last, for the end of a list that is the head',
  };
  const fitting = readingsThatFit(sketch);
  const sentences = [
    `this looks like another game's level: a ${sketch.width}×${sketch.height} board whose arrows are lists of cells`,
    `Add ${missing.map((name) => questions[name]).join('; and ')}`,
    !given.yUp && 'If rows count from the bottom, add --y-up',
    fitting.length === 1 && `This level fits only ${pathFlags(fitting[0])}`,
  ];
  return new CodecError('needs-path-options', sentences.filter(Boolean).join('. '), { missing });
}

/** A lone `meta` is what `toPaths` writes when it cannot spread one. */
function metaOf({ rest }: Pick<Sketch, 'rest'>): unknown {
  const names = Object.keys(rest);
  if (names.length === 0) return undefined;
  return names.length === 1 && names[0] === 'meta' ? rest.meta : rest;
}

function ignoredIn(sketch: Sketch): UnknownField[] {
  const found = new Map<string, UnknownField>();
  for (const holder of [sketch, ...sketch.arrows]) {
    for (const field of Object.keys(holder.rest)) {
      if (field === 'id' || field === 'meta' || found.has(field)) continue;
      const path = 'path' in holder ? `${holder.path}.${field}` : field;
      found.set(field, { field, path, needsFormat2: false });
    }
  }
  return [...found.values()];
}
