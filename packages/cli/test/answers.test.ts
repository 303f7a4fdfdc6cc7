import { Game } from '@arrow-exodus/core';
import { levelSet, levelSetPath } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { DIAL, HEAD_ON, QUEUE, TRAP } from './boards';
import { cli } from './cli';

const hard = JSON.stringify(levelSet('speed-13')[0].level);

const roughly = (expected) =>
  Object.fromEntries(
    Object.entries(expected).map(([key, value]) => [
      key,
      typeof value === 'number' ? expect.closeTo(value, 6) : value,
    ]),
  );

describe.each(['flight', 'dial'])('on the %s fixtures', (set) => {
  test('solve gives each verdict, and lines that win', async () => {
    const { code, json } = await cli(['solve', levelSetPath(set), '--json']);
    const answers = json();
    expect(code).toBe(0);
    for (const [i, { level, expected }] of levelSet(set).entries()) {
      const { solvable, moves } = answers[i];
      expect(solvable).toBe(expected.solvable);
      if (solvable) expect(Game.replay(level, moves).status).toBe('won');
    }
  });

  test('analyze gives the measures under their own names', async () => {
    const { json } = await cli(['analyze', levelSetPath(set), '--json']);
    expect(json()).toMatchObject(levelSet(set).map(({ expected }) => roughly(expected)));
  });
});

test('the readable reports', async () => {
  const input = [TRAP, HEAD_ON, QUEUE, DIAL].join('\n');
  const reports = [
    await cli('solve', input),
    await cli('traps', input),
    await cli('analyze --reasoner', input),
  ];
  await expect(reports.map(({ out }) => out).join('\n')).toMatchFileSnapshot('reports.snap');
});

describe("analyze's extras", () => {
  const EXTRAS = ['explainedShare', 'trapDepth', 'profile', 'idleParts'];
  const longQueue = '>'.repeat(100);

  test.each([
    ['come with a small level', 'analyze --json', TRAP, EXTRAS],
    ['can be turned off', 'analyze --json --no-extras', TRAP, []],
    ['are left out of a large level', 'analyze --json', longQueue, []],
    ['can be asked for there', 'analyze --json --extras', longQueue, EXTRAS],
  ])('%s', async (_, command, grid, extras) => {
    const [analysis] = (await cli(command, grid)).json();
    expect(EXTRAS.filter((extra) => extra in analysis)).toEqual(extras);
  });
});

test.each(['solve', 'traps', 'analyze', 'explain', 'verify', 'report'])(
  '%s keeps out of budget apart from unsolvable',
  async (command) => {
    const { code, json } = await cli(`${command} --budget 2 --json`, hard);
    const [{ verdict, kind, solvable }] = json();
    expect([code, verdict ?? kind, solvable]).toEqual([3, 'out-of-budget', undefined]);
    if (command === 'report') return;
    expect((await cli(`${command} --budget 2`, hard)).out).toContain('out of budget');
  },
);

describe('explain', () => {
  test('names the move that lost, the reason and the safe moves', async () => {
    const { json } = await cli('explain --moves 0 --json', TRAP);
    expect(json()).toMatchObject([
      { kind: 'lost', index: 0, move: 0, reason: { kind: 'stranded' }, safe: [1] },
    ]);
    expect((await cli('explain --moves 0', TRAP)).lines).toEqual([
      'Trap (stdin:1): move 1 lost the game: arrow 0 at (1,1)',
      `  ${json()[0].reason.sentence}`,
      ...json()[0].reason.steps.map(({ sentence }, i) => `    ${i + 1}. ${sentence}`),
      '  Safe instead: arrow 1 at (3,1).',
    ]);
  });

  test.each([
    ['1', TRAP, 'still winnable after 1 move'],
    ['[1,0]', TRAP, 'won in 2 moves'],
    ['', HEAD_ON, 'unsolvable from the start'],
    ['left,0,1', DIAL, 'won with 1 turn; par is 1'],
    ['left,right', DIAL, 'Move 2, a right turn, put par out of reach'],
  ])('follows the moves %j', async (moves, grid, words) => {
    const { code, out } = await cli(['explain', '--moves', moves], grid);
    expect([code, out]).toEqual([0, expect.stringContaining(words)]);
  });

  test.each([
    ['2,0', 'move 2: arrow 0 is blocked'],
    ['7', 'there is no arrow 7'],
    ['left', 'there is no arrow "left"'],
    ['1.5', 'Expected moves such as'],
  ])('refuses the moves %s', async (moves, cause) => {
    const { code, err } = await cli(`explain --moves ${moves}`, QUEUE);
    expect([code, err]).toEqual([2, expect.stringContaining(cause)]);
  });
});

test('solve calls a number of moves the fewest only when that is proved', async () => {
  const slider = (at, dir) => ({ at, dir, slide: true });
  const arrows = [slider([2, 0], 'down'), slider([2, 2], 'left')];
  const level = JSON.stringify({ format: 2, terrain: ['...', '...', '...'], arrows });
  expect((await cli('solve', level)).out).toContain(
    'solvable. This line takes 3 moves; --shortest',
  );
  expect((await cli('solve --shortest', level)).out).toContain('solvable in 2 moves, and no fewer');
  expect((await cli('solve --shortest --json', level)).json()[0]).toMatchObject({
    moves: [1, 0],
    minMoves: 2,
  });

  const ring = [
    slider([0, 0], 'right'),
    slider([2, 0], 'down'),
    slider([2, 2], 'left'),
    slider([0, 2], 'up'),
  ];
  const tangled = JSON.stringify({ format: 2, terrain: ['...', '...', '...'], arrows: ring });
  const [{ visited }] = (await cli('solve --json', tangled)).json();
  const cut = await cli(`solve --shortest --budget ${visited}`, tangled);
  expect(cut.out).toMatch(/solvable, and the fewest moves are from 5 to \d+: out of budget/);
  expect(cut.code).toBe(3);
});
