import type { Progress } from '@arrow-exodus/generator';
import { expose } from 'comlink';
import type { Recipe } from '../../services/levels/recipes';
import { throttled } from '../../services/workers/throttle';
import { makeLevel } from './make-level';

const api = {
  makeLevel: (recipe: Recipe, report: (progress: Progress) => void) =>
    makeLevel(recipe, throttled(report)),
};

export type GeneratorApi = typeof api;

expose(api);
