import { mechanicsOf } from '@arrow-exodus/core';
import { analyze } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { CHAPTERS, chapterOf, checkGates, construct, generate, refine } from '../../src/index';
import { play, rimOf, seeds } from './play';

// biome-ignore format: a board
const OWN = [
  '###.####',
  '#%....\\#',
  '#......#',
  '#..%...#',
  '#%....o#',
  '#......#',
  '########',
];

describe('generate', () => {
  it.each(CHAPTERS)('meets the requirements of chapter $number', async ({ number, gates }) => {
    const result = await generate({ chapter: number, seed: 1 });
    expect(result.ok).toBe(true);
    expect(play(result).wins).toBe(true);
    expect(checkGates(result.level, gates)).toEqual([]);
    expect(chapterOf(analyze(result.level))).toBe(number);
  });

  it('gives the size, arrows, mechanics, limits and band that are asked for', async () => {
    const mechanics = ['wall', 'spinner', 'portal', 'twin'];
    const { level } = await generate({
      width: 9,
      height: 8,
      exits: 2,
      arrows: 12,
      mechanics,
      limits: { spinner: 2 },
      gates: { freshShare: { min: 0.3, max: 0.35 } },
    });
    expect([level.terrain[0].length, level.terrain.length, level.arrows.length]).toEqual([
      9, 8, 12,
    ]);
    expect(rimOf(level.terrain).replaceAll('#', '')).toBe('..');
    expect(mechanicsOf(level)).toEqual(mechanics);
    expect(level.arrows.filter(({ spin }) => spin).length).toBeLessThanOrEqual(2);
    const analysis = analyze(level, { explainedShare: true, idleParts: true });
    expect(analysis).toMatchObject({ explainedShare: 1, idleParts: [] });
    expect(Math.abs(analysis.freshShare - 0.325)).toBeLessThanOrEqual(0.0251);
  });

  it.each([undefined, 3, 6])('fills terrain without touching it, chapter %s', async (chapter) => {
    const result = await generate({ terrain: OWN, chapter });
    expect(result.ok).toBe(true);
    expect(result.level.terrain).toEqual(OWN);
    expect(play(result).wins).toBe(true);
  });

  it('settles for fewer arrows on cramped terrain, unless a count is given', async () => {
    const terrain = ['#.###', '#...#', '#...#', '#...#', '#####'];
    expect((await generate({ terrain })).level.arrows.length).toBeGreaterThanOrEqual(3);
    expect(await generate({ terrain, arrows: 9 })).toMatchObject({ ok: false, gate: 'arrows' });
    const shut = await generate({ terrain: ['###', '#.#', '###'] });
    expect(shut).toMatchObject({ ok: false, gate: 'arrows' });
  });

  it.each([[[]], [['tail']], [['lock']]])('makes a level of only %j', async (mechanics) => {
    const result = await generate({ mechanics, budget: 8000 });
    expect(mechanicsOf(result.level)).toEqual(mechanics);
  });

  it('names the requirement and the nearest miss of a request that cannot be met', async () => {
    const gates = { freshShare: { min: 0.95 } };
    const result = await generate({ mechanics: ['wall'], gates, budget: 400 });
    expect(result).toMatchObject({ ok: false, gate: 'freshShare', work: 400 });
    expect(result.message).toMatch(/freshShare is 0.\d+, and should be at least 0.95/);
    expect(result.level).toBeUndefined();
    expect(play(result.nearest).wins).toBe(true);
  });

  it.each([
    ['lock', /"lock"/g, 1],
    ['spinner', /"spin"/g, 1],
    ['stepper', /"steps"/g, 1],
    ['tail', /"tail"/g, 1],
    ['twin', /"twin"/g, 2],
    ['wall', /%/g, 1],
  ])('keeps to a limit of one %s, whatever motif it draws', async (kind, sign, most) => {
    for (const seed of seeds(6)) {
      const request = { arrows: 8, mechanics: ['pit', kind], limits: { [kind]: 1 } };
      const result = await generate({ ...request, seed, budget: 100 });
      const level = JSON.stringify(result.level ?? result.nearest.level);
      expect(level.match(sign)?.length ?? 0).toBeLessThanOrEqual(most);
    }
  });

  it('accepts a level within the cap that was asked for, and never one over it', async () => {
    const request = { cap: 2, arrows: 8, mechanics: ['wall', 'spinner', 'lock'], budget: 150 };
    const gates = { freshShare: { min: 0.2 } };
    const results = await Promise.all(
      seeds(25).map((seed) => generate({ ...request, gates, seed })),
    );
    const widest = results.filter(({ ok }) => ok).flatMap((result) => play(result).widths);
    expect(Math.max(...widest)).toBe(2);
    expect(results.map(({ gate }) => gate)).toContain('cap');
  });

  it('falls short of a hard chapter without refinement', async () => {
    expect((await generate({ chapter: 10, refine: false, budget: 1000 })).ok).toBe(false);
  });

  it('reports progress, and stops when cancelled', async () => {
    const controller = new AbortController();
    const reports = [];
    const onProgress = (progress) => reports.push(progress) === 5 && controller.abort();
    const running = generate({
      gates: { freshShare: { min: 0.95 } },
      onProgress,
      signal: controller.signal,
    });
    await expect(running).rejects.toMatchObject({ name: 'AbortError' });
    expect(reports).toHaveLength(5);
    expect(reports.map(({ spent }) => spent)).toEqual(
      reports.map(({ spent }) => spent).sort((a, b) => a - b),
    );
    expect(reports[0]).toEqual({ stage: 'build', done: 0, total: 200_000, spent: 0 });
  });

  it.each([
    [{ chapter: 11 }, { option: 'chapter', min: 1, max: 10 }],
    [{ grade: 6 }, { option: 'grade', max: 5 }],
    [{ cap: 1 }, { option: 'cap', message: 'cap: expected a whole number from 2, found 1' }],
    [{ seed: 0.5 }, { option: 'seed' }],
    [{ limits: null }, { option: 'limits' }],
    [{ motifs: ['key-chain'], limits: { lock: 1 } }, { option: 'limits' }],
    [{ sealed: 'no' }, { option: 'sealed' }],
    [{ gates: { noIdleParts: 'yes' } }, { option: 'gates.noIdleParts' }],
    [{ width: '9' }, { option: 'width' }],
    [{ mechanics: ['walls'] }, { option: 'mechanics', nearest: 'wall' }],
    [{ limits: { spinner: 0 } }, { option: 'limits.spinner' }],
    [{ gates: { freshshare: {} } }, { option: 'gates.freshshare', nearest: 'freshShare' }],
    [{ gates: { freshShare: { min: 0.6, max: 0.5 } } }, { option: 'gates.freshShare' }],
    [{ gates: { safety: [0.5, 0.6] } }, { option: 'gates.safety' }],
    [{ gates: { vetoBots: ['greedy'] } }, { option: 'gates.vetoBots' }],
    [{ sealed: false, exits: 2 }, { option: 'exits' }],
    [{ mechanics: ['wall'], motifs: ['pocket'] }, { option: 'mechanics' }],
    [{ terrain: OWN, width: 9 }, { option: 'width' }],
    [{ terrain: ['.'.repeat(65)] }, { option: 'terrain', max: 64 }],
    [{ terrain: OWN, keepTerrain: true, mechanics: ['portal'] }, { option: 'mechanics' }],
    [{ mechanics: ['one-use', 'slider'] }, { option: 'mechanics' }],
    [{ variant: { twinspass: true } }, { option: 'variant.twinspass', nearest: 'twinsPass' }],
    [{ gates: { reasonerWin: { max: 0.1 } } }, { option: 'gates.reasonerWin.max' }],
  ])('refuses %j', async (options, facts) => {
    await expect(generate(options)).rejects.toMatchObject({ code: 'bad-option', ...facts });
  });

  it('refuses invalid terrain as core does', async () => {
    await expect(generate({ terrain: ['.1.'] })).rejects.toMatchObject({ code: 'invalid-level' });
  });
});

