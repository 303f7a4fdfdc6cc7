import type { Effort } from '../effort';
import type { Job } from '../job';
import type { Editor } from './editor';
import type { Layout } from './layout';
import { isSolvable } from './measure';

const TRIES_PER_PACKING = 2000;
/** Below this share of its cells a board looks bare; far above it, no piece has room to change. */
const WANTED_COVERAGE = 0.75;
/** Few pieces on a large board stay this short on average, and leave it emptier. */
const LONGEST_MEAN_PIECE = 4.5;

/** How many cells a good-looking board with this many pieces covers. */
export function wantedCells({ grid }: Layout, pieces: number): number {
  return Math.min(WANTED_COVERAGE * grid.cells.length, LONGEST_MEAN_PIECE * pieces);
}

/** Adds short pieces until there are enough, then lengthens them. The board stays solvable. */
export function* pack(start: Layout, pieces: number, editor: Editor, effort: Effort): Job<Layout> {
  const cells = wantedCells(start, pieces);
  let layout = start;
  for (let step = 0; step < TRIES_PER_PACKING && !effort.isSpent; step++) {
    const missing = pieces - layout.pieces.length;
    if (missing <= 0 && (layout === start || layout.coveredCount >= cells)) break;
    if (effort.count()) yield effort.progress('pack');
    const longest = Math.max(3, (cells - layout.coveredCount) / missing);
    let next: Layout | undefined;
    if (missing > 0) {
      // When nothing more fits, moving the pieces that are there makes room.
      next = editor.add(layout, longest);
      if (!next && layout !== start) next = editor.reshape(layout, step % 4 === 0 ? 2 : 3);
    } else {
      next = editor.reshape(layout);
      if (next && next.coveredCount < layout.coveredCount) continue;
    }
    if (next && isSolvable(next)) layout = next;
  }
  return layout;
}
