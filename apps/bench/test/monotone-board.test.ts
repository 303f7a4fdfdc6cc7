import { plainAnalyze } from '@arrow-exodus/baseline';
import { initialState, parseLevel, tap } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { monotoneBoard } from '../src/samples/monotone-board';

test('the board can be cleared, in more than one wave', () => {
  const { solvable, waves } = plainAnalyze(monotoneBoard(14).level);
  expect(solvable).toBe(true);
  expect(waves).toBeGreaterThan(1);
});

test('the cells traced are the bodies and the routes that core flies', () => {
  const { level: json, traced } = monotoneBoard(300);
  let cells = 0;
  for (const arrow of json.arrows) {
    const alone = parseLevel({ ...json, arrows: [arrow] });
    cells += 1 + arrow.tail.length + tap(alone, initialState(alone), 0).flights[0].path.length;
  }
  expect(traced).toBe(cells);
});
