import type { Mechanic } from '@arrow-exodus/core';
import { CHAPTERS, type Gates, type GenerateOptions } from '@arrow-exodus/generator';
import { LINEUP } from './lineup';

/** By chapter. Keeping count of spinners is a skill that takes a few chapters to learn. */
const MOST_SPINNERS = [1, 1, 2, 3, 3, 3, 4, 4, 5, 5];

/** A level's band is this wide, and slides from the bottom of its chapter's band to the top. */
const FRESH_WINDOW = 0.03;

const DEEP_TRAPS: Gates = { lookaheadWin: { max: 0.03 } };
const FINALE: Gates = { freshShare: { min: 0.7 }, tightShare: { min: 0.9 } };

/** With no spinner every trap needs a wall, and with no wall every trap needs a spinner. */
function limitsFor(chapter: number, arrows: number, mechanics: readonly Mechanic[]) {
  if (!mechanics.includes('spinner')) return chapter > 2 ? { wall: Math.ceil(0.55 * arrows) } : {};
  return { spinner: MOST_SPINNERS[chapter - 1] + (mechanics.includes('wall') ? 0 : 1) };
}

/** What to ask of the generator for each of a chapter's levels after the tutorials. */
export function requestsFor(chapter: number): GenerateOptions[] {
  const slots = LINEUP[chapter - 1];
  const { freshShare } = CHAPTERS[chapter - 1];
  return slots.map(([arrows, ...mechanics], place) => {
    const min = freshShare + (FRESH_WINDOW * place) / (slots.length - 1);
    const isFinale = chapter === LINEUP.length && place === slots.length - 1;
    const gates = isFinale ? FINALE : { freshShare: { min, max: min + FRESH_WINDOW } };
    return {
      chapter,
      arrows,
      mechanics,
      limits: limitsFor(chapter, arrows, mechanics),
      gates: chapter === 1 ? {} : { ...gates, ...(chapter >= 7 && DEEP_TRAPS) },
      // With only one kind of trap to work with, the search has no freedom left for symmetry.
      polish: chapter <= 2 || (mechanics.includes('wall') && mechanics.includes('spinner')),
      budget: 1_000_000,
    };
  });
}
