import { initialState, parseLevel } from '@arrow-exodus/core';
import { expect, test } from 'vitest';
import { framing } from '../src/page/spotlight';
import { queue } from './boards';

const CARD_PIXELS = 340;
/** In cells: the height of a tag's letter, and how far its disc reaches from the cell's centre. */
const [LETTER, REACH] = [0.33, 0.59];

function framed(side, tags) {
  const level = parseLevel(JSON.parse(queue(side, {}, side)));
  const marks = Array.from({ length: tags }, (_, piece) => ({ piece, tone: 'focus', label: 'A' }));
  return framing(level, { state: initialState(level), marks });
}

test.each([13, 20, 34])('a letter on a board of side %i is readable, and not cut off', (side) => {
  const { tagScale, view } = framed(side, 1);
  expect((LETTER * tagScale * CARD_PIXELS) / view.width).toBeGreaterThan(9);
  expect(Math.max(view.left, view.top)).toBeLessThanOrEqual(-REACH * tagScale);
  expect(view.left + view.width).toBeGreaterThan(side - 0.5);
});

test('a crowd of tags stays smaller', () => {
  expect(framed(34, 20).tagScale).toBeLessThan(framed(34, 2).tagScale);
});
