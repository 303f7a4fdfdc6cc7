import { describe, expect, test } from 'vitest';
import { buildProgram } from '../src/program';
import { Terminal } from '../src/terminal/terminal';
import { QUEUE, TRAP } from './boards';
import { cli } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const { commands } = buildProgram(new Terminal(process));
const optionsLike = (pattern) =>
  commands.flatMap((command) =>
    command.options
      .filter(({ flags }) => pattern.test(flags))
      .map((option) => [command.name(), option.long, option]),
  );

describe('a repeated flag', () => {
  test.each(optionsLike(/<band>/))('of %s narrows the band %s', (_, __, { parseArg }) => {
    expect(parseArg('..1', parseArg('1..'))).toEqual({ min: 1, max: 1 });
    expect(() => parseArg('..0', parseArg('1..'))).toThrow('No value lies in this band');
  });

  test('keeps the first band in force', async () => {
    expect((await cli('verify --fresh-share 0.6.. --fresh-share ..0.9', TRAP)).code).toBe(1);
    expect((await cli('verify --fresh-share 0.4.. --fresh-share ..0.9', TRAP)).code).toBe(0);
  });

  test('adds to the mechanics of a new level', async () => {
    const make = (list) => cli(`generate --chapter 3 --workers 1 --json --mechanics ${list}`);
    const { code, out } = await make('wall --mechanics spinner');
    expect([code, out]).toEqual([0, (await make('wall,spinner')).out]);
  });
});

describe('a list', () => {
  test.each([
    [['--veto-bots', 'peel,scan']],
    [['--veto-bots', 'peel scan']],
    [['--veto-bots', ' Peel, scan,']],
    [['--veto-bots', 'peel', 'scan']],
    [['--veto-bots=peel', 'scan']],
    [['--veto-bots', 'peel', '--veto-bots', 'scan,peel']],
  ])('may be typed as %j, before a file', async (args) => {
    const file = fileOf('queue.txt', QUEUE);
    const { json } = await cli(['verify', ...args, file, '--json']);
    expect(json()).toMatchObject([{ breaches: [{ bots: ['peel', 'scan'] }] }]);
  });

  test.each(['--moves 1 0', '--moves 1 --moves 0'])('of moves may be %s', async (moves) => {
    expect((await cli(`explain ${moves} -`, TRAP)).out).toContain('won in 2 moves');
  });

  test('that is empty is a slip, not a lifted bound', async () => {
    expect((await cli(['verify', '--veto-bots', ''], QUEUE)).code).toBe(2);
  });
});

describe('--json', () => {
  const level = { id: 'a-7', terrain: ['..'], arrows: [{ at: [0, 0], dir: 'right' }] };
  const readers = commands.filter(
    ({ registeredArguments, options }) =>
      registeredArguments.length > 0 && options.some(({ long }) => long === '--json'),
  );

  test.each(readers.map((command) => command.name()))("of %s has the level's id", async (name) => {
    const by = name === 'sort' ? ['--by', 'arrows'] : [];
    const { json } = await cli([name, ...by, '--json'], JSON.stringify(level));
    expect(json()).toMatchObject([{ id: 'a-7' }]);
  });

  test.each([
    ['verify --strict', { maxMoves: 3 }],
    ['explain --moves 4', {}],
  ])('has the id of a level that %s refuses', async (args, more) => {
    const { json } = await cli(`${args} --json`, JSON.stringify({ ...level, ...more }));
    expect(json()).toMatchObject([{ id: 'a-7', verdict: 'invalid' }]);
  });
});
