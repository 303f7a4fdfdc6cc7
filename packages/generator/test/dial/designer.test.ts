import { levelSet } from '@arrow-exodus/fixtures';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { fairnessFaults, fillDial, generateDial, makeHarder } from '../../src/index';
import { expectFair } from './proofs';

const fixture = (number) => levelSet('dial')[number - 1].level;

describe('fillDial', () => {
  test.each([2, 3, 4, 6, 8])('fills an empty board of radius %i', async (radius) => {
    const result = await fillDial({ radius });
    expectFair(result);
    expect(result.level.radius).toBe(radius);
  });

  test('keeps the pieces, name and meta that are there, but not the id', async () => {
    const [first, second] = fixture(2).pieces;
    const pieces = [{ ...first, meta: 'gold' }, second];
    const result = await fillDial({ radius: 4, pieces, name: 'Mine', id: 'old' }, { chapter: 4 });
    expectFair(result);
    expect(result.level.pieces.slice(0, 2)).toEqual(pieces);
    expect([result.level.name, result.level.id]).toEqual(['Mine', undefined]);
  });

  test('says at once when no added piece could help', async () => {
    const refusal = { ok: false, impossible: true, work: 0 };
    expect(await fillDial(fixture(25))).toMatchObject({ ...refusal, gate: 'solvable' });
    expect(await fillDial(fixture(6))).toMatchObject({ ...refusal, gate: 'blindStates' });
  });

  test('judges a board that has all its pieces as it stands', async () => {
    const { level } = await generateDial({ pieces: 12, maxTurns: 3 });
    expect((await fillDial(level, { pieces: 12 })).level).toEqual(level);
    expect((await fillDial(level, { pieces: 12, minTurns: 4 })).gate).toBe('minTurns');
  });

  test('refuses invalid pieces and boards that are too large', async () => {
    const pieces = [{ cells: [[9, 9]], dir: 0 }];
    await expect(fillDial({ radius: 3, pieces })).rejects.toMatchObject({ code: 'invalid-level' });
    await expect(fillDial({ radius: 20 })).rejects.toMatchObject({ code: 'bad-option' });
  });
});

describe('makeHarder', () => {
  const made = generateDial({ seed: 3, radius: 4, pieces: 12 });
  const changed = (before, after) =>
    [...after.pieces.keys()].filter(
      (i) => JSON.stringify(after.pieces[i]) !== JSON.stringify(before.pieces[i]),
    );

  test('offers edits to one piece each, best first, with their true gain, and stays fair', async () => {
    const { level, analysis: before } = await made;
    const { suggestions } = await makeHarder(level, { budget: 4000 });
    expect(suggestions).toHaveLength(3);
    for (const { level: edited, piece, gain } of suggestions) {
      const after = analyze(edited);
      const bestBot = ({ bots }) => Math.min(...Object.values(bots));
      expect(changed(level, edited)).toEqual([piece]);
      expect(gain.minTurns).toBe(after.minTurns - before.minTurns);
      expect(gain.botTurns).toBe(bestBot(after) - bestBot(before));
      expect(gain.minTurns || gain.botTurns).toBeGreaterThan(0);
      expect(fairnessFaults(after)).toEqual([]);
    }
    const gains = suggestions.map(({ gain }) => gain.minTurns);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  });

  test('leaves pinned cells alone, whether taken or empty', async () => {
    const { level } = await made;
    const [best] = (await makeHarder(level, { budget: 4000 })).suggestions;
    const pinned = [
      ...best.edits[0].cells,
      ...level.pieces.slice(0, 4).map(({ cells }) => cells[0]),
    ];
    const { suggestions } = await makeHarder(level, { pinned, count: 8, budget: 4000 });
    expect(suggestions.length).toBeGreaterThan(0);
    for (const { piece, edits } of suggestions) {
      const touched = [...edits[0].cells, ...(level.pieces[piece]?.cells ?? [])];
      expect(touched.filter((cell) => pinned.map(String).includes(`${cell}`))).toEqual([]);
    }
  });

  test('says so when a level cannot be cleared', async () => {
    expect(await makeHarder(fixture(25))).toMatchObject({ ok: false, gate: 'solvable' });
  });
});
