// Adds to a written board all the other fields that the sample has, in the sample's order.
import type { Level } from '@arrow-exodus/core';
import {
  type DescriptiveKind,
  descriptiveKindOf,
  type Fields,
  isFields,
  OptionError,
} from '@arrow-exodus/core/internal';
import { CodecError } from '../error';
import type { BoardWriter } from './board-writer';
import { arrowValues, isCopied, levelValue } from './descriptive-values';
import { fillValue } from './placeholders';

/** What to do with the fields of a sample that are neither the board nor descriptive. */
export interface FieldOptions {
  /**
   * Values by field name, or by `arrows.name` for a field of each arrow. Text may have placeholders:
   * `{number}`, `{id}`, `{name}`, `{arrows}`, `{solutionIds}`, the `{count}` of levels in a pack,
   * and any of the `results`. `{minMoves+2}` adds, and `{number:4}` rounds and pads with zeros.
   */
  readonly set?: Readonly<Record<string, unknown>>;
  /** Fields to leave out. */
  readonly drop?: readonly string[];
}

/** Settings for writing one level like a sample. */
export interface LikeOptions extends FieldOptions {
  /** The level's place in its pack, from 1. Ids and names are made from it. Default: 1. */
  readonly number?: number;
  /** The values of placeholders such as `{solution}` and `{decoys}`. */
  readonly results?: Readonly<Record<string, unknown>>;
}

/** One field of the sample, with every value that it has there. */
interface SampleField {
  readonly name: string;
  /** Without indices, as in `arrows.path.z`. */
  readonly path: string;
  readonly values: unknown[];
  /** For a part of the board or a `meta` object, the fields inside it. */
  readonly inner: FieldTree;
}

type FieldTree = Map<string, SampleField>;

/** These say how the file is read, so they hold for every level of it. */
const STATED_OPTIONS = ['ownBody', 'turnedHeads', 'ignoreFields'];
const PART_PATH = /^(?:arrows|pieces)\.(?:meta\.)?[^.]*$/;
const isInParts = (path: string) => /^(arrows|pieces)\./.test(path);

export function unfilled(paths: readonly string[]): CodecError {
  const [them, are] = paths.length > 1 ? ['them', 'are'] : ['it', 'is'];
  const message =
    `the sample has ${paths.map((path) => JSON.stringify(path)).join(', ')}, which ${are} not ` +
    `copied to another board. Name ${them} in the option set, with a value, or in drop`;
  return new CodecError('unfilled-field', message, { fields: paths });
}

/** The fields of all the sample's levels, merged into one tree. */
export class SampleFields {
  readonly tree: FieldTree = new Map();
  /** The fields that are neither the board nor an object that holds others. */
  readonly own: SampleField[] = [];
  readonly board: BoardWriter;

  constructor(levels: readonly Fields[], board: BoardWriter) {
    this.board = board;
    for (const json of levels) this.#gather(json, this.tree, '');
  }

  /** The descriptive fields of a level whose value comes from the sample. */
  get copied(): string[] {
    const isOfLevel = ({ path }: SampleField) => !isInParts(path);
    const copied = this.own.filter(
      (field) => isOfLevel(field) && isCopied(field.name, kindOf(field)),
    );
    return copied.map(({ path }) => path);
  }

  /** The paths that a name in `set` or `drop` stands for. A level's field comes before an arrow's. */
  pathsOf(name: string): string[] {
    const named = this.own.filter(({ path }) => path === name || path.endsWith(`.${name}`));
    const ofLevel = named.filter(({ path }) => !isInParts(path));
    if (named.length === 0 && (this.board.holds(name) || this.board.holds(`arrows.${name}`))) {
      throw new OptionError(name, 'this field holds the board, so it cannot be set or dropped');
    }
    return (ofLevel.length > 0 ? ofLevel : named).map(({ path }) => path);
  }

  #gather(json: unknown, tree: FieldTree, prefix: string): void {
    if (Array.isArray(json)) for (const item of json) this.#gather(item, tree, prefix);
    if (!isFields(json)) return;
    for (const [name, value] of Object.entries(json)) {
      const path = prefix + name;
      const isHolder = this.board.holds(path) || (name === 'meta' && isFields(value));
      let field = tree.get(name);
      if (!field) {
        field = { name, path, values: [], inner: new Map() };
        tree.set(name, field);
        if (!isHolder) this.own.push(field);
      }
      if (isHolder) this.#gather(value, field.inner, `${path}.`);
      else if (value !== null) field.values.push(value);
    }
  }
}

function kindOf({ name, path, values }: SampleField): DescriptiveKind | undefined {
  const isOfLevel = !isInParts(path);
  return isOfLevel || PART_PATH.test(path)
    ? descriptiveKindOf(name, values[0], isOfLevel)
    : undefined;
}

/** The own fields of one level. */
export class LevelFields {
  readonly #sample: SampleFields;
  readonly #level: Level;
  readonly #parts: readonly { readonly meta?: unknown }[];
  readonly #number: number;
  readonly #facts: Record<string, unknown>;
  readonly #set = new Map<string, unknown>();
  readonly #dropped: Set<string>;
  readonly #mayKeep: (field: SampleField) => boolean;
  readonly #arrowValues = new Map<SampleField, unknown[]>();
  readonly #unfilled = new Set<string>();

