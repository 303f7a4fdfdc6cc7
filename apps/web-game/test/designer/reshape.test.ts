import { checkLevel, parseLevel } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { draftOf, levelOf } from '../../src/screens/designer/draft/draft';
import { draftSchema } from '../../src/screens/designer/draft/schema';
import { flipped, resized, rotated, sealed } from '../../src/screens/designer/draw/reshape';
import { draftFrom, gridOf } from './drawing';

it('grows and shrinks an open board at its right and bottom', () => {
  const draft = draftFrom('<ll', '..^');
  expect(gridOf(resized(draft, 4, 3))).toEqual(['<ll.', '..^.', '....']);
  expect(gridOf(resized(draft, 2, 2))).toEqual(['<l', '..']);
});

it('keeps a rim, with its exits, on the edge', () => {
  const draft = draftFrom('####', '#>.%', '#.##');
  const larger = resized(draft, 5, 4);
  expect(gridOf(larger)).toEqual(['#####', '#>..%', '#...#', '#.###']);
  expect(resized(larger, 4, 3)).toEqual(draft);
});

it('seals an edge in place, leaving cracked walls as ways out', () => {
  expect(gridOf(sealed(draftFrom('...', '.>%', '...')))).toEqual(['###', '#>%', '###']);
});

it('seals round the outside when something stands on the edge, and pins follow', () => {
  const wrapped = sealed({ ...draftFrom('>o'), pins: [[0, 0]] });
  expect(gridOf(wrapped)).toEqual(['####', '#>o#', '####']);
  expect(wrapped.pins).toEqual([[1, 1]]);
});

it('keeps gates and one-use tiles in their places, and drops those that are cut off', () => {
  const draft = draftFrom('>./', '...', '0,0: key a', '1,1: gate a', 'one-use: 2,0');
  expect(gridOf(sealed(draft))).toEqual(
    gridOf(
      draftFrom('#####', '#>./#', '#...#', '#####', '1,1: key a', '2,2: gate a', 'one-use: 3,1'),
    ),
  );
  expect(resized(draft, 2, 1).sketch).toEqual(draftFrom('>.', '0,0: key a').sketch);
});

it.each([[rotated], [flipped]])('takes pins along with what they hold', (transform) => {
  const { sketch, pins } = transform({ ...draftFrom('...', '>..'), pins: [[0, 1]] });
  expect(pins).toEqual([sketch.arrows[0].at]);
});

it('holds every format-2 level whole, through storage too', () => {
  const valid = levelSet('format-2').filter(({ level }) => checkLevel(level).length === 0);
  expect(valid.length).toBeGreaterThan(150);
  for (const { level } of valid) {
    const { name, id, ...parsed } = parseLevel(level);
    const stored = v.parse(draftSchema, JSON.parse(JSON.stringify(draftOf(parsed))));
    expect(parseLevel(levelOf(stored))).toEqual(parsed);
  }
});
