import { list, plural } from './english-grammar';
import { englishReason } from './english-reason';
import { englishStep } from './english-step';
import type { Language } from './language';

const nounOf = (noun: string, count: number) => plural(noun === 'pair' ? 'twin pair' : noun, count);

export const ENGLISH: Language = {
  list,
  placed: (noun, count, places) => `the ${nounOf(noun, count)} at ${places}`,
  marked: (noun, count) => `the ${count > 2 ? `${count} ` : ''}marked ${nounOf(noun, count)}`,
  // A brief name is a bare cell, which cannot begin a sentence.
  finish: (clause) =>
    `${clause[0] === '(' ? 'Arrow (' : clause[0].toUpperCase()}${clause.slice(1)}.`,
  reason: englishReason,
  step: englishStep,
};
