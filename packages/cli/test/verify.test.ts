import { encode, formatGrid, parseGrid } from '@arrow-exodus/codec';
import { flipLevel, rotateLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { BANDS } from '@arrow-exodus/generator';
import { describe, expect, test } from 'vitest';
import { flagWord } from '../src/flags/measures';
import { DIAL, HEAD_ON, OWN_TAIL, QUEUE, queue, TRAP } from './boards';
import { cli } from './cli';

const hard = JSON.stringify(levelSet('speed-13')[0].level);

describe('verify', () => {
  test('names each level that fails, and no other', async () => {
    const { code, lines } = await cli('verify', [TRAP, HEAD_ON, DIAL].join('\n'));
    expect([code, ...lines]).toEqual([
      1,
      expect.stringMatching(/^Head on \(stdin:7\): unsolvable\. /),
      '2 of 3 levels passed.',
    ]);
  });

  test.each([
    ['--fresh-share 0.5..0.5 --mean-width 1..2 --explained-share 1', TRAP],
    ['--waves 3 --free-at-start ..1 --no-idle-parts --no-traps --grade 0', QUEUE],
    ['--min-turns 1 --fresh-share 0.5..', `${DIAL}\n${TRAP}`],
  ])('passes %s', async (bounds, grid) => {
    expect(await cli(`verify ${bounds}`, grid)).toMatchObject({ code: 0, err: '' });
  });

  test.each([
    ['--fresh-share 0.6..', TRAP, 'freshShare is 0.5, and should be at least 0.6'],
    ['--mean-width ..1', TRAP, 'width is 1.5, and should be at most 1'],
    ['--no-traps', TRAP, 'it can be lost, by the moves 0'],
    ['--reasoner-win 0=..0.4 --reasoner-win 5=1', QUEUE, 'reasonerWin[0] is 1'],
    ['--mechanics wall pit', TRAP, 'the level has no pit'],
    ['--waves 1..', TRAP, 'has no waves'],
    ['--veto-bots peel', QUEUE, 'these bots win: peel'],
    ['--no-idle-parts', '>.\no.', 'idle: pit at (0,1)'],
    ['--min-turns 3..', DIAL, 'minTurns is 1, and should be at least 3'],
    ['--fair', DIAL, 'it fails on lockedShare'],
  ])('fails %s', async (bounds, grid, words) => {
    const { code, out } = await cli(`verify ${bounds}`, grid);
    expect([code, out]).toEqual([1, expect.stringContaining(words)]);
  });

  test('does not pass a bound that it could not measure', async () => {
    expect((await cli('verify --solutions 1.. --budget 100', queue(6, {}, 30))).code).toBe(3);
  });

  test('puts bad input before a failure, and a failure before a budget', async () => {
    expect((await cli('verify --budget 2', `${hard}\n${HEAD_ON}`)).code).toBe(1);
    expect((await cli('verify --budget 2', `{}\n${hard}\n${HEAD_ON}`)).code).toBe(2);
  });
});

test.each(Object.keys(BANDS))("the generator's band on %s has a flag that bites", async (gate) => {
  const [never, input] = [BANDS[gate].most === 1 ? '0.123..0.124' : '4.2..4.3', `${TRAP}\n${DIAL}`];
  const { json } = await cli(`verify --${flagWord(gate)} ${never} --json`, input);
  expect(json().flatMap(({ breaches }) => breaches)).toMatchObject([{ measure: gate }]);
});

test('a breach is named for what was measured', async () => {
  const input = `>.\no.\n\n${DIAL}\n${HEAD_ON}`;
  const { json } = await cli('verify --veto-bots peel --no-idle-parts --fair --json', input);
  expect(json().map(({ breaches }) => breaches.map(({ measure }) => measure))).toEqual([
    ['bots', 'idleParts'],
    expect.arrayContaining(['lockedShare']),
    ['solvable'],
  ]);
});

describe('a warning', () => {
  test('about a level is told, and fails it only under --strict', async () => {
    const words = expect.stringContaining('crosses its own tail');
    expect(await cli('verify', OWN_TAIL)).toMatchObject({ code: 0, err: words });
    expect(await cli('verify --strict', OWN_TAIL)).toMatchObject({ code: 1, out: words });
    expect((await cli('verify --json', OWN_TAIL)).json()).toMatchObject([
      { ok: true, warnings: [{ code: 'crosses-own-tail' }] },
    ]);
  });

  test('is not enough for a bound that met no level of its rules', async () => {
    const err = expect.stringContaining('--min-turns checked nothing');
    expect(await cli('verify --min-turns 9..', QUEUE)).toMatchObject({ code: 1, err });
  });
});

describe('--no-duplicates', () => {
  const board = parseGrid('name: First\n>.v\n^..');
  const copies = [
    rotateLevel(board),
    flipLevel(board),
    { ...board, arrows: board.arrows.toReversed() },
  ];
  const pack = [board, parseGrid(QUEUE), ...copies].map((level) => encode(level)).join('\n');

  test('fails each later copy, and names the first', async () => {
    const { code, json } = await cli('verify --no-duplicates --json', pack);
    expect([code, json().map(({ ok }) => ok)]).toEqual([1, [true, true, false, false, false]]);
    expect(json()[4].breaches[0].message).toBe('the same board as First (stdin:1)');
    expect((await cli('verify', pack)).code).toBe(0);
  });

  test("takes a spinner's mirror image for another board", async () => {
    const mirrored = formatGrid(flipLevel(parseGrid(TRAP)));
    const { json } = await cli('verify --no-duplicates --json', `${TRAP}\n${mirrored}`);
    expect(json()[1].breaches.map(({ measure }) => measure)).not.toContain('duplicate');
  });
});

describe('a bound on search effort', () => {
  const large = queue(6, {}, 30);

  test('is judged exactly where that fits', async () => {
    const { json } = await cli('verify --search-effort 1.5..1.5 --json', QUEUE);
    expect(json()).toEqual([expect.not.objectContaining({ estimated: expect.anything() })]);
    expect(json()[0].ok).toBe(true);
  });

  test('is else judged on an estimate, and says so even of a pass', async () => {
    const { code, out } = await cli('verify --search-effort 2..9', large);
    expect([code, out]).toEqual([0, expect.stringContaining('judged on an estimate')]);
    const { json } = await cli('verify --search-effort 9.. --json', large);
    expect(json()).toMatchObject([{ ok: false, estimated: ['searchEffort'] }]);
  });

  test('is not passed when the interval straddles it', async () => {
    const [{ estimate }] = (await cli('analyze --estimate --json', large)).json();
    const { code, out } = await cli(
      `verify --search-effort ${estimate.searchEffort.mean}..`,
      large,
    );
    expect([code, out]).toEqual([3, expect.stringContaining('raise --games')]);
  });
});

describe('--move-limit', () => {
  // The first win that the solver finds takes three moves, but two will do.
  const sliders = {
    format: 2,
    terrain: ['...', '...', '...'],
    arrows: [
      { at: [2, 0], dir: 'down', slide: true },
      { at: [2, 2], dir: 'left', slide: true },
    ],
  };
  const limited = (...limits) =>
    limits.map((moves) => JSON.stringify({ ...sliders, meta: { moves } })).join('\n');

  test('fails a level only if its shortest win is too long', async () => {
    const { code, lines } = await cli(
      'verify --move-limit moves',
      limited(2, '2', 1, 0, undefined),
    );
    expect([code, ...lines]).toEqual([
      1,
      expect.stringMatching(/stdin:3.* limit of 1 move: the shortest win takes 2$/),
      '4 of 5 levels passed.',
      '2 levels had no move limit.',
    ]);
  });

  test('and --min-moves count the shortest win, not the first', async () => {
    expect((await cli('verify --min-moves 2', limited(0))).code).toBe(0);
    expect((await cli('verify --min-moves 3..', limited(0))).code).toBe(1);
  });

  test('reads a field that would otherwise be unknown', async () => {
    expect(
      (await cli('verify --move-limit goal.moves', queue(3, { goal: { moves: 2 } }))).code,
    ).toBe(1);
    expect((await cli('verify --move-limit par', queue(3, { par: 3 }))).code).toBe(0);
  });

  test('does not pass when no level has the field, or it holds no number', async () => {
    expect((await cli('verify --move-limit move', limited(2))).code).toBe(1);
    expect((await cli('verify --move-limit moves', limited('few'))).code).toBe(2);
  });
});
