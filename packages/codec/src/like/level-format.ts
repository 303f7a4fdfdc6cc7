import { ignoreFields, type Level, type LevelJson, type Mechanic } from '@arrow-exodus/core';
import {
  aBoolean,
  arrayOf,
  aString,
  checkOptions,
  descriptiveKindOf,
  expecting,
  type Fields,
  integerFrom,
  isFields,
  parseForVerdict,
} from '@arrow-exodus/core/internal';
import { boardId } from '../board-id';
import { CodecError } from '../error';
import { PACK_NOTES } from '../files/json-value';
import { readLevels } from '../files/read-levels';
import { decodeText } from '../files/text';
import { type PathOptions, pathChecks, statedOrder } from '../path-options';
import { boardWriterFor, cannotHold, type Sample } from './board-writer';
import { type FileForm, fileFormOf, printJson } from './file-form';
import {
  type FieldOptions,
  LevelFields,
  type LikeOptions,
  SampleFields,
  unfilled,
} from './own-fields';
import { fillValue } from './placeholders';

/** A game's own way of writing levels, learnt from a sample by `formatLike`. */
export interface LevelFormat {
  /** The levels of the sample. */
  readonly levels: readonly Level[];
  /** The descriptive fields, such as `lives`, whose value a new level takes from the sample. */
  readonly copiedFields: readonly string[];
  /** The mechanics that it can hold. Another game's lists of cells hold at most `tail`. */
  readonly mechanics: readonly Mechanic[];
  /**
   * One level as the sample would have it. A level keeps its own data, and a level of the sample
   * itself comes back as it was written.
   *
   * @throws {CodecError} `unfilled-field`, with the `fields` to set or drop; `lost-rule`, with what
   * would be `lost`, if the format cannot hold the level.
   * @throws {LevelError} if the level is invalid or has an unknown field that `ignoreFields`, here
   * or in `formatLike`, does not name.
   */
  toJson(
    level: LevelJson,
    options?: LikeOptions & Pick<PathOptions, 'ignoreFields'>,
  ): Record<string, unknown>;
  /** The id in a result of `toJson`, if the format has ids. */
  idIn(json: Readonly<Record<string, unknown>>): unknown;
  /**
   * A file of results from `toJson`, laid out as the sample is. With `single`, it is the file of one
   * level among many. `set` and `drop` apply to the fields that stand beside `"levels"`.
   *
   * @throws {CodecError} `unfilled-field` for such a field.
   */
  toText(
    levels: readonly Readonly<Record<string, unknown>>[],
    options?: FieldOptions & { readonly single?: boolean },
  ): string;
  /**
   * The sample's file with the level at `index`, from 0, replaced. The level keeps its id, number
   * and descriptive fields. If its board has changed, each other field must be named in `set`,
   * `drop` or `keep`.
   */
  replace(
    index: number,
    level: LevelJson,
    options?: Omit<LikeOptions, 'number'> & { readonly keep?: readonly string[] },
  ): string;
}

/**
 * Learns a game's format from a JSON file of one or more of its levels: the names and nesting of
 * its fields, its forms of size, cell and arrow, its spelling of directions and its pattern of ids.
 *
 * @param sample the file's text or bytes, or its JSON.
 * @param options how to read the sample, as for `readLevels`.
 * @throws {CodecError} or {LevelError} if the sample cannot be read.
 */
export function formatLike(
  sample: string | Uint8Array | object,
  options?: PathOptions,
): LevelFormat {
  const given = checkOptions(options, pathChecks());
  if (sample instanceof Uint8Array) return new LearntFormat(decodeText(sample), given);
  return new LearntFormat(
    typeof sample === 'string' ? sample : JSON.stringify(sample ?? ''),
    given,
  );
}

function fieldChecks() {
  return { set: expecting('an object', isFields), drop: arrayOf(aString) };
}

function levelChecks() {
  return { ...fieldChecks(), results: expecting('an object', isFields) };
}

class LearntFormat implements LevelFormat {
  readonly levels: readonly Level[];
  readonly copiedFields: readonly string[];
  readonly mechanics: readonly Mechanic[];
  readonly #options: PathOptions;
  readonly #form: FileForm;
  /** Each level's JSON as it stands in the file. */
  readonly #written: readonly Fields[];
  readonly #fields: SampleFields;
  /** The places of the sample's levels, by their standard JSON. */
  readonly #places = new Map<string, number[]>();

  constructor(text: string, options: PathOptions) {
    const samples = readSamples(text, options);
    this.#options = options;
    this.#form = fileFormOf(text);
    this.#written = (this.#form.pack?.levels as Fields[]) ?? samples.map(({ json }) => json);
    this.#fields = new SampleFields(this.#written, boardWriterFor(samples, options));
    this.levels = samples.map(({ level }) => level);
    this.copiedFields = this.#fields.copied;
    this.mechanics = this.#fields.board.mechanics;
    for (const [i, level] of this.levels.entries()) {
      this.#places.set(keyOf(level), [...(this.#places.get(keyOf(level)) ?? []), i]);
    }
  }

