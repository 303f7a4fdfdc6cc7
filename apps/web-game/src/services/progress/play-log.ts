import * as v from 'valibot';
import { createStored } from '../storage/stored';

/** A row holds its level's code, and the log must never crowd the save out of storage. */
const MOST_PLAYS = 1000;

const Play = v.object({
  /** The campaign's id, or else the share code. */
  level: v.string(),
  code: v.string(),
  started: v.string(),
  seconds: v.number(),
  undos: v.number(),
  hints: v.number(),
  mistakes: v.number(),
  restarts: v.number(),
  result: v.picklist(['won', 'lost', 'left']),
});

export type Play = v.InferOutput<typeof Play>;

export const playLog = createStored<{ plays: Play[] }>({
  key: 'plays',
  version: 1,
  schema: v.object({ plays: v.array(Play) }),
  empty: { plays: [] },
});

/**
 * Changes the row of a level, or with no answer from `change` removes it. A row stays open until
 * the level is won, so that its time is all the time that the win took.
 */
export function changePlay(
  { level, code }: Pick<Play, 'level' | 'code'>,
  change: (play: Play) => Play | undefined,
): void {
  playLog.update(({ plays }) => {
    const open = plays.findIndex((play) => play.code === code && play.result !== 'won');
    const started = new Date().toISOString();
    const counts = { seconds: 0, undos: 0, hints: 0, mistakes: 0, restarts: 0 };
    const changed = change(plays[open] ?? { level, code, started, ...counts, result: 'left' });
    const rows = plays.toSpliced(open < 0 ? plays.length : open, 1, ...(changed ? [changed] : []));
    return { plays: rows.slice(-MOST_PLAYS) };
  });
}

export function formatPlayLog(): string {
  return JSON.stringify({ format: 'arrow-exodus-plays', version: 1, ...playLog.get() }, null, 2);
}
