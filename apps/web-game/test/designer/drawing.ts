import { formatGrid, parseGrid } from '@arrow-exodus/codec';
import { draftOf } from '../../src/screens/designer/draft/draft';
import { drawStroke } from '../../src/screens/designer/draw/stroke';

export const BRUSH = { tool: 'arrow', heading: 1, steps: 2, lock: 1, key: 'a' };

export const draftFrom = (...lines) => draftOf(parseGrid(lines.join('\n')));

/** Bare terrain, which no grid can hold: a level needs an arrow. */
export const terrainDraft = (...terrain) => draftOf({ terrain, arrows: [] });

export const gridOf = (draft) => formatGrid(draft.sketch).split('\n');

/** `cells` reads "0,0 1,0 2,0". */
export function draw(draft, tool, cells, { erases = false, ...brush } = {}) {
  return drawStroke(draft, {
    brush: { ...BRUSH, tool, ...brush },
    cells: cells.split(' ').map((cell) => cell.split(',').map(Number)),
    erases,
  });
}
