// The three forms in which `export` writes: its own, a sample's, and an adapter's.
import {
  boardId,
  type ExportOptions,
  exportLevel,
  type FieldOptions,
  type LevelFormat,
  resultsNeededBy,
} from '@arrow-exodus/codec';
import { levelIds } from '@arrow-exodus/codec/internal';
import type { FlightLevel, Level } from '@arrow-exodus/core';
import { codedError } from '@arrow-exodus/core/internal';
import { type Adapter, adapt, type WriteAdapter } from '../input/adapter';
import { MEASURES, meanOf, splitFigures } from '../pack/figures';
import type { Outcome } from '../pack/measure-level';

type Json = Record<string, unknown>;

/** A level to write, with its number in the pack and what was found out about it. */
export interface Item extends Outcome {
  readonly level: Level;
  readonly number: number;
}

/** One level in the form in which it is written. */
export interface Written {
  readonly level: Level;
  readonly number: number;
  readonly id: unknown;
  readonly json: Json;
}

export interface Writer {
  /** False if a winning line is all that it needs to know of a level. */
  readonly needsMeasures: boolean;
  writeLevel(item: Item, index: number): Written;
  /** @param file is left out for standard output, and `single` for the one file of a whole pack. */
  writeFile(
    levels: readonly Written[],
    place: { file?: string; single?: boolean },
  ): string | Uint8Array | Promise<string | Uint8Array>;
}

/** The names that `--set` can ask for, besides those that the codec knows. */
export const RESULTS = ['solution', 'solvable', 'losable', ...MEASURES];

/** The values of those names. An estimate gives its mean. */
export function resultsOf({ solution, trap, figures }: Outcome): Json {
  const means = Object.entries(figures).map(([name, figure]) => [name, meanOf(figure)]);
  return { ...verdictsOf({ solution, trap }), ...Object.fromEntries(means) };
}

function verdictsOf({ solution, trap }: Omit<Outcome, 'figures'>): Json {
  const moves = solution.solvable ? solution.moves : undefined;
  return { solvable: solution.solvable, losable: trap?.losable, solution: moves };
}

export function ownWriter(levels: readonly Level[], flags: ExportOptions): Writer {
  const { cells = 'x-y', head = 'first', yUp = false, named } = flags;
  const ids = levelIds(levels);
  return {
    needsMeasures: true,
    writeLevel(item, index) {
      const { level, number } = item;
      const results = { ...verdictsOf(item), ...splitFigures(item.figures) };
      const id = ids[index];
      const json = exportLevel(
        { ...(level as FlightLevel), id },
        { cells, head, yUp, named, results },
      );
      return { level, number, id, json };
    },
    writeFile(written, { single }) {
      if (single) return `${JSON.stringify(written[0].json)}\n`;
      // The document states the order once for all its levels.
      const lines = written.map(({ json: { cells, head, yUp, ...rest } }) => JSON.stringify(rest));
      const order = JSON.stringify({ cells, head, yUp }).slice(0, -1);
      return `${order},"levels":[\n${lines.join(',\n')}\n]}\n`;
    },
  };
}

export function likeWriter(format: LevelFormat, { set = {}, drop }: FieldOptions): Writer {
  const ids = new Map<unknown, Item>();
  return {
    needsMeasures: resultsNeededBy(set).some((name) => !['solution', 'solvable'].includes(name)),
    writeLevel(item) {
      const { level, number } = item;
      const json = format.toJson(level, { number, set, drop, results: resultsOf(item) });
      const id = format.idIn(json);
      const other = ids.get(id);
      // Levels that came with one id are for `verify` to report. This clash would be of our making.
      if (other && (level.id === undefined || level.id !== other.level.id)) {
        const message = `it would get the id ${JSON.stringify(id)}, which level ${other.number} has; use --first-number or --set`;
        throw codedError('same-id', message);
      }
      if (id !== undefined) ids.set(id, item);
      return { level, number, id: id ?? level.id ?? boardId(level), json };
    },
    writeFile(written, { file, single }) {
      const text = format.toText(
        written.map(({ json }) => json),
        { single, set, drop },
      );
      return file === undefined ? text.replaceAll('\t', '  ') : text;
    },
  };
}

/** The adapter gets the levels as `export` would write them, each with its `number`. */
export function adapterWriter(
  own: Writer,
  write: WriteAdapter,
  read: Adapter | undefined,
  flags: ExportOptions,
): Writer {
  return {
    ...own,
    async writeFile(written, { file }) {
      const levels = written.map(({ json, number }) => ({ ...json, number }));
      const content = await write(levels, { file });
      if (typeof content !== 'string' && !(content instanceof Uint8Array)) {
        throw codedError('adapter-failed', '"write" has to return text or bytes');
      }
      if (!read) return content;
      // Only the adapter knows what its format can hold, so reading the file back is the check.
      const boards: string[] = [];
      for await (const input of adapt(read, file ?? 'stdout', Buffer.from(content), flags)) {
        if (input.error)
          throw codedError(
            'adapter-failed',
            `it cannot read what it wrote: ${input.error.message}`,
          );
        boards.push(boardId(input.level));
      }
      const lost = written.find(({ level }, i) => boardId(level) !== boards[i]);
      if (lost)
        throw codedError(
          'lost-rule',
          `level ${lost.number} reads back as another board, so the format cannot hold it`,
        );
      return content;
    },
  };
}
