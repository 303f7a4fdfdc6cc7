import { encode } from '@arrow-exodus/codec';
import { generate, generateDial, type Progress } from '@arrow-exodus/generator';
import { expose } from 'comlink';
import type { Recipe } from '../../services/levels/recipes';
import { throttled } from '../../services/workers/throttle';

const TRIES = 3;

const api = {
  /** The share code of a level that passed its recipe's gates, or nothing if no try found one. */
  async makeLevel({ rules, chapter, grade, seed }: Recipe, report: (progress: Progress) => void) {
    const tell = throttled(report);
    for (let attempt = 0; attempt < TRIES; attempt++) {
      // Most levels come early in the first try, so the bar starts fast and slows as it fills.
      const onProgress = ({ stage, spent }: Progress) =>
        tell({ stage, spent: ((attempt + spent) / TRIES) ** 0.25 });
      const options = { seed: `${seed} ${attempt}`, onProgress };
      const result = await (rules === 'dial'
        ? generateDial({ ...options, chapter: chapter as 1 | 2 | 3 | 4 })
        : generate({ ...options, chapter, grade }));
      if (result.ok) return encode(result.level);
    }
    return null;
  },
};

export type GeneratorApi = typeof api;

expose(api);
