import { useEffect } from 'react';
import { changePlay, type Play } from '../services/progress/play-log';
import { useSettings } from '../services/settings/settings';
import type { Deed, Session } from './session';

export type LoggedLevel = Pick<Play, 'level' | 'code'>;

const TALLIES = { undo: 'undos', hint: 'hints', mistake: 'mistakes', restart: 'restarts' } as const;

/** Logs a session until the returned function is called. Time runs only while the page is seen. */
function logSession(session: Session, level: LoggedLevel): () => void {
  let since: number | undefined;

  function wind(): void {
    const isRunning = !document.hidden && session.store.get().status !== 'won';
    since = isRunning ? performance.now() : undefined;
  }

  function log(deed?: Deed): void {
    const { status } = session.store.get();
    const seconds = since === undefined ? 0 : (performance.now() - since) / 1000;
    const tally = deed && deed !== 'win' && TALLIES[deed];
    // With the clock stopped the row is closed: a restart then begins the next one.
    if (since !== undefined) {
      changePlay(level, (play) =>
        session.attempt.cheated
          ? undefined
          : {
              ...play,
              ...(tally && { [tally]: play[tally] + 1 }),
              seconds: Math.round((play.seconds + seconds) * 10) / 10,
              result: status === 'won' || status === 'lost' ? status : 'left',
            },
      );
    }
    wind();
  }

  const logTime = () => log();
  wind();
  session.onDeed = log;
  document.addEventListener('visibilitychange', logTime);
  return () => {
    log();
    session.onDeed = undefined;
    document.removeEventListener('visibilitychange', logTime);
  };
}

export function usePlayLog(session: Session, { level, code }: Partial<LoggedLevel> = {}): void {
  const isOn = useSettings().playLog === 'on';
  useEffect(
    () => (isOn && level && code ? logSession(session, { level, code }) : undefined),
    [session, isOn, level, code],
  );
}
