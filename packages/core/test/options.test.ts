import { describe, expect, it } from 'vitest';
import { Game, initialState, legalMoves, parseLevel, routeOf, stateAfter, tap } from '../src/index';
import { progressOf, runAsync } from '../src/internal';

const levelOf = (row, ...xs) =>
  parseLevel({ terrain: [row], arrows: xs.map((x) => ({ at: [x, 0], dir: 'right' })) });
const level = levelOf('...%', 0, 1);
const dial = parseLevel({ rules: 'dial', radius: 1, pieces: [{ cells: [[0, 0]], dir: 0 }] });
const refusal = (facts) => expect.objectContaining({ code: 'bad-option', ...facts });

describe('options', () => {
  it.each([
    [{ life: 5 }, { option: 'life', nearest: 'lives' }],
    [{ Mistakes: 1 }, { option: 'Mistakes', nearest: 'mistakes' }],
    [{ constructor: 1 }, { option: 'constructor' }],
    [{ lives: '5' }, { option: 'lives', min: 1 }],
    [{ lives: Number.NaN }, { option: 'lives' }],
    [5, { option: 'options' }],
  ])('%j is refused', (options, facts) => {
    expect(() => new Game(level, options)).toThrow(refusal(facts));
  });

  it('may be left out in any way', () => {
    for (const options of [undefined, null, {}, { lives: undefined, life: undefined }]) {
      expect(new Game(level, options).lives).toBe(3);
    }
  });

  it('name the nearest choice', () => {
    expect(() => routeOf(level, 0, { dir: 'rihgt' })).toThrow(refusal({ nearest: 'right' }));
  });
});

describe('a state', () => {
  it.each([
    ['fewer arrows', levelOf('...%', 0)],
    ['arrows elsewhere', levelOf('...%', 0, 2)],
    ['other terrain', levelOf('...#', 0, 1)],
    ['other rules', dial],
  ])('of a level with %s is refused', (_, other) => {
    const state = initialState(other);
    expect(tap(other, state, 0).outcome).toBeDefined();
    expect(() => tap(level, state, 0)).toThrow(refusal({ option: 'state' }));
    expect(() => legalMoves(level, state)).toThrow(refusal({ option: 'state' }));
    expect(() => routeOf(level, 0, { state })).toThrow(refusal({ option: 'state' }));
    expect(() => tap(other, initialState(level), 0)).toThrow(refusal({ option: 'state' }));
  });

  it('is still its own after a trip through JSON', () => {
    const state = JSON.parse(JSON.stringify(stateAfter(level, [1])));
    expect(tap(level, state, 0).outcome).toBe('moved');
  });
});

it('a task stops for a signal that has nothing but `aborted`', async () => {
  const signal = { aborted: false };
  function* task() {
    for (let done = 0; ; done++) {
      signal.aborted = done === 3;
      yield progressOf('search', done, 10);
    }
  }
  await expect(runAsync(task(), { signal })).rejects.toMatchObject({ name: 'AbortError' });
});
