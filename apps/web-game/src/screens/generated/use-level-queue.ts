import { useEffect, useEffectEvent, useState } from 'react';
import type { Recipe } from '../../services/levels/recipes';
import { tryDecode } from '../../services/levels/try-decode';
import { changeSave, useSave } from '../../services/progress/save';
import { WorkerLane } from '../../services/workers/lane';
import { useTask } from '../../services/workers/use-task';
import type { GeneratorApi } from './generator.worker';

const lane = new WorkerLane<GeneratorApi>(
  () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
);

const DAILIES_KEPT = 14;

const isReadable = (code: string) => tryDecode(code).level !== undefined;

function changeQueue(address: string, change: (codes: string[]) => string[]): void {
  changeSave(({ generated }) => {
    const queues = {
      ...generated,
      [address]: change((generated[address] ?? []).filter(isReadable)),
    };
    const dailies = Object.keys(queues).filter(
      (key) => key.startsWith('/daily/') && key !== address,
    );
    for (const old of dailies.sort().slice(0, -DAILIES_KEPT)) delete queues[old];
    return { generated: queues };
  });
}

/**
 * Keeps `length` generated levels in the save under an address, making more in a worker while the
 * first is played. Levels are stored whole: a later generator would make another from the seed.
 */
export function useLevelQueue(address: string, length: number, recipe: () => Recipe) {
  const codes = (useSave().generated[address] ?? []).filter(isReadable);
  const { run, progress } = useTask(lane);
  const [made, setMade] = useState(0);
  const [failure, setFailure] = useState<'no-level' | 'no-worker'>();
  const isShort = codes.length < length && !failure;

  const makeOne = useEffectEvent(async () => {
    const code = await run((api, onProgress) => api.makeLevel(recipe(), onProgress)).catch(() =>
      setFailure('no-worker'),
    );
    if (code === null) setFailure('no-level');
    if (!code) return;
    changeQueue(address, (queue) => (queue.length < length ? [...queue, code] : queue));
    setMade(made + 1);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each level made may call for another
  useEffect(() => {
    if (isShort) void makeOne();
  }, [isShort, made]);

  return {
    codes,
    progress: progress?.spent ?? 0,
    failure,
    retry: () => setFailure(undefined),
    drop: (code: string) => changeQueue(address, (queue) => queue.filter((each) => each !== code)),
  };
}

export type LevelQueue = ReturnType<typeof useLevelQueue>;
