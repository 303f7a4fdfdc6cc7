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
  const [hasFailed, setFailed] = useState(false);
  const isShort = codes.length < length && !hasFailed;

  const makeOne = useEffectEvent(async () => {
    const code = await run((api, onProgress) => api.makeLevel(recipe(), onProgress)).catch(
      () => null,
    );
    if (code === null) setFailed(true);
    if (!code) return;
    changeQueue(address, (queue) => [...queue, code].slice(0, length));
    setMade(made + 1);
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: each level made may call for another
  useEffect(() => {
    if (isShort) void makeOne();
  }, [isShort, made]);

  return {
    codes,
    progress: progress?.spent ?? 0,
    hasFailed,
    retry: () => setFailed(false),
    drop: (code: string) => changeQueue(address, (queue) => queue.filter((each) => each !== code)),
  };
}

export type LevelQueue = ReturnType<typeof useLevelQueue>;
