import { parseGrid } from '@arrow-exodus/codec';
import { expect, test } from 'vitest';
import { Attempt } from '../src/services/progress/attempt';

const level = parseGrid('>.>.');
const blocked = (attempt) => attempt.tap(0);
const free = (attempt) => attempt.tap(1);
const undo = (attempt) => attempt.undo();
const restart = (attempt) => attempt.restart();
const hint = (attempt) => Object.assign(attempt, { hinted: true });

test.each([
  ['a clean game', [free], 3],
  ['a lost life', [blocked], 2],
  ['an undo', [free, undo], 2],
  ['an undo with nothing to take back', [undo], 3],
  ['a hint', [hint], 1],
  ['a restart after mistakes', [blocked, free, undo, restart], 3],
  ['a restart after a hint', [free, hint, restart], 1],
  ['a restart taken back', [free, restart, undo], 2],
])('%s is worth its stars, also after a reload', (_, actions, stars) => {
  const attempt = new Attempt(level, 3);
  for (const act of actions) act(attempt);
  expect(attempt.result().stars).toBe(stars);
  expect(new Attempt(level, 3, attempt.save()).result().stars).toBe(stars);
});
