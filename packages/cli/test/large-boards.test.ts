import { EventEmitter } from 'node:events';
import { Game } from '@arrow-exodus/core';
import { levelSet, levelSetPath } from '@arrow-exodus/fixtures';
import { solve } from '@arrow-exodus/solver';
import { describe, expect, test } from 'vitest';
import { HEAD_ON, QUEUE, queue, TRAP, WIDE_TRAP } from './boards';
import { cli } from './cli';

test.each(['flight', 'format-2'])(
  'traps gives a line that loses each losable %s fixture',
  async (set) => {
    const answers = (await cli(['traps', levelSetPath(set), '--json'])).json();
    const expected = levelSet(set).map(({ expected: { solvable, randomWin } }) =>
      solvable ? randomWin < 1 - 1e-9 : undefined,
    );
    expect(answers.map(({ losable }) => losable)).toEqual(expected);
    for (const [i, { level }] of levelSet(set).entries()) {
      if (!expected[i]) continue;
      const { state } = Game.replay(level, answers[i].moves);
      expect(solve(level, { state }).solvable).toBe(false);
    }
  },
);

describe('analyze --estimate', () => {
  test('adds only decoys where the count fits', async () => {
    const [exact, { out }] = [
      (await cli('analyze', TRAP)).out,
      await cli('analyze --estimate', TRAP),
    ];
    expect(out.slice(0, exact.length)).toBe(exact);
    expect(out.slice(exact.length)).toMatch(/^ +estimates from .*\n +decoys +≈ 0 .*\n$/);
  });

  test('gives verdicts and estimates where it does not, under names of their own', async () => {
    const { code, json } = await cli(
      'analyze --estimate --budget 5000 --games 10 --json',
      WIDE_TRAP,
    );
    const [answer] = json();
    expect([code, answer]).toMatchObject([
      0,
      { solvable: true, losable: true, estimate: { games: 10 } },
    ]);
    expect(Object.keys(answer).filter((name) => name in answer.estimate)).toEqual([]);
  });

  test('marks each estimate, and keeps what is exact', async () => {
    const { out } = await cli('analyze --estimate', queue(6, {}, 30));
    expect(out).toMatch(/^ +searchEffort +≈ [\d.]+ +\([\d.]+ to [\d.]+\)/m);
    expect(out).toMatch(/^ +waves +6 /m);
    expect(out.match(/safety/g)).toHaveLength(1);
  });

  test('is offered when the count does not fit', async () => {
    expect((await cli('analyze --budget 5000', WIDE_TRAP)).out).toContain('--estimate');
  });
});

describe('a long search', () => {
  const endless = `${HEAD_ON}\n${queue(6, { name: 'Slow' }, 30)}\n${QUEUE}`;

  test.each([
    ['analyze --json --games 1000000', 1],
    ['verify --json --search-effort 1.. --games 1000000', 1],
    ['report --csv --games 1000000', 0],
  ])('of %s shows progress, and stops cleanly at Ctrl+C', async (args, linesDone) => {
    const signals = new EventEmitter();
    signals.on('newListener', () => setTimeout(() => signals.emit('SIGINT'), 400));
    const { code, err, json } = await cli(`${args} -`, endless, { isTTY: true, signals });
    expect([code, json().length, signals.listenerCount('SIGINT')]).toEqual([130, linesDone, 0]);
    expect(err).toMatch(/░ .* games, \d+ s/);
    expect(err.split('\r\u001b[K').at(-1)).toBe('Stopped at Slow (stdin:4).\n');
  });
});
