import { encode } from '@arrow-exodus/codec';
import {
  decoysBand,
  generate,
  generateDense,
  generateDial,
  type Progress,
} from '@arrow-exodus/generator';
import type { Recipe } from '../../services/levels/recipes';

const TRIES = 3;

type OnProgress = (progress: Progress) => void;

function tryOnce(recipe: Recipe, seed: string, onProgress: OnProgress) {
  if (recipe.kind === 'dense') {
    const { width, height, decoys } = recipe;
    return generateDense({
      width,
      height,
      gates: { decoys: decoysBand(decoys) },
      seed,
      onProgress,
    });
  }
  const { kind, chapter, grade } = recipe;
  return kind === 'dial'
    ? generateDial({ chapter: chapter as 1 | 2 | 3 | 4, seed, onProgress })
    : generate({ chapter, grade, seed, onProgress });
}

/** The share code of a level that meets its recipe, or null if no try found one. */
export async function makeLevel(recipe: Recipe, report?: OnProgress): Promise<string | null> {
  for (let attempt = 0; attempt < TRIES; attempt++) {
    // Most levels come early in the first try, so the bar starts fast and slows as it fills.
    const result = await tryOnce(recipe, `${recipe.seed} ${attempt}`, (progress) =>
      report?.({ ...progress, spent: ((attempt + progress.spent) / TRIES) ** 0.25 }),
    );
    if (result.ok) return encode(result.level);
  }
  return null;
}
