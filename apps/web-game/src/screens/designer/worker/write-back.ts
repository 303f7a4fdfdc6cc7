import {
  boardId,
  type CodecErrorDetails,
  decodeText,
  encode,
  formatGrid,
  formatLike,
  type LevelEntry,
  type LostRule,
  resultsNeededBy,
} from '@arrow-exodus/codec';
import type { Level, LevelJson } from '@arrow-exodus/core';
import { estimate, solve } from '@arrow-exodus/solver';
import { asItsFileReads, type Origin } from '../draft/origin';
import { entriesOf } from './read-import';

/** What to do with each of the file's own fields that may not hold for the edited board. */
export interface FieldChoices {
  readonly keep?: readonly string[];
  readonly drop?: readonly string[];
  readonly set?: Readonly<Record<string, unknown>>;
}

export type WriteFault = 'unreadable' | 'not-there' | 'lost-rule' | 'no-result';

export interface WrittenBack {
  /** The level that is replaced, and whether it differs from the one that was opened. */
  readonly old?: { readonly level: Level; readonly hasChanged: boolean };
  /** The whole new file. It is absent if there is a fault, or a field to choose for. */
  readonly text?: string;
  readonly openFields?: readonly string[];
  readonly fault?: WriteFault;
  /** With `lost-rule`, what the file cannot hold. */
  readonly lost?: readonly LostRule[];
}

/** A maker's file, as it is now, with one level replaced. Runs in the worker. */
export function writeBack(
  file: Uint8Array,
  origin: Origin,
  level: LevelJson,
  choices: FieldChoices = {},
): WrittenBack {
  const text = decodeText(file);
  const entries = entriesOf(text, origin.options);
  const levels = entries.flatMap((entry) => entry.level ?? []);
  if (levels.length === 0 || levels.length < entries.length) return { fault: 'unreadable' };
  const index = indexOf(origin, levels);
  if (!levels[index]) return { fault: 'not-there' };
  const old = { level: levels[index], hasChanged: boardId(levels[index]) !== origin.board };
  if (entries[index].json === undefined)
    return { old, ...replaceLines(text, entries, index, level) };

  const results = resultsFor(level, resultsNeededBy(choices.set ?? {}));
  if (!results) return { old, fault: 'no-result' };
  try {
    const format = formatLike(text, origin.options);
    return {
      old,
      text: format.replace(index, asItsFileReads(level, origin), { ...choices, results }),
    };
  } catch (error) {
    const { code, fields, lost } = error as CodecErrorDetails & { code?: string };
    if (code === undefined) throw error;
    if (code === 'unfilled-field') return { old, openFields: fields };
    return { old, fault: code === 'not-a-level' ? 'unreadable' : 'lost-rule', lost };
  }
}

/** Levels may have been added or sorted since, so a level is looked for by its id or its board. */
function indexOf({ index, info: { id }, board }: Origin, levels: readonly Level[]): number {
  const isIt = (level?: Level) =>
    level !== undefined && (id === undefined ? boardId(level) === board : level.id === id);
  const found = isIt(levels[index]) ? index : levels.findIndex(isIt);
  return found < 0 && id === undefined ? index : found;
}

/** The values of placeholders such as `{solution}`, or nothing if one cannot be had. */
function resultsFor(level: LevelJson, needed: readonly string[]) {
  if (needed.length === 0) return {};
  const solved = solve(level, { shortest: true });
  const sampled = needed.includes('decoys') && level.rules !== 'dial' ? estimate(level) : undefined;
  const results = {
    ...(solved.solvable && { solution: solved.moves, minMoves: solved.moves.length }),
    ...(sampled?.solvable && { decoys: Number(sampled.decoys.mean.toFixed(2)) }),
  };
  return needed.every((name) => name in results) ? results : undefined;
}

const SHARE_CODE = /AEX1:[\w-]+/;

/** Replaces a share code, or a text grid up to the next empty line, and leaves the other lines. */
function replaceLines(
  text: string,
  entries: readonly LevelEntry[],
  index: number,
  level: LevelJson,
): WrittenBack {
  const lines = text.split(/\r?\n/);
  const start = entries[index].line - 1;
  if (SHARE_CODE.test(lines[start])) lines[start] = lines[start].replace(SHARE_CODE, encode(level));
  else {
    const rest = lines.slice(start, (entries[index + 1]?.line ?? Infinity) - 1);
    const length = [...rest, ''].findIndex((line) => line.trim() === '');
    lines.splice(start, length, ...formatGrid(level).split('\n'));
  }
  const written = lines.join(text.includes('\r\n') ? '\r\n' : '\n');
  // People lay such files out in many ways, so the result counts only if it reads back as it should.
  const boardsOf = (levels: readonly (LevelJson | undefined)[]) =>
    levels.map((each) => each && boardId(each)).join();
  const wanted = boardsOf(entries.map((entry, i) => (i === index ? level : entry.level)));
  const isSound = boardsOf(entriesOf(written, {}).map((entry) => entry.level)) === wanted;
  return isSound ? { text: written } : { fault: 'unreadable' };
}
