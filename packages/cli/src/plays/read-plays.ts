import { readFile } from 'node:fs/promises';
import { getSystemErrorMap } from 'node:util';
import { decodeText } from '@arrow-exodus/codec';
import { type Play, type Plays, PlaysError } from './play';
import { readTimes } from './times-table';

const LOG_FORMAT = 'arrow-exodus-plays';

/**
 * The game's play log, or a table of level and seconds.
 *
 * @throws {PlaysError}
 */
export async function readPlays(file: string): Promise<Plays> {
  const bytes = await readFile(file).catch(({ errno, message }) => {
    throw new PlaysError(getSystemErrorMap().get(errno)?.[1] ?? message);
  });
  const text = orFault(() => decodeText(bytes));
  if (!/^\s*[[{]/.test(text)) return { won: readTimes(text), unfinished: 0 };
  return readLog(orFault(() => JSON.parse(text)));
}

function orFault<Value>(read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new PlaysError((error as Error).message);
  }
}

function readLog({ format, version, plays }: Record<string, unknown>): Plays {
  if (format !== LOG_FORMAT || !Array.isArray(plays)) {
    throw new PlaysError(`this is no play log: one has "format": "${LOG_FORMAT}" and "plays"`);
  }
  if (version !== 1) throw new PlaysError(`the log is version ${version}, and only 1 can be read`);
  const won = plays.flatMap((play, index): Play[] => {
    const { level, code, seconds, result } = play ?? {};
    if (
      typeof level !== 'string' ||
      typeof result !== 'string' ||
      !(typeof seconds === 'number' && seconds >= 0)
    ) {
      throw new PlaysError(`plays[${index}] needs a "level", "seconds" from 0 and a "result"`);
    }
    return result === 'won'
      ? [{ level, code: typeof code === 'string' ? code : undefined, seconds }]
      : [];
  });
  return { won, unfinished: plays.length - won.length };
}
