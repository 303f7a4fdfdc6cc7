import { CHAPTERS, chapterOf } from '@arrow-exodus/generator';
import { describe, expect, it } from 'vitest';
import { flightCampaign, flightChapters } from '../../src/index';
import { levelId } from '../level-id';
import { gated, LEVELS } from './measured';

describe('the flight campaign', () => {
  it('has ten chapters of twelve, named in English and Chinese', () => {
    expect(flightChapters().map(({ levels }) => levels.length)).toEqual(Array(10).fill(12));
    for (const { name } of flightChapters()) {
      expect(name.en).toMatch(/^[A-Za-z ]+$/);
      expect(name.zh).toMatch(/^\p{Script=Han}+$/u);
    }
  });

  it('gives each level its id, name, chapter and tutorial flag', () => {
    const levels = flightCampaign();
    expect(levels[12]).toMatchObject({ name: '2-1', chapter: 2, tutorial: true });
    expect(levels[119]).toMatchObject({ name: '10-12', chapter: 10, tutorial: false });
    expect(levels.map(({ id }) => id)).toEqual(levels.map(levelId));
    expect(new Set(levels.map(({ id }) => id)).size).toBe(120);
  });

  it('has ids that follow the board and nothing else', () => {
    const [level] = flightCampaign();
    const turned = level.arrows.with(0, { ...level.arrows[0], dir: 'up' });
    expect(levelId({ ...level, name: 'Renamed' })).toBe(level.id);
    expect(levelId({ ...level, arrows: turned })).not.toBe(level.id);
  });

  it('stores the figures that the solver gives', () => {
    for (const { entry, analysis } of LEVELS) {
      for (const measure of ['width', 'safety', 'tightShare', 'freshShare']) {
        expect(Math.abs(entry[measure] - analysis[measure]), entry.name).toBeLessThan(0.00051);
      }
    }
  });

  it("agrees with the generator's chapters", () => {
    expect(flightChapters().map(({ brings }) => brings)).toEqual(
      CHAPTERS.map(({ brings }) => brings),
    );
    for (const { name, level, analysis } of gated(1, 10)) {
      expect(chapterOf(analysis), name).toBe(level.chapter);
    }
  });
});
