import * as v from 'valibot';
import { expect, it } from 'vitest';
import { blankDraft, isUntouched } from '../../src/screens/designer/draft/draft';
import { draftSchema } from '../../src/screens/designer/draft/schema';
import { draftInShape } from '../../src/screens/designer/draft/shape';
import { flipped, resized, rotated } from '../../src/screens/designer/draw/reshape';
import { draw } from './drawing';

const picture = draftInShape({ rows: ['aab', '..b'], palette: { a: 'red', b: 'blue' } }, 'Flag');

it('is painted by a stroke that starts outside it, and rubbed out by one that starts inside', () => {
  expect(draw(picture, 'shape', '1,1 1,0').shape.rows).toEqual(['aab', '.#b']);
  expect(draw(picture, 'shape', '1,0 1,1').shape.rows).toEqual(['a.b', '..b']);
  expect(draw(picture, 'shape', '0,0 1,0 2,0 2,1').shape).toBeUndefined();
});

it('follows the board, with its colours', () => {
  expect(rotated(picture).shape).toEqual({ ...picture.shape, rows: ['.a', '.a', 'bb'] });
  expect(flipped(picture).shape.rows).toEqual(['baa', 'b..']);
  expect(resized(picture, 2, 3).shape.rows).toEqual(['aa', '..', '..']);
});

it('is work that neither a new draft nor a reload may lose', () => {
  expect(isUntouched(draw(blankDraft('flight'), 'shape', '1,1'))).toBe(false);
  expect(v.parse(draftSchema, JSON.parse(JSON.stringify(picture)))).toEqual(picture);
});
