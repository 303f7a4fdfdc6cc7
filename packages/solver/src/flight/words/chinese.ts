import { list, NOUNS } from './chinese-grammar';
import { chineseReason } from './chinese-reason';
import { chineseStep } from './chinese-step';
import type { Language } from './language';

export const CHINESE: Language = {
  list,
  placed: (noun, _count, places) => `${places}处的${NOUNS[noun]}`,
  marked: (noun, count) => `标出的${count > 2 ? `${count}个` : ''}${NOUNS[noun]}`,
  // Latin letters and digits are set off from Han characters by a space.
  finish: (clause) => `${clause.replace(/(\p{sc=Han})(?=[\w(])|([\w)])(?=\p{sc=Han})/gu, '$& ')}。`,
  reason: chineseReason,
  step: chineseStep,
};