  toJson(json: LevelJson, options?: LikeOptions & Pick<PathOptions, 'ignoreFields'>): Fields {
    const checks = { ...levelChecks(), number: integerFrom(0), ignoreFields: arrayOf(aString) };
    const { ignoreFields: named = [], ...given } = checkOptions(options, checks);
    const ignored = [...(this.#options.ignoreFields ?? []), ...named];
    return this.#write(parseForVerdict(json, ignored), given);
  }

  idIn(json: Fields): unknown {
    return Object.entries(json).find(
      ([name, value]) => descriptiveKindOf(name, value, true) === 'id',
    )?.[1];
  }

  toText(levels: readonly Fields[], options?: FieldOptions & { single?: boolean }): string {
    const { single, ...given } = checkOptions(options, { ...fieldChecks(), single: aBoolean });
    const { holder, pack } = this.#form;
    const print = (json: unknown) => printJson(json, this.#form);
    // A sample of one level shows what the file of one level looks like.
    if (single && this.levels.length > 1)
      return print({ ...(pack && statedOrder(pack)), ...levels[0] });
    if (holder === 'lines') return levels.map(print).join('');
    if (holder === 'pack') return print(this.#packOf(levels, given));
    return print(holder === 'level' && levels.length === 1 ? levels[0] : levels);
  }

  replace(
    index: number,
    json: LevelJson,
    options?: LikeOptions & { keep?: readonly string[] },
  ): string {
    integerFrom(0, this.levels.length - 1)(index, 'index');
    const { keep = [], ...given } = checkOptions(options, {
      ...levelChecks(),
      keep: arrayOf(aString),
    });
    const { id, name, chapter, tutorial, meta } = this.levels[index];
    const edited = { name, chapter, tutorial, ...json, id, meta, unknownFields: undefined };
    const level = ignoreFields(edited, this.#options.ignoreFields ?? []);
    const isSameBoard = boardId(level) === boardId(this.levels[index]);
    const written = this.#write(
      level,
      { ...given, number: index + 1 },
      isSameBoard ? undefined : keep,
    );
    const levels = this.#written.map((old, i) => (i === index ? written : old));
    const { pack } = this.#form;
    return pack ? printJson({ ...pack, levels }, this.#form) : this.toText(levels);
  }

  #write(level: Level, options: LikeOptions, keep?: readonly string[]): Fields {
    const set = Object.entries(options.set ?? {}).filter(([name]) => !this.#isOfPack(name));
    const fields = new LevelFields(
      this.#fields,
      level,
      { ...options, set: Object.fromEntries(set) },
      keep,
    );
    const places = this.#places.get(keyOf(level));
    if (places) {
      const place = places.find((i) => i + 1 === options.number) ?? places[0];
      return fields.amend(this.#written[place]) as Fields;
    }
    if (level.rules !== this.levels[0].rules) throw cannotHold(`a ${level.rules} level`);
    const board = Object.entries(this.#fields.board.write(level)).filter(([name, value]) => {
      const isImplied = value === 1 || value === 'flight' || this.#form.pack?.[name] === value;
      return (
        this.#fields.tree.has(name) || !(isImplied && /^(format|rules|cells|head|yUp)$/.test(name))
      );
    });
    const json = fields.fill(Object.fromEntries(board));
    // Format 2 has no room for own fields outside `meta`, which reading it back shows.
    if (json.terrain && json.format === 2) parseForVerdict(json);
    return json;
  }

  #isOfPack(name: string): boolean {
    return this.#form.pack?.[name] !== undefined && this.#fields.pathsOf(name).length === 0;
  }

  #packOf(levels: readonly Fields[], { set = {}, drop = [] }: FieldOptions): Fields {
    const pack = this.#form.pack as Fields;
    const isSame = JSON.stringify(levels) === JSON.stringify(pack.levels);
    const kept = ['levels', ...PACK_NOTES, ...Object.keys(statedOrder(pack) ?? {})];
    const isSet = (name: string) => Object.keys(set).includes(name) && this.#isOfPack(name);
    const entries = Object.entries(pack).filter(([name]) => !drop.includes(name));
    const open = entries.filter(
      ([name, value]) =>
        !(isSame || isSet(name) || kept.includes(name) || descriptiveKindOf(name, value, true)),
    );
    if (open.length > 0) throw unfilled(open.map(([name]) => name));
    const facts = { count: levels.length };
    const filled = entries.map(([name, value]) => [
      name,
      isSet(name) ? fillValue(set[name], facts) : value,
    ]);
    return { ...Object.fromEntries(filled), levels };
  }
}

function readSamples(text: string, options: PathOptions): Sample[] {
  const entries = readLevels(text, options);
  const error = entries.find((entry) => entry.error)?.error;
  if (error) throw error;
  if (entries.length > 0 && entries.every(({ json }) => isFields(json))) return entries as Sample[];
  throw new CodecError('not-a-level', 'a sample is a JSON file with at least one level');
}

function keyOf(level: Level): string {
  return JSON.stringify({ ...level, unknownFields: undefined });
}
