// Writes the board alone as a sample writes it: the size, the stones and the arrows, under the
// sample's names. `own-fields.ts` then adds all the other fields.
import {
  type Arrow,
  type Cell,
  DIRECTIONS,
  type Direction,
  type FlightLevel,
  type Level,
  MECHANICS,
  type Mechanic,
  mechanicsOf,
} from '@arrow-exodus/core';
import type { Fields } from '@arrow-exodus/core/internal';
import { encode } from '../code/share-code';
import { directionTo } from '../direction';
import { CodecError, type LostRule } from '../error';
import type { PathOptions } from '../path-options';
import { optionsFor } from '../paths/from-paths';
import { findOwnBodyCrossing, findTurnedHead, place, STONE } from '../paths/placement';
import { areNeighbours } from '../paths/thread';
import { cellsWith, exportLevel } from '../paths/to-paths';
import {
  COMPASS,
  looksLikePaths,
  type NamePair,
  readWrittenLevel,
  type WrittenArrow,
  type WrittenCell,
  type WrittenLevel,
} from '../paths/written-level';

export interface BoardWriter {
  readonly mechanics: readonly Mechanic[];
  /** Whether a field holds part of the board. Its path has no indices, as in `arrows.path.x`. */
  holds(path: string): boolean;
  /** @throws {CodecError} `lost-rule` if the format cannot hold the level. */
  write(level: Level): Fields;
}

/** A level of the sample, and its JSON. */
export interface Sample {
  readonly level: Level;
  readonly json: Fields;
}

export function cannotHold(what: string, ...lost: LostRule[]): CodecError {
  return new CodecError('lost-rule', `the sample's format cannot hold ${what}`, { lost });
}

export function boardWriterFor(samples: readonly Sample[], given: PathOptions): BoardWriter {
  if (!looksLikePaths(samples[0].json)) return LEVEL_JSON_WRITER;
  const lists = samples.filter(({ json }) => looksLikePaths(json));
  const written = lists.map(({ json }) => readWrittenLevel(json));
  const options = optionsFor(written[0], given);
  if (written[0].exported) return exportWriter(written[0], options);
  const levels = lists.map(({ level }) => level as FlightLevel);
  const turnedHeads = options.turnedHeads || levels.some((level) => findTurnedHead(level) >= 0);
  return new CellListWriter(written, lists, { ...options, turnedHeads });
}

/** A level without its name, its id and its own data. */
function bareLevel(level: Level): Fields {
  const { name, id, chapter, tutorial, meta, unknownFields, ...board } = level;
  const bare = (parts: readonly { meta?: unknown }[]) => parts.map(({ meta, ...part }) => part);
  return level.rules === 'dial'
    ? { ...board, pieces: bare(level.pieces) }
    : { ...board, arrows: bare(level.arrows) };
}

const LEVEL_JSON_WRITER: BoardWriter = {
  mechanics: MECHANICS,
  holds: (path) =>
    /^(format|rules|terrain|radius|oneUse|(gates|variant)(\..*)?|arrows|pieces)$/.test(path) ||
    /^(arrows\.(at|dir|spin|steps|tail|twin|lock|key|slide)|pieces\.(cells|dir))$/.test(path),
  write: bareLevel,
};

function exportWriter({ arrows }: WrittenLevel, options: PathOptions): BoardWriter {
  const names = arrows[0].cells[0]?.names;
  const cells = names ? (names[0] === 'x' ? 'x-y' : 'row-col') : options.cells;
  return {
    mechanics: MECHANICS,
    holds: (path) =>
      /^(cells|head|yUp|width|height|(walls|tiles|gates|variant)(\..*)?|arrows)$/.test(path) ||
      /^arrows\.(path(\..*)?|direction|spin|steps|twin|lock|key|slide)$/.test(path),
    write: (level) =>
      exportLevel(bareLevel(level) as unknown as FlightLevel, {
        ...options,
        cells,
        named: names !== undefined,
      }),
  };
}

/** How the sample writes one arrow. */
interface ArrowForm {
  readonly written: WrittenArrow;
  /** With a field for the head: whether the list has the head's cell too, and which way it runs. */
  readonly listsHead: boolean;
  readonly isHeadLast: boolean;
}

class CellListWriter implements BoardWriter {
  readonly #options: PathOptions;
  readonly #paths = new Set(['arrows']);
  readonly #sizePaths: NamePair;
  readonly #walls: { path: string; isAlwaysThere: boolean; names?: NamePair } | undefined;
  readonly #long: ArrowForm | undefined;
  readonly #short: ArrowForm | undefined;
  readonly #listsCorners: boolean;
  readonly #spellings = new Map<Direction, string>();

