import type { Progress } from '@arrow-exodus/generator';
import { proxy, type Remote } from 'comlink';
import { useCallback, useEffect, useRef, useState } from 'react';
import { isAbort, type WorkerLane } from './lane';

export type OnProgress = (progress: Progress) => void;

/** One cancellable call at a time on a lane. A new call, or unmounting, cancels the one in hand. */
export function useTask<Api>(lane: WorkerLane<Api>) {
  const [progress, setProgress] = useState<Progress>();
  const inHand = useRef<AbortController>(undefined);
  const cancel = useCallback(() => inHand.current?.abort(), []);
  useEffect(() => cancel, [cancel]);

  /** Resolves to undefined if the call is cancelled. */
  const run = useCallback(
    async <R>(call: (api: Remote<Api>, onProgress: OnProgress) => R) => {
      cancel();
      const controller = new AbortController();
      inHand.current = controller;
      setProgress({ stage: 'start', done: 0, total: 1, spent: 0 });
      const isCurrent = () => inHand.current === controller;
      const onProgress = proxy((next: Progress) => {
        if (isCurrent()) setProgress(next);
      });
      try {
        return await lane.run((api) => call(api, onProgress), controller.signal);
      } catch (error) {
        if (isAbort(error)) return undefined;
        throw error;
      } finally {
        if (isCurrent()) {
          inHand.current = undefined;
          setProgress(undefined);
        }
      }
    },
    [lane, cancel],
  );

  return { run, cancel, progress, busy: progress !== undefined };
}
