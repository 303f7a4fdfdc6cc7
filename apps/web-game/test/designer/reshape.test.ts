import { levelSet } from '@arrow-exodus/fixtures';
import { analyze } from '@arrow-exodus/solver';
import { expect, it } from 'vitest';
import { draftOf } from '../../src/screens/designer/draft/draft';
import { resized, rotated, sealed } from '../../src/screens/designer/draw/reshape';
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

it.each([
  ['flight', 4, ['solvable', 'solutions']],
  ['dial', 6, ['solvable', 'minTurns', 'lockedShare']],
])(
  'a rotated %s level is the same puzzle, and a full turn is no change',
  (set, turns, measures) => {
    const measured = ({ sketch }) => {
      const analysis = analyze(sketch, { budget: 20_000 });
      return measures.map((name) => analysis[name]);
    };
    for (const { level } of levelSet(set).filter((_, i) => i % 4 === 0)) {
      const draft = draftOf(level);
      expect(measured(rotated(draft))).toEqual(measured(draft));
      expect(Array(turns).fill().reduce(rotated, draft)).toEqual(draft);
    }
  },
);
