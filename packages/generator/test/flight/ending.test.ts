import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { construct, generate, generateDial } from '../../src/index';
import { impossibility } from '../../src/requirements/impossible';

const LARGE = { terrain: Array(20).fill('.'.repeat(20)), arrows: 100 };

describe('a request', () => {
  it('keeps to its budget while it is still building', async () => {
    const result = await generate({ ...LARGE, budget: 10 });
    expect(result).toMatchObject({ ok: false, gate: 'arrows', work: 10 });
    expect(result.misses[0].found).toBeLessThan(20);
  });

  it('hears its signal before the first board is built', async () => {
    const controller = new AbortController();
    const stages = [];
    const onProgress = ({ stage }) => stages.push(stage) === 2 && controller.abort();
    const running = generate({ ...LARGE, onProgress, signal: controller.signal });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    expect(stages).toEqual(['build', 'build']);
  });

  it.each([
    ['freshShare', { mechanics: ['mirror'], gates: { freshShare: { min: 0.5 } } }],
    ['vetoBots', { mechanics: ['gate', 'lock'], gates: { vetoBots: ['scan'] } }],
    ['grade', { chapter: 1, grade: 2 }],
    ['waves', { mechanics: ['wall'], gates: { waves: { min: 3 } } }],
    ['freshShare', { gates: { freshShare: { min: 0.5 }, tightShare: { max: 0.4 } } }],
    ['width', { arrows: 3, gates: { width: { min: 4 } } }],
    ['arrows', { arrows: 9, gates: { arrows: { min: 10 } } }],
    ['arrows', { terrain: ['...', '...'], arrows: 7 }],
    ['arrows', { width: 5, height: 5, arrows: 26 }],
    ['reasonerWin', { gates: { reasonerWin: { 1: { min: 0.5 }, 3: { max: 0.2 } } } }],
    ['reasonerWin', { gates: { grade: { max: 2 }, reasonerWin: { 3: { max: 0.2 } } } }],
    ['freshShare', { gates: { freshShare: { min: 1 } } }],
    ['freshShare', { gates: { freshShare: { min: 0.2 }, randomWin: { min: 1 } } }],
    ['safety', { gates: { tightShare: { min: 0.8 }, safety: { min: 0.61 } } }],
    ['width', { gates: { freshShare: { min: 0.5 }, width: { max: 1.49 } } }],
    ['randomWin', { gates: { randomWin: { max: 0 } } }],
    ['reasonerWin', { gates: { reasonerWin: { 2: { max: 0 } } } }],
    ['grade', { arrows: 3, grade: 4 }],
    ['minMoves', { arrows: 8, mechanics: ['wall'], gates: { minMoves: { min: 9 } } }],
    ['minMoves', { gates: { minMoves: { min: 9 }, moveLimit: 8 } }],
    ['moveLimit', { arrows: 8, gates: { moveLimit: 3 } }],
  ])('that cannot meet %s is refused without a search: %j', async (gate, options) => {
    const misses = [{ gate, impossible: true }];
    expect(await generate(options)).toMatchObject({ ok: false, gate, misses, work: 0 });
  });

  it.each([
    ['mechanics', { mechanics: ['mirror'], gates: { freshShare: { min: 0.5 } } }],
    ['gates.noTraps', { gates: { noTraps: true, tightShare: { min: 0.5 } } }],
    ['gates.tightShare', { gates: { tightShare: { min: 0.8 }, safety: { min: 0.61 } } }],
    ['arrows', { arrows: 3, grade: 4 }],
  ])('that is ruled out by %s says so', async (conflictsWith, options) => {
    expect((await generate(options)).misses).toMatchObject([{ conflictsWith }]);
  });

  it('is never refused for the very measures that some level has', async () => {
    for (let seed = 0; seed < 40; seed++) {
      const arrows = 2 + (seed % 5);
      const { level } = construct({ seed, arrows, mechanics: ['wall', 'spinner'] });
      const analysis = analyze(level, { reasoner: true });
      const exactly = (value) => ({ min: value, max: value });
      const names = ['freshShare', 'tightShare', 'safety', 'width', 'randomWin', 'grade'];
      const gates = Object.fromEntries(names.map((name) => [name, exactly(analysis[name])]));
      expect(impossibility(gates, { arrows })).toBeUndefined();
    }
  });

  it('hears its signal while a dial family is still being listed', async () => {
    const controller = new AbortController();
    const onProgress = ({ stage }) => stage === 'shapes' && controller.abort();
    const running = generateDial({ radius: 8, onProgress, signal: controller.signal });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
  });
});
