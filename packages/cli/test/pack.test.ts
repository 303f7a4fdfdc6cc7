import { readFileSync } from 'node:fs';
import { parseGrid } from '@arrow-exodus/codec';
import { Game } from '@arrow-exodus/core';
import { describe, expect, test } from 'vitest';
import { DIAL, HEAD_ON, QUEUE, queue, TRAP } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();

describe('sort', () => {
  const queues = [queue(5, { id: 'c' }), queue(2, { id: 'a', meta: [1] }), queue(5, { id: 'd' })];
  const pack = [HEAD_ON, ...queues, queue(3, { id: 'b' })].join('\n');
  const labels = ({ json }) => json().map(({ id, name }) => id ?? name);

  test.each([
    ['--by search-effort', ['a', 'b', 'c', 'd', 'Head on']],
    ['--by searchEffort --descending', ['c', 'd', 'b', 'a', 'Head on']],
    ['--by min-moves', ['a', 'b', 'c', 'd', 'Head on']],
    ['--by arrows', ['Head on', 'a', 'b', 'c', 'd']],
  ])('%s keeps equals in order and loses no level', async (args, order) => {
    expect(labels(await cli(`sort ${args}`, pack))).toEqual(order);
  });

  test('keeps every field, and says what it could not place or only estimated', async () => {
    const { json, err } = await cli('sort --by mean-width', `${pack}\n${queue(6, {}, 30)}`);
    expect(json().find(({ id }) => id === 'a').meta).toEqual([1]);
    expect(err).toMatch(
      /Head on .* comes last: unsolvable.*\nnote: width is an estimate on 1 level/,
    );
  });

  test('will not write over its input', async () => {
    const file = fileOf('pack.txt', pack);
    const { code, err } = await cli(['sort', file, '--by', 'waves', '--out', file]);
    expect([code, err]).toEqual([2, expect.stringContaining('it is also an input')]);
    expect(readFileSync(file, 'utf8')).toBe(pack);
  });
});

describe('export', () => {
  const BENT = 'r>^\nu.#\n';
  const board = ({ terrain, arrows }) => [
    terrain,
    arrows.map(({ at, dir, tail }) => [at, dir, tail]),
  ];

  test.each([
    [
      '--cells x-y --head first',
      [
        [1, 0],
        [0, 0],
        [0, 1],
      ],
    ],
    [
      '--cells row-col --head last',
      [
        [1, 0],
        [0, 0],
        [0, 1],
      ],
    ],
    [
      '--cells row-col --head first --y-up',
      [
        [1, 1],
        [1, 0],
        [0, 0],
      ],
    ],
    [
      '--cells x-y --head last --y-up --named',
      [
        { x: 0, y: 0 },
        { x: 0, y: 1 },
        { x: 1, y: 1 },
      ],
    ],
  ])('%s writes cells so, and reads back', async (flags, path) => {
    const { out } = await cli(`export ${flags}`, BENT);
    const [level] = JSON.parse(out).levels;
    expect(level.arrows[0].path).toEqual(path);
    const [read] = (await cli(`decode --json ${flags.replace(' --named', '')}`, out)).json();
    expect(board(read)).toEqual(board(parseGrid(BENT)));
    expect(Game.replay(read, level.solution).status).toBe('won');
  });

  test('gives ids that outlast a new order or name, and keeps those that exist', async () => {
    const ids = async (...levels) =>
      (await cli('export --json', levels.join('\n'))).json().map(({ id }) => id);
    const [own, two, three, copy] = await ids(
      queue(4, { id: 'own' }),
      queue(2),
      queue(3),
      queue(3),
    );
    expect(new Set([own, two, three, copy]).size).toBe(4);
    expect(await ids(queue(3, { name: 'New' }), queue(2), queue(5, { id: 'own' }))).toEqual([
      three,
      two,
      'own',
    ]);
  });

  test('keeps estimates apart from measures', async () => {
    const [small, large] = (await cli('export --json', `${queue(3)}\n${queue(6, {}, 30)}`)).json();
    expect([small.measures.searchEffort, Object.keys(small.estimate)]).toEqual([1.5, ['decoys']]);
    expect([large.measures.searchEffort, large.measures.waves]).toEqual([undefined, 6]);
    expect(large.estimate.searchEffort.low).toBeGreaterThan(1);
  });

  test('writes the fewest moves as exact, and decoys as an estimate', async () => {
    const [level] = (await cli('export --json', '..v\n...\n..<\n2,0: slide\n2,2: slide')).json();
    expect([level.measures.minMoves, level.solution.length]).toEqual([2, 2]);
    expect([level.measures.decoys, level.estimate.decoys.mean]).toEqual([
      undefined,
      expect.any(Number),
    ]);
  });

  test('names the rules that a game has to play', async () => {
    const { err } = await cli('export', '>N\none-use: 1,0');
    expect(err).toMatch(/your game must also read and play these rules: .*one-use/);
  });

  test('refuses a dial level, and writes the rest', async () => {
    const { code, json } = await cli('export --json', `${DIAL}\n${QUEUE}`);
    expect([code, json().length]).toEqual([2, 1]);
  });
});

describe('show --svg', () => {
  test.each([
    ['one level', [TRAP], 2],
    ['several', [TRAP, QUEUE, DIAL], 7],
  ])('draws %s as one file', async (_, grids, pieces) => {
    const { out } = await cli('show --svg', grids.join('\n'));
    expect([out.match(/xmlns=/g).length, out.match(/data-piece/g).length]).toEqual([1, pieces]);
  });

  test('gives each its own picture in JSON, with its name as text', async () => {
    const { json } = await cli('show --svg --json', `${queue(2, { name: '<b>&' })}\n${QUEUE}`);
    expect(json().map(({ svg }) => /<title>(.*)<\/title>/.exec(svg)[1])).toEqual([
      '&lt;b&gt;&amp;',
      'Queue',
    ]);
  });
});
