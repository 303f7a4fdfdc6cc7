import { mechanicsOf } from '@arrow-exodus/core';
import { generate } from '@arrow-exodus/generator';
import { describe, expect, test } from 'vitest';
import { cli } from './cli';

const make = (flags, terminal) => cli(`generate --workers 1 ${flags}`, '', terminal);

describe('generate', () => {
  test("gives the library's level for a seed, then others", async () => {
    const { json, lines } = await make('--chapter 1 --seed 7 --count 3 --json');
    expect(json()[0]).toEqual((await generate({ chapter: 1, seed: 7 })).level);
    expect(new Set(lines).size).toBe(3);
  });

  test('takes one number of decoys as a target', async () => {
    const { code, out } = await cli('generate --size 12 --decoys 3 --json');
    expect([code, (await cli('verify --decoys 2.7..3.3', out)).code]).toEqual([0, 0]);
  });

  test('meets the size, arrows, mechanics and band', async () => {
    const band = '--fresh-share 0.1..0.4';
    const { json, out } = await make(`--size 7x6 --arrows 6 --mechanics wall ${band} --json`);
    const [level] = json();
    expect([level.terrain[0].length, level.terrain.length, level.arrows.length]).toEqual([7, 6, 6]);
    expect(mechanicsOf(level)).toEqual(['wall']);
    expect((await cli(`verify ${band}`, out)).code).toBe(0);
  });

  test.each([
    ['--dense --size 10 --fill 0.9 --waves 6', '--waves 6'],
    ['--dense --size 6 --max-length 2 --seed 6', '--arrows 18 --strict'],
    [
      '--dense --search-effort 5..6 --free-at-start ..8',
      '--search-effort 5..6 --free-at-start ..8 --estimate',
    ],
    ['--rules dial --chapter 2', '--min-turns 3.. --fair'],
  ])('%s passes verify %s', async (flags, bounds) => {
    const { out } = await make(`${flags} --json`);
    expect((await cli(`verify ${bounds}`, out)).out).toMatch(/^1 of 1 level passed/);
  });

  test.each([2, 3, 7])('%i shards, joined in order, are the whole batch', async (parts) => {
    const flags = '--dense --size 6 --count 5 --json';
    let joined = '';
    for (let i = 1; i <= parts; i++) joined += (await make(`${flags} --shard ${i}/${parts}`)).out;
    expect(joined).toBe((await make(flags)).out);
  });

  test.each(['search-effort=3..9', 'waves=5..12', 'free-at-start=12..6'])(
    'a ramp of %s makes dense boards unasked',
    async (ramp) => {
      const flags = `--size 14 --count 2 --ramp ${ramp} --json`;
      expect(await make(flags)).toMatchObject({
        code: 0,
        out: (await make(`--dense ${flags}`)).out,
      });
    },
  );

  test('but not beside an option that dense boards lack', async () => {
    const { json } = await make('--chapter 1 --ramp search-effort=2..2 --budget 200 --json');
    const [made] = json();
    expect((made.nearest ?? made).terrain.join('')).toContain('#');
  });

  test('reports a miss in its place, and never as a level', async () => {
    const { code, err, json } = await make('--chapter 2 --fresh-share 0.99.. --budget 200 --json');
    expect([code, err]).toEqual([1, expect.stringContaining('misses the requirement')]);
    expect(json()).toEqual([expect.objectContaining({ ok: false, gate: expect.any(String) })]);
    expect(json()[0].terrain).toBeUndefined();
  });

  test('draws progress on a terminal only', async () => {
    expect((await make('--chapter 1 --count 2', { isTTY: true })).err).toContain('1/2 levels');
    expect((await make('--chapter 1 --count 2')).err).toBe('');
  });

  test.each([
    ['--chapter 11', 'chapter: expected a whole number from 1 to 10'],
    ['--rules dial --chapter 9', 'chapter'],
    ['--rules dial --family knots', 'family'],
    ['--dense --size 500', 'width: expected a whole number from 2 to 300'],
    ['--radius 4', '--radius is for --rules dial, not flight levels'],
    ['--dense --chapter 3', '--chapter is for'],
    ['--traps 1', '--traps is for --dense boards, not flight levels'],
    ['--dense --terrain room.txt', '--terrain is for flight levels'],
    ['--dense --traps 1', 'traps: they need mechanics with one of'],
    ['--ramp fun=1..2', 'Choose from fresh-share'],
    ['--ramp search-effort=3..', 'Expected a ramp such as'],
    ['--ramp waves=1..2 --ramp arrows=3..4', 'A pack has one ramp'],
    ['--count 3 --ramp fresh-share=0.1..6', 'freshShare from 0 to 1'],
    ['--shard 0/4', 'i from 1 to n'],
    ['--mechanics lasers', 'Choose from'],
  ])('refuses %s', async (flags, cause) => {
    const refusal = { code: 2, out: '', err: expect.stringContaining(cause) };
    expect(await make(flags)).toMatchObject(refusal);
  });
});

test('--mean-width reaches the generator', async () => {
  const { code, err } = await cli(
    'generate --dense --size 4 --budget 3 --mean-width 50.. --workers 1',
  );
  expect([code, err]).toEqual([1, expect.stringContaining('width')]);
});
