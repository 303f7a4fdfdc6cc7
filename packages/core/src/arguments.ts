// Quick checks for the calls that do not parse their level, because they take drafts or are hot.
import { codedError } from './errors';
import { type Fields, isIntegerFrom } from './fields';
import { aList } from './options';
import { quote } from './problem';

/** Refuses what is no level at all, valid or not. Give `rules` if only one rule set will do. */
export function checkLists(level: { readonly rules?: string }, rules = level?.rules): void {
  for (const field of rules === 'dial' ? ['pieces'] : ['terrain', 'arrows']) {
    aList((level as Fields)?.[field], `level.${field}`);
  }
}

export function checkIndex(index: unknown, count: number, noun: string): asserts index is number {
  if (isIntegerFrom(0, index) && index < count) return;
  const cause = `there is no ${noun} ${quote(index)}: they run from 0 to ${count - 1}`;
  throw codedError('no-such-move', cause);
}