  constructor(written: readonly WrittenLevel[], samples: readonly Sample[], options: PathOptions) {
    this.#options = options;
    this.#sizePaths = written[0].sizePaths;
    const arrows = written.flatMap((level, i) =>
      level.arrows.map((arrow, j) => {
        const { tail = [], dir } = (samples[i].level as FlightLevel).arrows[j];
        const json = (samples[i].json.arrows as Fields[])[j];
        if (arrow.fields.dir) this.#spellings.set(dir, String(json[arrow.fields.dir]).trim());
        return { arrow, length: tail.length + 1 };
      }),
    );
    const withHead = arrows.find(({ arrow }) => arrow.head && arrow.cells.length > 1);
    const long = withHead ?? arrows.find(({ length }) => length > 1);
    const short = arrows.find(({ length }) => length === 1);
    this.#long = long && formOf(long.arrow);
    this.#short = short && formOf(short.arrow);
    // Some games call a full path "points" too. They never skip a cell, even in a straight run.
    const pointed = arrows.filter(({ arrow }) => arrow.fields.list === 'points');
    const cellsOf = ({ cells }: WrittenArrow) => cells.map(({ numbers }) => numbers);
    const skips = (cells: Cell[]) =>
      cells.some((cell, i) => i > 0 && !areNeighbours(cell, cells[i - 1]));
    this.#listsCorners =
      pointed.some(({ arrow }) => skips(cellsOf(arrow))) ||
      pointed.every(({ arrow }) => cornersOf(cellsOf(arrow)).length === arrow.cells.length);

    const wallsPath = written.find((level) => level.wallsPath)?.wallsPath;
    const firstCell = written.flatMap(({ walls }) => walls)[0] ?? firstCellOf(arrows[0].arrow);
    const isAlwaysThere = written.every((level) => level.wallsPath);
    this.#walls = wallsPath
      ? { path: wallsPath, isAlwaysThere, names: firstCell.names }
      : undefined;
    for (const level of written) this.#notePaths(level);
  }

