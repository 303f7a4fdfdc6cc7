import type { UnknownField } from '@arrow-exodus/core';
import { CELL_ORDERS, HEAD_ENDS, type PathOptions } from '../paths/options';
import type { Reading } from './entry';

/** `{"levels": […]}`, with whatever stands beside the list. */
export interface Pack {
  readonly levels: readonly unknown[];
  readonly [field: string]: unknown;
}

/** What describes a pack, and can be no rule. */
const NOTES = ['id', 'name', 'title', 'description', 'author', 'version', 'meta', '$schema'];

/** What the `export` command adds to the levels of a pack that states its own options. */
const EXPORTED = ['solvable', 'losable', 'solution', 'measures', 'estimate', 'color'];

export function isPack(json: unknown): json is Pack {
  const { levels, arrows, pieces } = Object(json);
  return Array.isArray(levels) && !arrows && !pieces;
}

/** Reads any level of a pack as the pack says, and lists the pack's own unread fields with it. */
export function readerOf(
  pack: Pack,
  given: PathOptions,
  read: (json: unknown, options: PathOptions) => Reading,
): (json: unknown) => Reading {
  const stated = statedIn(pack);
  const known = ['levels', ...NOTES, ...Object.keys(stated ?? {})];
  const unread = Object.keys(pack)
    .filter((field) => !known.includes(field))
    .map((field): UnknownField => ({ field, path: field, needsFormat2: false }));
  return (json) => {
    const { ignored = [], ...reading } = read(json, stated ?? given);
    const own = ignored.filter(({ field }) => !stated || !EXPORTED.includes(field));
    const shared = unread.filter(({ field }) => !own.some((each) => each.field === field));
    return { ...reading, ignored: [...shared, ...own] };
  };
}

function statedIn(pack: Pack): PathOptions | undefined {
  const cells = CELL_ORDERS.find((order) => order === pack.cells);
  const head = HEAD_ENDS.find((end) => end === pack.head);
  const { yUp } = pack;
  return cells && head && typeof yUp === 'boolean' ? { cells, head, yUp } : undefined;
}
