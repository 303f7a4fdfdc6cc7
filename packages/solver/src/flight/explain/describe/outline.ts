// A reason has at most eight steps, and loses none of its argument to that limit. Where there are
// too many, a group of related steps is folded into one that sums them up and has them as `parts`.
import type { ReasonData } from '../reason';
import type { StepData } from '../step';

export const MOST_STEPS = 8;

/** Each piece's step traces its routes, so a deadlock of thousands is told only this far. */
export const MOST_PIECES_TOLD = 64;

/** Steps in a row that belong together. */
export interface StepGroup {
  readonly steps: readonly StepData[];
  /** One step that can stand for them all. It may be the last of them. */
  readonly summary?: StepData;
  /** Whether other steps draw what it says, so that it can become a part of the conclusion. */
  readonly isBackground?: boolean;
}

/** A whole argument, before it is folded. Each step may assume those before it. */
export interface Outline {
  readonly groups: readonly StepGroup[];
  readonly conclusion: StepData;
}

/** A proof in a player's terms. */
export interface Description {
  readonly data: ReasonData;
  /** Works out the steps, which takes far longer than the data does. */
  outline(): Outline;
}

/** The outline in at most `room` steps, with as little folded away as that allows. */
export function foldOutline({ groups: all, conclusion }: Outline, room: number): StepData[] {
  const excessOf = (some: readonly StepGroup[]) =>
    some.reduce((count, { steps }) => count + steps.length, 1) - room;
  const background = excessOf(all) > 0 ? all.filter(({ isBackground }) => isBackground) : [];
  const groups = all.filter((group) => !background.includes(group));
  const shown = groups.map(({ steps }) => steps);
  const foldable = groups
    .filter(({ steps, summary }) => summary && steps.length > 1)
    .sort((a, b) => a.steps.length - b.steps.length);
  let excess = excessOf(groups);
  while (excess > 0 && foldable.length > 0) {
    // The smallest group that makes enough room or, if none does, the largest.
    const enough = foldable.findIndex(({ steps }) => steps.length > excess);
    const [group] = foldable.splice(enough < 0 ? foldable.length - 1 : enough, 1);
    shown[groups.indexOf(group)] = [withParts(group.summary as StepData, group.steps)];
    excess -= group.steps.length - 1;
  }
  const steps = shown.flat();
  const parts = [...background.flatMap((group) => group.steps), ...steps.splice(room - 1)];
  return [...steps, parts.length > 0 ? withParts(conclusion, parts) : conclusion];
}

/** Parts are only one level deep, so a part's own parts are put before it. */
function withParts(summary: StepData, steps: readonly StepData[]): StepData {
  const parts = steps
    .filter((step) => step !== summary)
    .flatMap(({ parts: own = [], ...step }) => [...own, step]);
  return { ...summary, parts };
}

/** Splits a list wherever the key changes. */
export function runsOf<Item>(items: readonly Item[], keyOf: (item: Item) => unknown): Item[][] {
  const runs: Item[][] = [];
  for (const [i, item] of items.entries()) {
    if (i > 0 && keyOf(item) === keyOf(items[i - 1])) runs[runs.length - 1].push(item);
    else runs.push([item]);
  }
  return runs;
}
