/** How a game lists its cells. A file cannot say, and a wrong guess would give another level. */
export interface PathOptions {
  /** What a pair of numbers is. Cells with names, such as `{ "row": 1, "col": 2 }`, need none. */
  readonly cells?: 'x-y' | 'row-col';
  /** Which end of a list of cells is the head. An arrow with a `head` field needs none. */
  readonly head?: 'first' | 'last';
  /** Whether `y`, or the row, counts from the bottom. "Up" is still up on the screen. */
  readonly yUp?: boolean;
}

export const CELL_ORDERS = ['x-y', 'row-col'] as const;
export const HEAD_ENDS = ['first', 'last'] as const;

/** Plain JavaScript may pass anything, and a slip must not read as one of the choices. */
export function checkOptions({ cells, head }: PathOptions): void {
  if (cells !== undefined && !CELL_ORDERS.includes(cells)) {
    throw new RangeError(`cells must be "x-y" or "row-col", but is ${JSON.stringify(cells)}`);
  }
  if (head !== undefined && !HEAD_ENDS.includes(head)) {
    throw new RangeError(`head must be "first" or "last", but is ${JSON.stringify(head)}`);
  }
}

/**
 * Options for lists of cells as the command's flags, such as `--cells row-col --head last`.
 *
 * @remarks Advanced: for tools that word a `LevelEntry`'s `likelier` options.
 */
export function pathFlags({ cells, head, yUp }: PathOptions): string {
  const flags = [cells && `--cells ${cells}`, head && `--head ${head}`, yUp && '--y-up'];
  return flags.filter(Boolean).join(' ');
}
