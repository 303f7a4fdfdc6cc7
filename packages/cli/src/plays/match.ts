// Which of a pack's levels each play is of.
import { basename } from 'node:path';
import { boardId, decode } from '@arrow-exodus/codec';
import { levelIds } from '@arrow-exodus/codec/internal';
import { canonicalKey, type Level } from '@arrow-exodus/core';
import { descriptiveKindOf, Random } from '@arrow-exodus/core/internal';
import type { Place } from '../input/input';
import { type Play, PlaysError } from './play';

export interface Matched {
  /** The plays of each level, in the pack's order. */
  readonly byLevel: readonly (readonly Play[])[];
  /** The plays that fit no level, or several. */
  readonly strays: readonly Play[];
  /** Where the levels' numbers came from, if the plays were matched by those. */
  readonly numberedBy?: string;
}

interface PlacedLevel {
  readonly level: Level;
  readonly place: Place;
}

/** A number for each level of a pack. */
export interface Numbering {
  readonly source: string;
  readonly numbers: readonly (number | undefined)[];
}

type Index = ReadonlyMap<string, readonly number[]>;

/** Finds a pack's levels by what a table or a log calls them. */
export class LevelFinder {
  readonly #pack: readonly PlacedLevel[];
  /** The first that has a label decides. */
  readonly #indexes: readonly Index[];

  constructor(pack: readonly PlacedLevel[]) {
    const levels = pack.map(({ level }) => level);
    const keys = [
      levelIds(levels),
      levels.map(({ name }) => name),
      levels.map(boardId),
      levels.map(firstPackIdOf),
    ];
    this.#pack = pack;
    this.#indexes = keys.map(indexOf);
  }

  /** Whether some level has this id or name. */
  readonly isKnown = (label: string): boolean => this.#named(label).length > 0;

  /**
   * A play with a share code belongs to that board alone: if the level has since been changed, its
   * old plays say nothing of it. Others go by id or name, or by number if they have nothing else.
   *
   * @param given the numbers of a plan, or the places in the pack for levels that show no others.
   * @throws {PlaysError} if they go by numbers that cannot be trusted.
   */
  match(plays: readonly Play[], given: { planned?: Numbering; places?: Numbering }): Matched {
    const isByNumber = plays.every(({ level, code }) => !code && !this.isKnown(level));
    const numbering = isByNumber
      ? (given.planned ?? ownNumberingOf(this.#pack) ?? checkedPlaces(plays, given.places))
      : undefined;
    const byNumber = indexOf(numbering?.numbers.map(String) ?? []);
    const boardsOf = this.#boardFinder(plays);

    const byLevel = this.#pack.map((): Play[] => []);
    const strays: Play[] = [];
    for (const play of plays) {
      const named = byNumber.get(`${numberIn(play.level)}`) ?? this.#named(play.level);
      const boards = play.code ? boardsOf(play.code) : undefined;
      const found = boards ? [boards.find((index) => named.includes(index)) ?? boards[0]] : named;
      (found.length === 1 ? (byLevel[found[0]] ?? strays) : strays).push(play);
    }
    return {
      byLevel,
      strays,
      numberedBy: strays.length < plays.length ? numbering?.source : undefined,
    };
  }

  #named(label: string): readonly number[] {
    // A spreadsheet marks text with an apostrophe, and so does `report --csv`.
    const labels = [label, label.replace(/^'/, '')];
    const found = this.#indexes.flatMap((index) => labels.map((each) => index.get(each)));
    return found.find(Boolean) ?? [];
  }

  #boardFinder(plays: readonly Play[]): (code: string) => readonly number[] {
    const codes = [...new Set(plays.flatMap(({ code }) => code || []))];
    const byBoard = indexOf(
      codes.length > 0 ? this.#pack.map(({ level }) => canonicalKey(level)) : [],
    );
    const byCode = new Map(codes.map((code) => [code, byBoard.get(boardOf(code))]));
    return (code) => byCode.get(code) ?? [];
  }
}

function indexOf(keys: readonly (string | undefined)[]): Index {
  const index = new Map<string, number[]>();
  for (const [i, key] of keys.entries()) {
    if (key !== undefined) index.get(key)?.push(i) ?? index.set(key, [i]);
  }
  return index;
}

function boardOf(code: string): string {
  try {
    return canonicalKey(decode(code));
  } catch {
    return '';
  }
}

/** The id that the first release gave this board in a pack. Stored logs still have it. */
function firstPackIdOf({ id, ...level }: Level): string {
  const isLabel = (key: string) => ['name', 'meta', 'chapter', 'tutorial'].includes(key);
  const random = new Random(
    JSON.stringify(level, (key, value) => (isLabel(key) ? undefined : value)),
  );
  return Array.from({ length: 12 }, () => random.below(16).toString(16)).join('');
}

/** `7`, `007` or `Level 7`. */
function numberIn(label: string): number {
  return Number(/^'?(?:level|lvl?|l|stage)?[\s_#.-]*(\d+)(?:\.0+)?$/i.exec(label)?.[1]);
}

/** The numbers that the levels show themselves, as in a field `level` or a file `level_007.json`. */
function ownNumberingOf(pack: readonly PlacedLevel[]): Numbering | undefined {
  const fieldsOf = ({ meta }: Level) => Object(meta) as Record<string, unknown>;
  const fields = Object.entries(fieldsOf(pack[0].level)).filter(
    ([name, value]) => descriptiveKindOf(name, value, true) === 'number' && !/chapter/i.test(name),
  );
  const sources: [string, (each: PlacedLevel) => unknown][] = [
    ...fields.map(([name]): (typeof sources)[number] => [
      `the field "${name}"`,
      ({ level }) => fieldsOf(level)[name],
    ]),
    ['the numbers in their ids', ({ level }) => level.id],
    ['the numbers in their names', ({ level }) => level.name],
    ["the numbers in their files' names", ({ place }) => basename(place.file).split('.')[0]],
  ];
  for (const [source, textOf] of sources) {
    const numbers = pack.map((each) => numberIn(String(textOf(each))));
    const isOneEach = new Set(numbers).size === pack.length && !numbers.some(Number.isNaN);
    if (isOneEach) return { source, numbers };
  }
  return undefined;
}

/** Plays that are one place out would give a wrong answer that looks right. */
function checkedPlaces(plays: readonly Play[], places?: Numbering): Numbering | undefined {
  const numbers = plays.map(({ level }) => numberIn(level));
  if (numbers.every(Number.isNaN) || (places && !numbers.includes(0))) return places;
  const cause = places
    ? 'it has a level 0, and places in the pack count from 1'
    : 'some input was not read, so their places in the pack are not known';
  throw new PlaysError(
    `it goes by number, but the levels have no numbers of their own, and ${cause}`,
  );
}
