import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { generate, generateDial, makeHarder } from '../../src/index';

const { level } = await generate({ chapter: 3 });

describe('makeHarder', () => {
  it('offers fair edits, best first, each with its true gain', async () => {
    const { before, suggestions } = await makeHarder(level);
    expect(suggestions).toHaveLength(3);
    for (const suggestion of suggestions) {
      const after = analyze(suggestion.level, { explainedShare: true, idleParts: true });
      expect(after).toMatchObject({ explainedShare: 1, idleParts: [] });
      expect(suggestion.gain.freshShare).toBeCloseTo(after.freshShare - before.freshShare);
      expect(suggestion.gain.freshShare).toBeGreaterThan(0);
      expect(suggestion.edits.length).toBeLessThanOrEqual(2);
    }
    const gains = suggestions.map(({ gain }) => gain.freshShare);
    expect(gains).toEqual(gains.toSorted((a, b) => b - a));
  });

  it('leaves pinned cells alone', async () => {
    const pinned = level.terrain.slice(0, 4).flatMap((row, y) => [...row].map((_, x) => [x, y]));
    const top = ({ terrain, arrows }) => [
      terrain.slice(0, 4),
      arrows.filter(({ at }) => at[1] < 4),
    ];
    const { suggestions } = await makeHarder(level, { pinned, count: 5 });
    expect(suggestions.length).toBeGreaterThan(0);
    for (const suggestion of suggestions) expect(top(suggestion.level)).toEqual(top(level));
  });

  it('finds a first trap for a level that has none, and keeps its name', async () => {
    const plain = {
      name: 'Mine',
      terrain: ['##.##', '#...#', '#...#', '#...#', '#####'],
      arrows: [{ at: [2, 3], dir: 'up' }],
    };
    const { suggestions } = await makeHarder(plain, { mechanics: ['wall'] });
    expect(suggestions[0].edits.map(({ kind }) => kind)).toEqual(['tile', 'add']);
    expect(suggestions[0].level.name).toBe('Mine');
  });

  it('says so when the level cannot be won', async () => {
    const walledIn = { terrain: ['.#'], arrows: [{ at: [0, 0], dir: 'right' }] };
    expect(await makeHarder(walledIn)).toMatchObject({ ok: false, gate: 'solvable' });
  });

  it('gives a dial level the same shape of result', async () => {
    const { level: dial } = await generateDial({ radius: 3, pieces: 7, minTurns: 1 });
    const result = await makeHarder(dial, { count: 1, budget: 2000 });
    expect(result).toMatchObject({ ok: true, before: { minTurns: analyze(dial).minTurns } });
    expect(result.suggestions).toMatchObject([
      { edits: [{ sentence: expect.stringMatching(/piece/) }] },
    ]);
  });

  it('can be cancelled', async () => {
    const controller = new AbortController();
    const options = { signal: controller.signal, onProgress: () => controller.abort() };
    await expect(makeHarder(level, options)).rejects.toMatchObject({ name: 'AbortError' });
  });
});
