// Every figure is recomputed from the stored board.

import { canonicalKey, lintLevel, mechanicsOf } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { flightCampaign } from '../../src/index';
import { loadMasterLevel, masterCampaign, masterChapters } from '../../src/masters';
import { levelId } from '../level-id';
import { restsOn } from './idea';

const NEW_MECHANICS = ['one-use', 'gate', 'shutter', 'slider'];
const THEMES = [['one-use'], ['gate', 'shutter'], ['slider'], NEW_MECHANICS];

const LEVELS = masterChapters()
  .flatMap(({ levels }) => levels)
  .map((entry) => {
    const level = loadMasterLevel(entry);
    const analysis = analyze(level, { reasoner: true, explainedShare: true, idleParts: true });
    const mechanics = mechanicsOf(level);
    const idea = mechanics.filter((mechanic) => NEW_MECHANICS.includes(mechanic));
    return { ...entry, entry, level, analysis, mechanics, idea };
  });
const GATED = LEVELS.filter(({ tutorial }) => !tutorial);

const inChapter = (number) => GATED.filter(({ chapter }) => chapter === number);
const reasoner3 = (levels) => levels.map(({ analysis }) => analysis.reasonerWin[3]);
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;
/** Sums of thirds and ninths land a hair off a round bound. */
const ROUNDING = 1e-9;

it('Masters has four chapters of twelve, named in English and Chinese', () => {
  expect(masterChapters().map(({ levels }) => levels.length)).toEqual([12, 12, 12, 12]);
  for (const { name } of masterChapters()) {
    expect(name.en).toMatch(/^[A-Za-z ]+$/);
    expect(name.zh).toMatch(/^\p{Script=Han}+$/u);
  }
});

it('no board comes twice, nor is one in the flight campaign', () => {
  const levels = [...masterCampaign(), ...flightCampaign()];
  expect(new Set(levels.map((level) => canonicalKey(level))).size).toBe(48 + 120);
  expect(new Set(levels.map(({ id }) => id)).size).toBe(48 + 120);
});

it('each new mechanic is first met in a tiny tutorial, and all other levels are gated', () => {
  const firsts = NEW_MECHANICS.map((mechanic) =>
    LEVELS.find(({ idea }) => idea.includes(mechanic)),
  );
  expect(firsts).toEqual(LEVELS.filter(({ tutorial }) => tutorial));
  expect(firsts.map(({ name, teaches }) => `${name} ${teaches}`)).toEqual([
    'M1-1 one-use',
    'M2-1 gate',
    'M2-2 shutter',
    'M3-1 slider',
  ]);
  expect(Math.max(...firsts.map(({ level }) => level.arrows.length))).toBeLessThanOrEqual(3);
});

it.each(LEVELS)('$name is what its entry says, fair, and has no idle part', (each) => {
  const { entry, level, analysis, id, name, chapter, tutorial } = each;
  expect(level).toMatchObject({ id, name, chapter, tutorial });
  expect(id).toBe(levelId(level));
  for (const measure of ['grade', 'width', 'safety', 'tightShare', 'freshShare']) {
    expect(Math.abs(entry[measure] - analysis[measure]), measure).toBeLessThan(0.00051);
  }
  expect(analysis).toMatchObject({ explainedShare: 1, idleParts: [] });
  expect(analysis.reasonerWin[5]).toBeCloseTo(1, 12);
  expect(level.arrows.length).toBeLessThanOrEqual(16);
  expect(Math.max(level.terrain.length, level.terrain[0].length)).toBeLessThanOrEqual(9);
  expect(lintLevel(level)).toEqual([]);
});

describe.each(GATED)('$name', ({ level, analysis, chapter, mechanics, idea }) => {
  it('offers about three moves a step, and beats every bot and reasoner 2', () => {
    expect(analysis.width).toBeGreaterThanOrEqual(2.4 - ROUNDING);
    expect(analysis.width).toBeLessThanOrEqual(3.6 + ROUNDING);
    expect(Object.values(analysis.bots)).toEqual([false, false, false, false, false]);
    expect(analysis.reasonerWin[2]).toBeLessThanOrEqual(0.05 + ROUNDING);
  });

  it("rests on its chapter's mechanics, with few others", () => {
    expect(THEMES[chapter - 1]).toEqual(expect.arrayContaining(idea));
    expect(idea.length).toBeGreaterThanOrEqual(chapter === 4 ? 2 : 1);
    expect(mechanics.length - idea.length).toBeLessThanOrEqual(3);
    const tiles = level.terrain.join('').replaceAll(/[.#]/g, '');
    expect(tiles.length + (level.gates?.length ?? 0)).toBeLessThanOrEqual(9);
    expect(restsOn(level, idea)).toBe(true);
  });
});

describe.each([1, 2, 3, 4])('chapter %i', (chapter) => {
  const levels = inChapter(chapter);

  it('lets reasoner 3 win at most a quarter on average, and less than the one before', () => {
    const before = chapter === 1 ? 0.25 : meanOf(reasoner3(inChapter(chapter - 1)));
    expect(meanOf(reasoner3(levels))).toBeLessThan(before);
  });

  it('never gets easier for reasoner 3', () => {
    expect(reasoner3(levels)).toEqual(reasoner3(levels).toSorted((a, b) => b - a));
  });

  it('sets four kinds of trap or more, and no one kind leads in two thirds of its levels', () => {
    const kinds = levels.map(({ analysis }) =>
      Object.entries(analysis.traps.explained)
        .sort((a, b) => b[1] - a[1])
        .map(([kind]) => kind),
    );
    expect(new Set(kinds.flat()).size).toBeGreaterThanOrEqual(4);
    const leads = kinds.map(([lead]) => kinds.filter(([other]) => other === lead).length);
    expect(Math.max(...leads)).toBeLessThan((2 * levels.length) / 3);
  });

  it('uses all of its theme, and never repeats a room', () => {
    expect(new Set(levels.flatMap(({ idea }) => idea))).toEqual(new Set(THEMES[chapter - 1]));
    const rooms = levels.map(({ level }) => level.terrain.join('\n').replaceAll(/[^#\n]/g, '.'));
    expect(new Set(rooms).size).toBe(levels.length);
  });
});
