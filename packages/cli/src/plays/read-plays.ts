import { readFile } from 'node:fs/promises';
import { decodeText } from '@arrow-exodus/codec';
import { systemMessageOf } from '../terminal/out-file';
import type { ColumnFlags } from './columns';
import { type Play, type Plays, PlaysError } from './play';
import { readTable } from './read-table';

const LOG_FORMAT = 'arrow-exodus-plays';

/**
 * The game's play log, or a table.
 *
 * @param isKnown whether some text is the id or name of one of the pack's levels.
 * @throws {PlaysError}
 */
export async function readPlays(
  file: string,
  flags: ColumnFlags,
  isKnown: (label: string) => boolean,
): Promise<Plays> {
  const bytes = await readFile(file).catch((error) => {
    throw new PlaysError(systemMessageOf(error));
  });
  const text = decodeText(bytes);
  if (text.includes('\0')) throw new PlaysError('this is not text; save the table as CSV');
  return /^\s*(\{|\[\s*[[{\]])/.test(text) ? readLog(text) : readTable(text, flags, isKnown);
}

function readLog(text: string): Plays {
  const { format, version, plays } = jsonOf(text);
  if (format !== LOG_FORMAT || !Array.isArray(plays)) {
    throw new PlaysError(`this is no play log: one has "format": "${LOG_FORMAT}" and "plays"`);
  }
  if (version !== 1) throw new PlaysError(`the log is version ${version}, and only 1 can be read`);
  return { plays: plays.map(playOf), areTotals: false };
}

function jsonOf(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new PlaysError((error as Error).message);
  }
}

function playOf(row: Record<string, unknown> | null, index: number): Play {
  const { level, code, seconds, result, restarts } = row ?? {};
  if (
    typeof level !== 'string' ||
    typeof result !== 'string' ||
    !(typeof seconds === 'number' && seconds >= 0)
  ) {
    throw new PlaysError(`plays[${index}] needs a "level", "seconds" from 0 and a "result"`);
  }
  // A row runs until the level is won, so each restart in it ended a game that was not.
  const games = 1 + (typeof restarts === 'number' && restarts > 0 ? restarts : 0);
  const isWon = result === 'won';
  return {
    level,
    code: typeof code === 'string' ? code : undefined,
    seconds: isWon ? seconds : undefined,
    failRate: 1 - Number(isWon) / games,
    games,
  };
}
