import { initialState } from '@arrow-exodus/core';
import { describe, expect, it } from 'vitest';
import { whyDead } from '../../src/index';
import { tellReason } from '../../src/words';
import { draw, forRandomLevels } from './boards';

describe('tellReason', () => {
  const level = draw(['>.<']);
  const reason = whyDead(level);

  it('calls arrows by letters, in either language', () => {
    expect(tellReason(reason, level)).toEqual({
      sentence: 'A and B wait for each other, so none can go first.',
      steps: [
        'A must wait for B, which is in its way.',
        'B must wait for A, which is in its way.',
        'So A and B wait for each other, and neither can go first.',
      ],
      parts: [[], [], []],
      letters: [
        { arrow: 0, letter: 'A' },
        { arrow: 1, letter: 'B' },
      ],
    });
    expect(tellReason(reason, level, { language: 'zh' }).steps[0]).toBe('A 必须等 B 让开路。');
  });

  it('calls them by their cells when given the position', () => {
    const state = initialState(level);
    expect(tellReason(reason, level, { state })).toMatchObject({
      sentence: reason.sentence,
      letters: [],
    });
  });

  it('falls back on the English of a kind that came later', () => {
    const steps = [{ fact: 'new', sentence: 'A step.' }];
    const later = { ...reason, kind: 'new', sentence: 'A reason.', steps };
    expect(tellReason(later, level, { language: 'zh' })).toEqual({
      sentence: 'A reason.',
      steps: ['A step.'],
      parts: [[]],
      letters: [],
    });
  });

  it('refuses a language that it does not have', () => {
    expect(() => tellReason(reason, level, { language: 'fr' })).toThrow('one of "en", "zh"');
    expect(() => tellReason(reason, level, { langauge: 'zh' })).toThrow('Did you mean "language"');
  });

  it('names every arrow that it letters, and letters every arrow that it names', () => {
    forRandomLevels(500, (each) => {
      const lost = whyDead(each);
      for (const language of lost ? ['en', 'zh'] : []) {
        const { sentence, letters, ...told } = tellReason(lost, each, { language });
        const steps = [...told.steps, ...told.parts.flat()];
        const called = new Set(steps.join(' ').match(/\b[A-Z]\b/g));
        expect(new Set(letters.map(({ letter }) => letter))).toEqual(called);
        expect(sentence + steps).not.toMatch(language === 'en' ? /undefined|NaN/ : /[a-z]/);
        for (const step of language === 'en' ? steps : [])
          expect(step.split(' ').length).toBeLessThanOrEqual(25);
      }
    });
  });
});
