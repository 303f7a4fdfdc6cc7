import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Recipe } from '../../services/levels/recipes';
import { tryDecode } from '../../services/levels/try-decode';
import { changeSave, useSave } from '../../services/progress/save';
import type { Save } from '../../services/progress/save-format';
import { WorkerLane } from '../../services/workers/lane';
import { useTask } from '../../services/workers/use-task';
import type { GeneratorApi } from './generator.worker';

const lane = new WorkerLane<GeneratorApi>(
  () => new Worker(new URL('./generator.worker.ts', import.meta.url), { type: 'module' }),
);

/** Besides those with a game in hand, which are always kept. */
const DAILIES_KEPT = 14;

const isReadable = (code: string) => tryDecode(code).level !== undefined;

/** A game holds its own level, so it outlives a queue that was dropped or damaged. */
function queueOf({ generated, games }: Save, address: string): string[] {
  const listed = generated[address] ?? [];
  const unlisted = games.filter((game) => game.address === address && !listed.includes(game.code));
  return [...unlisted.map(({ code }) => code), ...listed];
}

function changeQueue(address: string, change: (codes: string[]) => string[]): void {
  changeSave((save) => {
    const generated = {
      ...save.generated,
      [address]: change(queueOf(save, address).filter(isReadable)),
    };
    const inUse = new Set([address, ...save.games.map((game) => game.address)]);
    const idle = Object.keys(generated).filter(
      (key) => key.startsWith('/daily/') && !inUse.has(key),
    );
    for (const old of idle.sort().slice(0, -DAILIES_KEPT)) delete generated[old];
    return { generated };
  });
}

/**
 * Keeps `length` generated levels in the save under an address, making more in a worker while the
 * first is played. Levels are stored whole: a later generator would make another from the seed.
 */
export function useLevelQueue(address: string, length: number, recipe: () => Recipe) {
  const save = useSave();
  // The save changes with every move, and a large board is too slow to decode that often.
  const listed = JSON.stringify(queueOf(save, address));
  const codes = useMemo(() => (JSON.parse(listed) as string[]).filter(isReadable), [listed]);
  const { run, progress } = useTask(lane);
  const [tries, setTries] = useState(0);
  const [failed, setFailed] = useState<{ cause: 'no-level' | 'no-worker'; listed: string }>();
  // A failure in the background is forgotten when the player moves on, so it is tried again then.
  const failure = failed?.listed === listed ? failed.cause : undefined;
  const isShort = codes.length < length && !failure;

  const finish = useEffectEvent((code: string | null) => {
    if (code) changeQueue(address, (queue) => (queue.length < length ? [...queue, code] : queue));
    // While there is a level to play, nobody is waiting, and another seed can be tried.
    else if (codes.length === 0) setFailed({ cause: 'no-level', listed });
    setTries(tries + 1);
  });
  const fail = useEffectEvent(() => setFailed({ cause: 'no-worker', listed }));
  const start = useEffectEvent(
    async () => await run((api, report) => api.makeLevel(recipe(), report)),
  );
  // biome-ignore lint/correctness/useExhaustiveDependencies: each try may call for another
  useEffect(() => {
    if (isShort) start().then((code) => code !== undefined && finish(code), fail);
  }, [isShort, tries]);

  // A level that only its game holds would leave the screen as it is won.
  const isUnlisted = codes.some((code) => !save.generated[address]?.includes(code));
  useEffect(() => {
    if (isUnlisted) changeQueue(address, (queue) => queue);
  }, [address, isUnlisted]);

  const without = (code: string, queue: string[]) => queue.filter((each) => each !== code);
  return {
    codes,
    progress: progress?.spent ?? 0,
    failure,
    retry: () => setFailed(undefined),
    drop: (code: string) => changeQueue(address, (queue) => without(code, queue)),
    putFirst: (code: string) => changeQueue(address, (queue) => [code, ...without(code, queue)]),
  };
}

export type LevelQueue = ReturnType<typeof useLevelQueue>;
