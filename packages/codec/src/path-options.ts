import {
  aBoolean,
  arrayOf,
  aString,
  type Checks,
  type Fields,
  oneOf,
} from '@arrow-exodus/core/internal';

/** What a level file cannot say for itself. A wrong guess would give another level. */
export interface PathOptions {
  /** What a pair of numbers is. Cells with names, such as `{ "row": 1, "col": 2 }`, need none. */
  readonly cells?: 'x-y' | 'row-col';
  /** Which end of a list of cells is the head. An arrow with a `head` field needs none. */
  readonly head?: 'first' | 'last';
  /** Whether `y`, or the row, counts from the bottom. "Up" is still up on the screen. */
  readonly yUp?: boolean;
  /** Whether an arrow flies through its own body. Only a level with such a route needs it. */
  readonly ownBody?: 'passes' | 'blocks';
  /**
   * True if a head may point another way than its neck in this game. Otherwise such a head is
   * taken as a sign of wrong options, when other options would straighten it.
   */
  readonly turnedHeads?: boolean;
  /** Unknown fields that do not affect play. They are kept in `meta`. */
  readonly ignoreFields?: readonly string[];
}

/** An option that is never guessed. */
export type NeededOption = 'cells' | 'head' | 'ownBody';

export const CELL_ORDERS = ['x-y', 'row-col'] as const;
export const HEAD_ENDS = ['first', 'last'] as const;
const OWN_BODY_RULES = ['passes', 'blocks'] as const;

export function pathChecks(): Checks<PathOptions> {
  return {
    cells: oneOf(CELL_ORDERS),
    head: oneOf(HEAD_ENDS),
    yUp: aBoolean,
    ownBody: oneOf(OWN_BODY_RULES),
    turnedHeads: aBoolean,
    ignoreFields: arrayOf(aString),
  };
}

/** The order that `export` states, beside `"levels"` or in each level. It is all three or none. */
export function statedOrder(json: Fields): PathOptions | undefined {
  const cells = CELL_ORDERS.find((order) => order === json.cells);
  const head = HEAD_ENDS.find((end) => end === json.head);
  const { yUp } = json;
  return cells && head && typeof yUp === 'boolean' ? { cells, head, yUp } : undefined;
}

/** The options that a level states for itself. They count before those that are given. */
export function statedOptions(json: Fields): PathOptions {
  const ownBody = OWN_BODY_RULES.find((rule) => rule === json.ownBody);
  const { turnedHeads, ignoreFields } = json;
  return {
    ...statedOrder(json),
    ...(ownBody && { ownBody }),
    ...(turnedHeads === true && { turnedHeads }),
    ...(Array.isArray(ignoreFields) && { ignoreFields: ignoreFields.map(String) }),
  };
}
