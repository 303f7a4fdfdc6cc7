import type { Arrow, Cell } from '@arrow-exodus/core';
import type { IdlePart } from '../results';
import type { Setup } from '../setup';

const TILE_KINDS: Record<string, IdlePart['kind'] | undefined> = {
  '/': 'mirror',
  '\\': 'mirror',
  N: 'deflector',
  E: 'deflector',
  S: 'deflector',
  W: 'deflector',
  o: 'pit',
  '%': 'wall',
};

/** Everything in a setup that could be taken out while its arrows stay. */
export function partsOf({ terrain, arrows }: Setup): IdlePart[] {
  const parts: IdlePart[] = [];
  const firstPortals = new Map<string, Cell>();
  for (const [y, row] of terrain.entries()) {
    for (const { 0: sign, index: x } of row.matchAll(/[^.#]/g)) {
      const kind = TILE_KINDS[sign];
      const other = firstPortals.get(sign);
      if (kind) parts.push({ kind, cells: [[x, y]], arrows: [] });
      else if (other) parts.push({ kind: 'portal', cells: [other, [x, y]], arrows: [] });
      else firstPortals.set(sign, [x, y]);
    }
  }
  const firstTwins = new Map<string, number>();
  for (const [index, arrow] of arrows.entries()) {
    if (!arrow) continue;
    for (const kind of ['spin', 'lock', 'steps'] as const) {
      if (arrow[kind]) parts.push({ kind, cells: [arrow.at], arrows: [index] });
    }
    if (arrow.twin === undefined) continue;
    const first = firstTwins.get(arrow.twin);
    if (first === undefined) firstTwins.set(arrow.twin, index);
    else {
      const cells = [(arrows[first] as Arrow).at, arrow.at];
      parts.push({ kind: 'twin', cells, arrows: [first, index] });
    }
  }
  return parts;
}

/** A tile becomes floor, and an arrow loses the field that the part is named for. */
export function without(part: IdlePart, { terrain, arrows }: Setup): Setup {
  if (part.arrows.length > 0) {
    const plain = (arrow: Arrow | null, index: number) =>
      arrow && part.arrows.includes(index) ? { ...arrow, [part.kind]: undefined } : arrow;
    return { terrain, arrows: arrows.map(plain) };
  }
  const rows = [...terrain];
  for (const [x, y] of part.cells) rows[y] = `${rows[y].slice(0, x)}.${rows[y].slice(x + 1)}`;
  return { terrain: rows, arrows };
}
