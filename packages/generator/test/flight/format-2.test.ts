import { checkLevel, mechanicsOf, VARIANTS } from '@arrow-exodus/core';
import { runSync } from '@arrow-exodus/core/internal';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { WorkBudget } from '../../src/budget';
import { possibleEdits } from '../../src/flight/harder/edits';
import { generate, makeHarder } from '../../src/index';
import { play } from './play';

const FAIR = { explainedShare: true, idleParts: true };

describe('generate', () => {
  it.each([
    [['deflector', 'one-use']],
    [['wall', 'mirror', 'one-use']],
    [['pit', 'gate', 'shutter']],
    [['wall', 'slider']],
  ])('sets explained traps with %j', async (mechanics) => {
    const gates = { safety: { max: 0.9 } };
    const result = await generate({ arrows: 7, width: 7, height: 7, mechanics, gates });
    expect(result.level.format).toBe(2);
    expect(mechanicsOf(result.level)).toEqual(mechanics);
    expect(play(result).wins).toBe(true);
    const analysis = analyze(result.level, FAIR);
    expect(analysis).toMatchObject({ explainedShare: 1, idleParts: [] });
    expect(analysis.traps.count).toBeGreaterThan(0);
  });

  it.each(VARIANTS)('makes a level for the variant %s', async (name) => {
    const mechanics = ['tail', 'mirror', 'twin'];
    const result = await generate({ width: 8, mechanics, variant: { [name]: true } });
    expect(result.level.variant).toEqual({ [name]: true });
    expect(play(result).wins).toBe(true);
  });

  it('writes format 1 when nothing needs format 2', async () => {
    expect((await generate({ variant: { twinsPass: false } })).level.format).toBe(1);
  });
});

describe('makeHarder', () => {
  // biome-ignore format: a board
  const level = {
    terrain: [
      '###.###',
      '#.....#',
      '...N...',
      '#.....#',
      '#######',
    ],
    arrows: [{ at: [1, 2], dir: 'right' }, { at: [5, 2], dir: 'left' }, { at: [3, 3], dir: 'up' }],
  };

  it.each(['one-use', 'shutter'])('finds a first trap with a %s', async (mechanic) => {
    const { suggestions } = await makeHarder(level, { mechanics: [mechanic], count: 1 });
    expect(mechanicsOf(suggestions[0].level)).toContain(mechanic);
    expect(analyze(suggestions[0].level).freshShare).toBeGreaterThan(0);
  });

  it.each([['one-use'], ['gate'], ['shutter'], ['slider']])(
    'tries edits that bring in a %s, and that take it out',
    (mechanic) => {
      const edited = (from, mechanics) =>
        runSync(possibleEdits(from, mechanics, [], new WorkBudget()))
          .map(({ apply }) => apply())
          .filter((json) => checkLevel(json).length === 0);
      const hasIt = (json) => mechanicsOf(json).includes(mechanic);
      expect(edited(level, []).some(hasIt)).toBe(false);
      const brought = edited(level, [mechanic]).find(hasIt);
      const takenOut = edited(brought, []).filter((json) => !hasIt(json));
      expect(takenOut.map(({ arrows }) => arrows.length)).toContain(brought.arrows.length);
    },
  );

  it("keeps a level's variant", async () => {
    const variant = { noRevisit: true };
    const { suggestions } = await makeHarder({ ...level, format: 2, variant }, { count: 1 });
    expect(suggestions[0].level.variant).toEqual(variant);
  });
});