describe('the same seed', () => {
  it('gives the same level, whatever else is running', async () => {
    const [first, other, again] = await Promise.all(
      ['a', 'b', 'a'].map((seed) => generate({ chapter: 4, seed })),
    );
    expect(again).toEqual(first);
    expect(other.level).not.toEqual(first.level);
  });

  it('gives the same level on every platform', async () => {
    const { level, witness } = await generate({ chapter: 3, seed: 'pinned' });
    expect(JSON.stringify({ level, witness })).toMatchSnapshot();
  });
});

describe('refine', () => {
  const { level } = construct({ arrows: 10, mechanics: ['wall', 'spinner', 'mirror'] });
  const gates = { freshShare: { min: 0.4 }, vetoBots: ['scan'] };

  it('takes a level to its requirements, and keeps its stones', async () => {
    expect(checkGates(level, gates)).not.toEqual([]);
    const result = await refine(level, { gates });
    expect(checkGates(result.level, gates)).toEqual([]);
    const stones = ({ terrain }) => terrain.map((row) => row.replaceAll(/[^#]/g, '.'));
    expect(stones(result.level)).toEqual(stones(level));
  });

  it('can keep the whole terrain', async () => {
    const result = await refine(level, { gates, keepTerrain: true, budget: 500 });
    expect((result.level ?? result.nearest.level).terrain).toEqual(level.terrain);
  });

  it('says so when the level cannot be won', async () => {
    const walledIn = { terrain: ['.#'], arrows: [{ at: [0, 0], dir: 'right' }] };
    expect(await refine(walledIn, { gates })).toMatchObject({ ok: false, gate: 'solvable' });
  });
});
