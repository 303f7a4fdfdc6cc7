import { parseGrid } from '@arrow-exodus/codec';
import { Game, legalMoves, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { hint, solve } from '@arrow-exodus/solver';
import { expect, test } from 'vitest';
import { explainFlightHint } from '../src/play/explain/explain-flight-hint';
import { reasonMarks, reasonText } from '../src/play/explain/reason-text';
import { topicsOf } from '../src/play/lessons/lessons';
import { stepRuns } from '../src/play/step-runs';
import { EXAMPLES } from '../src/screens/rules/examples';

test('every lost game is explained in both languages, naming only letters that are on the board', () => {
  const kinds = new Set();
  for (const { level: json } of [...levelSet('flight'), ...levelSet('speed-13')]) {
    const level = parseLevel(json);
    if (level.arrows.length > 14) continue;
    const game = new Game(level);
    while (game.status === 'playing') game.tap(legalMoves(level, game.state)[0]);
    if (game.status === 'won') continue;
    const answer = hint(level, { moves: game.moves, rung: 1 });
    kinds.add(answer.reason?.kind);
    for (const language of ['en', 'zh']) {
      const whole = explainFlightHint(answer, level, game.moves, language);
      const steps = (whole.steps ?? []).flatMap((step) => [step, ...(step.parts ?? [])]);
      if (answer.kind === 'lost' && answer.reason) expect(whole.body).toMatch(/^(This tap|这一步)/);
      for (const { body, marks = [] } of [whole, ...steps]) {
        expect(body).not.toMatch(language === 'zh' ? /[a-z]/ : /undefined|NaN| {2}|\(\d+,\d+\)/);
        expect(marks.map(({ label }) => label)).toEqual(
          expect.arrayContaining(body.match(/\b[A-L]\b/g) ?? []),
        );
      }
    }
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining(['stranded', 'deadlock', 'too-few-walls', 'missed-beat']),
  );
});

test.each(Object.entries(EXAMPLES))(
  'the rules page’s %s board shows it and can be won',
  (topic, grid) => {
    const level = parseGrid(grid);
    expect(topicsOf(level)).toContain(topic);
    expect(solve(level).solvable).toBe(true);
  },
);

test('a twin pair is one mover: it shares a letter', () => {
  const level = parseGrid(`
    #v#
    >%<
    ###
    1,0: twin a
    0,1: twin a`);
  const reason = { kind: 'too-few-walls', arrows: [0, 1, 2], walls: [[1, 1]], steps: [] };
  expect(reasonMarks(reason, level).map(({ label }) => label)).toEqual(['A', 'A', 'B', undefined]);
  expect(reasonText(reason, 'en', level)).toMatch(/^A and B each need a cracked wall/);
  expect(reasonText(reason, 'zh', level)).toMatch(/^A 和 B/);
});

test('a board on which nothing ever could move blames no move', () => {
  const level = parseLevel(parseGrid('>.<'));
  const answer = {
    kind: 'unsolvable',
    reason: { kind: 'stuck', arrows: [], walls: [], steps: [] },
  };
  expect(explainFlightHint(answer, level, [], 'en').body).toBe('Nothing can move.');
  expect(explainFlightHint(answer, level, [], 'zh').body).not.toContain('这一步');
});

test('the profile lists a long stretch of tight steps as one run', () => {
  expect(stepRuns([1, 2, 3, 4, 6, 7, 9, 11, 12, 13])).toEqual(['1–4', '6', '7', '9', '11–13']);
});

test('a stranded spinner shows its way to the wall that is gone, wherever it points now', () => {
  const level = parseLevel(
    parseGrid(`
      ##v##
      #>%.#
      ##.##
      1,1: spin`),
  );
  const [, { marks }] = explainFlightHint(
    hint(level, { moves: [0], rung: 1 }),
    level,
    [0],
    'en',
  ).steps;
  expect(marks.filter(({ kind }) => kind)).toMatchObject([
    { kind: 'ghost', cell: [2, 1] },
    { kind: 'ghost', piece: 0 },
    { kind: 'route', flight: { arrow: 1, from: { dir: 'right' } } },
  ]);
});
