import { setTimeout as pause } from 'node:timers/promises';
import type { AsyncOptions } from '@arrow-exodus/solver';
import type { Terminal } from './terminal';

/** Ctrl+C, during a search. */
export class Interruption extends Error {
  readonly code = 'aborted';
}

/** Runs a search with a progress bar, and throws an `Interruption` at Ctrl+C. */
export type Watch = <Result>(
  search: (watching: AsyncOptions) => Promise<Result>,
) => Promise<Result>;

/**
 * A listener is heard only when a search pauses. So it is there only while one is known to, and at
 * all other times Ctrl+C ends the process at once, as usual.
 */
export function watcher(terminal: Terminal, heading: string): Watch {
  return async (search) => {
    const signal = { aborted: false, reason: undefined as unknown };
    const interrupt = () =>
      Object.assign(signal, { aborted: true, reason: new Interruption(`Stopped at ${heading}.`) });
    let isListening = false;
    try {
      const result = await search({
        signal,
        onProgress(progress) {
          if (!isListening) terminal.streams.on('SIGINT', interrupt);
          isListening = true;
          const unit = progress.stage === 'sample' ? 'games' : 'positions';
          terminal.progress.follow({ unit, ...progress });
        },
      });
      // A Ctrl+C during the last stretch is still waiting to be heard.
      if (isListening) await pause();
      if (signal.aborted) throw signal.reason;
      return result;
    } finally {
      if (isListening) terminal.streams.off('SIGINT', interrupt);
    }
  };
}

/** Waits for work on other threads, and throws an `Interruption` at Ctrl+C. */
export async function watchThreads<Result>(terminal: Terminal, work: Promise<Result>) {
  let interrupt = () => {};
  const interrupted = new Promise<never>((_, reject) => {
    interrupt = () => reject(new Interruption('Stopped.'));
  });
  terminal.streams.on('SIGINT', interrupt);
  try {
    return await Promise.race([work, interrupted]);
  } finally {
    terminal.streams.off('SIGINT', interrupt);
  }
}
