import {
  type Arrow,
  type Cell,
  type FlightLevelJson,
  formatOf,
  type Gate,
  VARIANTS,
} from '@arrow-exodus/core';
import { badGrid, type Line } from './lines';
import { excerpt, shortened } from './quoting';
import { formatLabel, formatTraits, readTraits, type Trait } from './traits';

const CELL_NOTE = /^\(?(\d+) *, *(\d+)\)? *:(.*)$/;
const LIST_NOTE = /^(order|one-use|variant) *:(.*)$/i;
const CELLS_IN_LINE = 16;

export function isFlightNote(text: string): boolean {
  return CELL_NOTE.test(text) || LIST_NOTE.test(text);
}

/** The lines under a board that say what its signs cannot. */
export function formatNotes({ arrows, gates, oneUse, variant }: FlightLevelJson): string[] {
  const variants = VARIANTS.filter((name) => variant?.[name]);
  return [
    ...arrows.flatMap((arrow) => {
      const traits = formatTraits(arrow);
      return traits ? [`${arrow.at}: ${traits}`] : [];
    }),
    ...(gates ?? []).map(
      ({ at, key, shuts }) => `${at}: ${shuts ? 'shutter' : 'gate'} ${formatLabel(key)}`,
    ),
    ...formatCells('one-use', oneUse ?? []),
    ...(variants.length > 0 ? [`variant: ${variants.join(', ')}`] : []),
    ...formatCells('order', isInReadingOrder(arrows) ? [] : arrows.map(({ at }) => at)),
  ];
}

function formatCells(word: string, cells: readonly Cell[]): string[] {
  const lines = [];
  for (let start = 0; start < cells.length; start += CELLS_IN_LINE) {
    lines.push(`${word}: ${cells.slice(start, start + CELLS_IN_LINE).join(' ')}`);
  }
  return lines;
}

function isInReadingOrder(arrows: readonly Arrow[]): boolean {
  return arrows.slice(1).every(({ at: [x, y] }, before) => {
    const [xBefore, yBefore] = arrows[before].at;
    return y > yBefore || (y === yBefore && x > xBefore);
  });
}

/** The level with all that its notes say, in the lowest format that holds it. */
export function applyNotes(drawn: FlightLevelJson, lines: readonly Line[]): FlightLevelJson {
  const notes = new Notes(drawn.arrows);
  for (const line of lines) notes.read(line);
  const level = { ...drawn, ...notes.fields() };
  return { ...level, format: formatOf(level) };
}

class Notes {
  readonly #arrows: Map<string, Arrow>;
  readonly #order = new Set<string>();
  readonly #gates: Gate[] = [];
  readonly #oneUse: Cell[] = [];
  readonly #variant: Record<string, boolean> = {};

  constructor(arrows: readonly Arrow[]) {
    this.#arrows = new Map(arrows.map((arrow) => [`${arrow.at}`, arrow]));
  }

  read(line: Line): void {
    const [, x, y, traits] = CELL_NOTE.exec(line.text) ?? [];
    if (traits !== undefined) {
      for (const trait of readTraits(traits, line)) this.#add(trait, [Number(x), Number(y)], line);
      return;
    }
    const [, word, list] = LIST_NOTE.exec(line.text) ?? [];
    if (!word) throw unexpected(line, 'a note such as "2,1: spin"', line.text);
    const kind = word.toLowerCase();
    if (kind === 'variant') this.#readVariants(list, line);
    else if (kind === 'order') for (const cell of readCells(list, line)) this.#putNext(cell, line);
    else for (const cell of readCells(list, line)) this.#oneUse.push(cell);
  }

  /** Arrows that no `order:` line names follow those that one does. */
  fields(): Omit<FlightLevelJson, 'terrain'> {
    const heads = new Set([...this.#order, ...this.#arrows.keys()]);
    const arrows = Array.from(heads, (head) => this.#arrows.get(head) as Arrow);
    return { arrows, oneUse: this.#oneUse, gates: this.#gates, variant: this.#variant };
  }

  #add([word, value]: Trait, cell: Cell, line: Line): void {
    if (word === 'one-use') this.#oneUse.push(cell);
    else if (word === 'gate' || word === 'shutter') {
      this.#gates.push({ at: cell, key: `${value}`, shuts: word === 'shutter' });
    } else {
      const arrow = this.#arrowAt(cell, line);
      if (word in arrow) {
        throw badGrid(line, 'bad-note', `the arrow at (${cell}) is given ${word} twice`, { cell });
      }
      this.#arrows.set(`${cell}`, { ...arrow, [word]: value });
    }
  }

  #putNext(cell: Cell, line: Line): void {
    this.#arrowAt(cell, line);
    if (this.#order.has(`${cell}`)) {
      throw badGrid(line, 'bad-note', `the order names ${cell} twice`, { cell });
    }
    this.#order.add(`${cell}`);
  }

  #readVariants(list: string, line: Line): void {
    for (const word of list.match(/[^\s,]+/g) ?? []) {
      const name = VARIANTS.find((known) => known.toLowerCase() === word.toLowerCase());
      if (!name) throw unexpected(line, `one of ${VARIANTS.join(', ')}`, word);
      this.#variant[name] = true;
    }
  }

  #arrowAt(cell: Cell, line: Line): Arrow {
    const arrow = this.#arrows.get(`${cell}`);
    if (arrow) return arrow;
    const cause = `there is no arrow head at "${cell}"; cells are x,y from 0,0`;
    throw badGrid(line, 'note-without-arrow', cause, { cell });
  }
}

function readCells(list: string, line: Line): Cell[] {
  return (list.replace(/, +/g, ',').match(/\S+/g) ?? []).map((word) => {
    const [, x, y] = /^\(?(\d+),(\d+)\)?$/.exec(word) ?? [];
    if (!y) throw unexpected(line, 'cells such as "2,1 0,3"', word);
    return [Number(x), Number(y)];
  });
}

function unexpected(line: Line, expected: string, text: string) {
  const cause = `expected ${expected}, found ${excerpt(text)}`;
  return badGrid(line, 'bad-note', cause, { found: shortened(text) });
}