  /** @param keep for a board that was edited, the only other fields that still hold. */
  constructor(sample: SampleFields, level: Level, options: LikeOptions, keep?: readonly string[]) {
    const { number = 1, set = {}, drop = [], results } = options;
    this.#sample = sample;
    this.#level = level;
    this.#parts = level.rules === 'dial' ? level.pieces : level.arrows;
    this.#number = number;
    this.#dropped = new Set(drop.flatMap((name) => [name, ...sample.pathsOf(name)]));
    this.#mayKeep = ({ name, path }) => !keep || keep.includes(name) || keep.includes(path);
    for (const [name, value] of Object.entries(set)) {
      const paths = sample.pathsOf(name);
      for (const path of paths.length > 0 ? paths : [name]) this.#set.set(path, value);
    }
    const idField = this.#idField(false);
    const arrowIdField = this.#idField(true);
    const solution = results?.solution;
    this.#facts = {
      ...results,
      number,
      id: idField ? this.#describe(idField, 'id', 0) : level.id,
      name: level.name,
      arrows: this.#parts.length,
      solutionIds:
        arrowIdField && Array.isArray(solution)
          ? solution.map((move) => this.#describe(arrowIdField, 'id', move))
          : undefined,
    };
  }

  /** The board with every other field of the sample. */
  fill(board: Fields): Fields {
    const json = this.#fill(board, this.#sample.tree, '', 0) as Fields;
    if (this.#unfilled.size > 0) throw unfilled([...this.#unfilled]);
    return json;
  }

  /** A level of the sample itself, with only `set` and `drop` applied. */
  amend(json: unknown, prefix = ''): unknown {
    if (Array.isArray(json)) return json.map((item) => this.amend(item, prefix));
    if (!isFields(json)) return json;
    const entries = Object.entries(json).flatMap(([name, value]): [string, unknown][] =>
      this.#dropped.has(prefix + name) ? [] : [[name, this.amend(value, `${prefix}${name}.`)]],
    );
    return { ...Object.fromEntries(entries), ...this.#setAt(prefix) };
  }

  #fill(board: unknown, tree: FieldTree, prefix: string, part: number): unknown {
    if (Array.isArray(board)) {
      const isPartList = /^(arrows|pieces)\.$/.test(prefix) && part < 0;
      return board.map((item, i) => this.#fill(item, tree, prefix, isPartList ? i : part));
    }
    if (!isFields(board)) return board;
    const entries = [...tree.values()].flatMap((field): [string, unknown][] => {
      const { name, path, inner } = field;
      if (this.#dropped.has(path)) return [];
      if (this.#set.has(path)) return [[name, undefined]];
      if (this.#sample.own.includes(field)) return [[name, this.#valueOf(field, part)]];
      const value = name === 'meta' ? {} : board[name];
      if (value === undefined) return [];
      return [[name, this.#fill(value, inner, `${path}.`, prefix === '' ? -1 : part)]];
    });
    const others = Object.entries(board).filter(([name]) => !tree.has(name));
    return { ...Object.fromEntries([...entries, ...others]), ...this.#setAt(prefix) };
  }

  /** The fields that `set` gives to the object at `prefix`. */
  #setAt(prefix: string): Fields {
    const here = [...this.#set].filter(
      ([path]) => path.startsWith(prefix) && !path.includes('.', prefix.length),
    );
    const filled = here.map(([path, value]) => {
      const template =
        value === '{solution}' && this.#listsArrowIds(path) ? '{solutionIds}' : value;
      const filled = fillValue(template, this.#facts);
      // A number that is worked out for a field of text, such as the id "101", is text too.
      const [model] = this.#sample.own.find((field) => field.path === path)?.values ?? [];
      const isText = typeof filled === 'number' && filled !== value && typeof model === 'string';
      return [path.slice(prefix.length), isText ? String(filled) : filled];
    });
    return Object.fromEntries(filled);
  }

  /** Whether the sample's own winning lines name arrows by their ids, and not by their places. */
  #listsArrowIds(path: string): boolean {
    if (!this.#facts.solutionIds) return false;
    const ids = new Set(this.#idField(true)?.values);
    const moves = this.#sample.own.find((field) => field.path === path)?.values.flat() ?? [];
    return moves.length > 0 && moves.every((move) => ids.has(move));
  }

  #idField(isOfArrow: boolean): SampleField | undefined {
    return this.#sample.own.find(
      (field) =>
        isInParts(field.path) === isOfArrow && kindOf(field) === 'id' && field.values.length > 0,
    );
  }

  #valueOf(field: SampleField, part: number): unknown {
    const { name, path, values } = field;
    if (path === 'tutorial' && typeof values[0] === 'boolean') return this.#level.tutorial ?? false;
    if (name === '$schema' || STATED_OPTIONS.includes(path)) return values[0];
    const kind = values.length > 0 && kindOf(field);
    if (kind) return this.#describe(field, kind, part);
    const own = this.#mayKeep(field) ? this.#ownValue(field, part) : undefined;
    if (own !== undefined || values.length === 0) return own ?? null;
    this.#unfilled.add(path);
    return undefined;
  }

  #describe(field: SampleField, kind: DescriptiveKind, part: number): unknown {
    const { name, path, values } = field;
    if (!isInParts(path)) {
      const about = { level: this.#level, number: this.#number };
      return levelValue(name, kind, values, this.#ownValue(field, part), about);
    }
    let all = this.#arrowValues.get(field);
    if (!all) {
      const owns = this.#parts.map((_, i) => this.#ownValue(field, i));
      all = arrowValues(
        kind,
        values,
        owns,
        this.#parts.map(({ meta }) => Object(meta).color),
      );
      this.#arrowValues.set(field, all);
    }
    return all[part];
  }

  /** The value that the level brings for a field, from where reading would have put it. */
  #ownValue({ path }: SampleField, part: number): unknown {
    const names = path.split('.');
    const { meta } = isInParts(path) ? this.#parts[part] : this.#level;
    if (isInParts(path)) names.shift();
    if (names[0] === 'meta' && Object(meta).meta === undefined) names.shift();
    return names.reduce((value, name) => (isFields(value) ? value[name] : undefined), meta);
  }
}