  get mechanics(): Mechanic[] {
    const { fields, head } = ((this.#long ?? this.#short) as ArrowForm).written;
    return fields.list || !head ? ['tail'] : [];
  }

  holds(path: string): boolean {
    return this.#paths.has(path);
  }

  write(level: Level): Fields {
    if (level.rules === 'dial') throw cannotHold('a dial level');
    this.#checkRules(level);
    const { terrain, arrows } = level;
    const json: Record<string, unknown> = {};
    const [widthPath, heightPath] = this.#sizePaths;
    if (widthPath === heightPath && terrain.length !== terrain[0].length) {
      throw cannotHold('a board that is not square', 'not-square');
    }
    put(json, widthPath, terrain[0].length);
    put(json, heightPath, terrain.length);
    const stones = cellsWith(terrain, (sign) => sign === STONE);
    const walls = this.#walls;
    if (stones.length > 0 && !walls)
      throw cannotHold('stones, as no level of it has "walls"', 'stone');
    if (walls && (stones.length > 0 || walls.isAlwaysThere)) {
      put(
        json,
        walls.path,
        stones.map((cell) => this.#spell(cell, walls.names, level)),
      );
    }
    json.arrows = arrows.map((arrow) => this.#writeArrow(arrow, level));

    // A body that is not listed in order can be threaded in another way.
    const codeOf = (board: Pick<FlightLevel, 'terrain' | 'arrows'>) =>
      encode({
        terrain: board.terrain,
        arrows: board.arrows.map(({ at, dir, tail }) => ({ at, dir, tail })),
      });
    if (codeOf(place(readWrittenLevel(json), this.#options)) === codeOf(level)) return json;
    throw cannotHold('this board: it would be read as another');
  }

  #checkRules(level: FlightLevel): void {
    const lost = mechanicsOf(level).filter((name) => name !== 'tail');
    if (lost.length > 0) throw cannotHold(`these mechanics: ${lost.join(', ')}`, ...lost);
    if (findTurnedHead(level) >= 0 && !(this.#options.turnedHeads && this.#long?.written.dir)) {
      throw cannotHold('a head that points away from its neck', 'turned-head');
    }
    if (findOwnBodyCrossing(level) < 0) return;
    const { ownBody } = this.#options;
    const needed = level.variant?.ownBodyBlocks ? 'blocks' : 'passes';
    if (ownBody === needed) return;
    const cause = `a route across the arrow's own body, unless your game plays by ownBody: '${needed}'`;
    throw cannotHold(cause, 'own-body');
  }

  #writeArrow({ at, dir, tail = [] }: Arrow, level: FlightLevel): unknown {
    const form = (
      tail.length > 0 ? (this.#long ?? this.#short) : (this.#short ?? this.#long)
    ) as ArrowForm;
    const { written, listsHead, isHeadLast } = form;
    const { fields, head } = written;
    const isBare = !fields.list && !head;
    if (tail.length > 0 && !fields.list && !isBare) throw cannotHold('long arrows', 'tail');
    if (tail.length === 0 && !fields.dir)
      throw cannotHold('an arrow of one cell, as it has no directions', 'one-cell');
    if (tail.length > 0 && !head && !this.#options.head) {
      const message =
        "the sample does not show which end is the head. Add head: 'first' or head: 'last'";
      throw new CodecError('needs-path-options', message, { missing: ['head'] });
    }

    let cells = listsHead ? [at, ...tail] : [...tail];
    if (head ? isHeadLast : this.#options.head === 'last') cells.reverse();
    if (fields.list === 'points' && this.#listsCorners) cells = cornersOf(cells);
    const { names } = written.cells[0] ?? firstCellOf(written);
    const list = cells.map((cell) => this.#spell(cell, names, level));
    if (isBare) return list;
    const headCell = head && this.#spell(at, head.names, level);
    return {
      ...(fields.head ? { [fields.head]: headCell } : headCell),
      ...(fields.list && { [fields.list]: list }),
      ...(fields.dir && { [fields.dir]: this.#spellDirection(dir) }),
    };
  }

  #spell([x, fromTop]: Cell, names: NamePair | undefined, { terrain }: FlightLevel): object {
    const y = this.#options.yUp ? terrain.length - 1 - fromTop : fromTop;
    if (names) return { [names[0]]: x, [names[1]]: y };
    return this.#options.cells === 'row-col' ? [y, x] : [x, y];
  }

  /** A direction that the sample lacks is spelt in the manner of one that it has. */
  #spellDirection(dir: Direction): string {
    const known = this.#spellings.get(dir);
    if (known) return known;
    const [[other, model]] = this.#spellings;
    const isCompass = model[0].toLowerCase() !== other[0];
    const name = isCompass ? COMPASS[DIRECTIONS.indexOf(dir)] : dir;
    const word = model.length === 1 ? name[0] : name;
    if (model === model.toLowerCase()) return word;
    return model === model.toUpperCase()
      ? word.toUpperCase()
      : word[0].toUpperCase() + word.slice(1);
  }

  #notePaths({ sizePaths, wallsPath, walls, arrows }: WrittenLevel): void {
    const note = (path: string | undefined, cell?: WrittenCell) => {
      if (!path) return;
      this.#paths.add(path).add(path.split('.')[0]);
      for (const name of cell?.names ?? []) this.#paths.add(`${path}.${name}`);
    };
    for (const path of sizePaths) note(path);
    note(wallsPath, walls[0]);
    const inArrow = (field: string | undefined) => (field ? `arrows.${field}` : 'arrows');
    for (const { fields, head, cells } of arrows) {
      note(inArrow(fields.list), cells[0]);
      note(inArrow(fields.head), head);
      note(inArrow(fields.dir));
    }
  }
}

function firstCellOf({ head, cells }: WrittenArrow): WrittenCell {
  return head ?? cells[0];
}

function formOf(written: WrittenArrow): ArrowForm {
  const { head, cells } = written;
  if (!head || cells.length === 0) return { written, listsHead: !head, isHeadLast: false };
  const distances = cells.map(
    ({ numbers }) =>
      Math.abs(numbers[0] - head.numbers[0]) + Math.abs(numbers[1] - head.numbers[1]),
  );
  const isHeadLast = distances[distances.length - 1] < Math.min(distances[0], 2);
  return { written, listsHead: distances.includes(0), isHeadLast };
}

/** The two ends of a line of cells, and the cells where it turns. */
function cornersOf(cells: readonly Cell[]): Cell[] {
  return cells.filter(
    (cell, i) =>
      i === 0 ||
      i === cells.length - 1 ||
      directionTo(cells[i - 1], cell) !== directionTo(cell, cells[i + 1]),
  );
}

/** Sets a field that may be nested once, as in `grid.width`. */
function put(json: Record<string, unknown>, path: string, value: unknown): void {
  const [outer, inner] = path.split('.');
  json[outer] = inner ? { ...(json[outer] as object), [inner]: value } : value;
}
