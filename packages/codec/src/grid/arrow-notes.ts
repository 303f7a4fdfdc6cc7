import type { Arrow } from '@arrow-exodus/core';
import { badGrid, type Line } from './lines';
import { excerpt, quoted, unquoted } from './quoting';

const CELL_NOTE = /^\(?(\d+) *, *(\d+)\)? *:(.*)$/;
const ORDER_NOTE = /^order *:(.*)$/i;
const TRAIT =
  /[\s,]*(?:(spin)|(steps|lock)[ =]*(\d+)|twin[ =]+("(?:[^"\\]|\\.)*"|[^\s,]+))(?=[\s,]|$)/giy;
const CELLS_IN_ORDER_LINE = 16;

export function isArrowNote(text: string): boolean {
  return CELL_NOTE.test(text) || ORDER_NOTE.test(text);
}

/** The lines under a board that say what its signs cannot. */
export function formatArrowNotes(arrows: readonly Arrow[]): string[] {
  const notes = arrows.flatMap(({ at, spin, steps, twin, lock }) => {
    const traits = [
      spin && 'spin',
      steps && `steps ${steps}`,
      twin && `twin ${/^\w+$/.test(twin) ? twin : quoted(twin)}`,
      lock && `lock ${lock}`,
    ].filter(Boolean);
    return traits.length > 0 ? [`${at}: ${traits.join(', ')}`] : [];
  });
  if (isInReadingOrder(arrows)) return notes;
  for (let start = 0; start < arrows.length; start += CELLS_IN_ORDER_LINE) {
    const cells = arrows.slice(start, start + CELLS_IN_ORDER_LINE).map(({ at }) => at);
    notes.push(`order: ${cells.join(' ')}`);
  }
  return notes;
}

function isInReadingOrder(arrows: readonly Arrow[]): boolean {
  return arrows.slice(1).every(({ at: [x, y] }, before) => {
    const [xBefore, yBefore] = arrows[before].at;
    return y > yBefore || (y === yBefore && x > xBefore);
  });
}

/** The arrows with their traits. Those that no `order:` line names follow those that one does. */
export function applyArrowNotes(drawn: readonly Arrow[], notes: readonly Line[]): Arrow[] {
  const arrows = new Map(drawn.map((arrow) => [`${arrow.at}`, arrow]));
  const order = new Set<string>();
  const arrowAt = (cell: string, line: Line) => {
    const arrow = arrows.get(cell);
    if (arrow) return arrow;
    throw badGrid(line, `there is no arrow head at ${excerpt(cell)}; cells are x,y from 0,0`);
  };
  for (const line of notes) {
    const [, x, y, traits] = CELL_NOTE.exec(line.text) ?? [];
    if (traits !== undefined) {
      const cell = `${Number(x)},${Number(y)}`;
      arrows.set(cell, withTraits(arrowAt(cell, line), traits, line));
      continue;
    }
    for (const cell of readOrder(line)) {
      arrowAt(cell, line);
      if (order.has(cell)) throw badGrid(line, `the order names ${cell} twice`);
      order.add(cell);
    }
  }
  return Array.from(new Set([...order, ...arrows.keys()]), (cell) => arrows.get(cell) as Arrow);
}

function readOrder(line: Line): string[] {
  const cells = ORDER_NOTE.exec(line.text)?.[1];
  if (cells !== undefined) return cells.replace(/, +/g, ',').match(/\S+/g) ?? [];
  throw badGrid(line, `expected a note such as "2,1: spin", found ${excerpt(line.text)}`);
}

function withTraits(plain: Arrow, traits: string, line: Line): Arrow {
  let arrow = plain;
  let end = 0;
  for (const [whole, spin, counted, count, label] of traits.matchAll(TRAIT)) {
    const field = (spin ?? counted ?? 'twin').toLowerCase();
    if (field in arrow) throw badGrid(line, `the arrow at ${arrow.at} is given ${field} twice`);
    const value = counted ? Number(count) : label ? unquoted(label, line) : true;
    arrow = { ...arrow, [field]: value };
    end += whole.length;
  }
  const rest = traits.slice(end).replace(/^[\s,]+/, '');
  if (rest === '') return arrow;
  throw badGrid(line, `expected spin, steps N, lock N or twin LABEL, found ${excerpt(rest)}`);
}
