import { describe, expect, it } from 'vitest';
import { edgeExitsOf, gated, LEVELS, namesOf } from './measured';

const BRINGS = [
  ['tail'],
  ['wall'],
  ['spinner'],
  ['mirror', 'deflector'],
  ['pit', 'portal'],
  ['lock'],
  ['stepper'],
  ['twin'],
];

const failing = (levels, holds) => namesOf(levels.filter((each) => !holds(each)));
const distinct = (levels, trait) => new Set(levels.map(trait)).size;
const stonesOf = ({ level }) => level.terrain.join('\n').replaceAll(/[^#\n]/g, '.');

describe('every level', () => {
  it('has at most 16 arrows on at most 9×9', () => {
    const fits = ({ level: { arrows, terrain } }) =>
      arrows.length <= 16 && terrain.length <= 9 && terrain[0].length <= 9;
    expect(failing(LEVELS, fits)).toEqual([]);
  });

  it('can be won, and has a short reason for every fatal move', () => {
    expect(failing(LEVELS, ({ analysis }) => analysis.explainedShare === 1)).toEqual([]);
  });

  it('has no idle part', () => {
    expect(failing(LEVELS, ({ analysis }) => analysis.idleParts.length === 0)).toEqual([]);
  });

  it('has no mechanic that a tutorial has not taught by then', () => {
    const taught = [];
    const keepsUp = ({ entry, mechanics }) => {
      taught.push(entry.teaches);
      return mechanics.every((mechanic) => taught.includes(mechanic));
    };
    expect(failing(LEVELS, keepsUp)).toEqual([]);
  });

  it('has no stray stone', () => {
    const hasNone = ({ level: { terrain } }) =>
      terrain.every((row, y) =>
        [...row].every((sign, x) => {
          const around = [row[x - 1], row[x + 1], terrain[y - 1]?.[x], terrain[y + 1]?.[x]];
          return sign !== '#' || around.includes('#');
        }),
      );
    expect(failing(LEVELS, hasNone)).toEqual([]);
  });
});

describe('a level past the tutorials', () => {
  it('uses something that its chapter brings', () => {
    const usesIt = ({ level, mechanics }) =>
      BRINGS[level.chapter - 1].some((mechanic) => mechanics.includes(mechanic));
    expect(failing(gated(1, 8), usesIt)).toEqual([]);
  });

  it('has one edge exit, portals and locks in chapter 9', () => {
    const holds = ({ level, mechanics }) =>
      edgeExitsOf(level) === 1 && mechanics.includes('portal') && mechanics.includes('lock');
    expect(failing(gated(9), holds)).toEqual([]);
  });

  it('has four mechanics in chapter 10, long arrows aside', () => {
    const holds = ({ mechanics }) => mechanics.filter((each) => each !== 'tail').length >= 4;
    expect(failing(gated(10), holds)).toEqual([]);
  });

  it('has an arrow in every quarter', () => {
    const isSpread = ({ level: { terrain, arrows } }) => {
      const quarters = arrows
        .map(({ at }) => [2 * at[0] + 1 - terrain[0].length, 2 * at[1] + 1 - terrain.length])
        .filter((offsets) => !offsets.includes(0));
      return distinct(quarters, (offsets) => offsets.map(Math.sign).join()) === 4;
    };
    expect(failing(gated(1, 10), isSpread)).toEqual([]);
  });
});

it('chapter 1 never repeats a room', () => {
  expect(distinct(gated(1), stonesOf)).toBe(gated(1).length);
});

describe.each([2, 3, 4, 5, 6, 7, 8, 9, 10])('chapter %i', (chapter) => {
  const levels = gated(chapter);

  it('never repeats a room, and varies its sizes and exits', () => {
    expect(distinct(levels, stonesOf)).toBe(levels.length);
    const sizeOf = ({ level: { terrain } }) => `${terrain[0].length}×${terrain.length}`;
    expect(distinct(levels, sizeOf)).toBeGreaterThanOrEqual(4);
    const exits = levels.map(({ level }) => edgeExitsOf(level));
    expect([1, 2, 3]).toEqual(expect.arrayContaining(exits));
    expect(new Set(exits).size).toBeGreaterThanOrEqual(chapter === 9 ? 1 : 2);
  });

  it('calls for several kinds of reason', () => {
    const kinds = levels.flatMap(({ analysis }) => Object.keys(analysis.traps.explained));
    expect(new Set(kinds).size).toBeGreaterThanOrEqual(chapter === 2 ? 2 : 4);
  });
});

describe('a tutorial', () => {
  const tutorials = LEVELS.filter(({ level }) => level.tutorial);

  it('opens each chapter that brings a mechanic', () => {
    const lessons = tutorials.map(({ name, entry }) => `${name} ${entry.teaches}`);
    expect(lessons.join(', ')).toBe(
      '1-1 blocking, 1-2 tail, 2-1 wall, 3-1 spinner, 4-1 mirror, 4-2 deflector, ' +
        '5-1 pit, 5-2 portal, 6-1 lock, 7-1 stepper, 8-1 twin',
    );
  });

  it('is tiny, and has what it teaches', () => {
    const holds = ({ level, entry: { teaches }, mechanics }) =>
      level.arrows.length <= 5 && (teaches === 'blocking' || mechanics.includes(teaches));
    expect(failing(tutorials, holds)).toEqual([]);
  });

  it('sets a trap when its mechanic is there to set traps', () => {
    const trapping = tutorials.filter(({ analysis }) => analysis.traps.count > 0);
    expect(trapping.map(({ entry }) => entry.teaches)).toEqual(['wall', 'spinner', 'lock']);
  });
});
