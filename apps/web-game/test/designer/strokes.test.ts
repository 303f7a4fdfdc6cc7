import { checkLevel } from '@arrow-exodus/core';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { draftSchema } from '../../src/screens/designer/draft/schema';
import { toolsFor } from '../../src/screens/designer/draw/brush';
import { cursorAfter } from '../../src/screens/designer/draw/cursor';
import {
  flipped,
  resized,
  rotated,
  sealed,
  withRadius,
  withVariant,
} from '../../src/screens/designer/draw/reshape';
import { drawStroke } from '../../src/screens/designer/draw/stroke';
import { BRUSH, draftFrom, draw, gridOf, terrainDraft } from './drawing';

const empty = terrainDraft('....', '....');

describe('flight strokes', () => {
  it('places an arrow with a tap, and turns it with the next', () => {
    const placed = draw(empty, 'arrow', '1,0');
    expect(gridOf(placed)).toEqual(['.>..', '....']);
    expect(gridOf(draw(placed, 'arrow', '1,0'))).toEqual(['.v..', '....']);
  });

  it('aims one arrow with a flick, and lays a queue with a longer drag', () => {
    expect(gridOf(draw(empty, 'arrow', '1,1 1,0'))).toEqual(['....', '.^..']);
    expect(gridOf(draw(empty, 'arrow', '0,0 1,0 2,0 2,1'))).toEqual(['>>v.', '....']);
  });

  it('fills in a cut corner of a long arrow, and rubs out what is dragged back over', () => {
    expect(gridOf(draw(empty, 'long', '0,0 1,1 2,1 3,1 2,1'))).toEqual(['rd..', '.r>.']);
  });

  it('stops a long arrow at an obstacle, pointing at it', () => {
    const drawn = draw(terrainDraft('....', '.%..'), 'long', '0,0 1,0 1,1 2,1');
    expect(gridOf(drawn)).toEqual(['rv..', '.%..']);
  });

  it('cuts a tail where it is erased or painted over', () => {
    const long = draftFrom('rrr>');
    expect(gridOf(draw(long, 'arrow', '1,0', { erases: true }))).toEqual(['..r>']);
    expect(gridOf(draw(long, 'stone', '2,0'))).toEqual(['..#>']);
  });

  it('converts between kinds, keeping the heading and the lock', () => {
    const locked = draw(draftFrom('^>'), 'lock', '0,0');
    const stepper = draw(draw(locked, 'spinner', '0,0'), 'stepper', '0,0');
    expect(stepper.sketch.arrows[0]).toEqual({ at: [0, 0], dir: 'up', lock: 1, steps: 2 });
    expect(gridOf(draw(locked, 'lock', '0,0'))).toEqual(['^>']);
  });

  it('pairs portals and twins as they are placed', () => {
    const portals = ['0,0', '3,0', '0,1 1,1 2,1'].reduce(
      (d, cells) => draw(d, 'portal', cells),
      empty,
    );
    expect(portals.sketch.terrain).toEqual(['1..1', '2.2.']);

    const twins = ['0,0', '2,0', '1,0 3,0'].reduce(
      (d, cells) => draw(d, 'twin', cells),
      draftFrom('^^^^'),
    );
    const labels = (draft) => draft.sketch.arrows.map(({ twin }) => twin ?? '-').join('');
    expect(labels(twins)).toBe('abab');
    expect(labels(draw(twins, 'twin', '2,0'))).toBe('-b-b');
  });

  it('flips a mirror and turns a deflector with a second tap', () => {
    const turned = draw(draw(terrainDraft('/W'), 'mirror', '0,0'), 'deflector', '1,0');
    expect(turned.sketch.terrain).toEqual(['\\N']);
  });

  it('moves a thing to the last place on the drag where it fits', () => {
    expect(gridOf(draw(draftFrom('r>.#'), 'move', '1,0 2,0 3,0'))).toEqual(['.r>#']);
    expect(gridOf(draw(draftFrom('%..^'), 'move', '0,0 1,0 2,0 3,0'))).toEqual(['..%^']);
  });

  it('makes tiles one-use, and keeps the mark on a tile that is turned or moved', () => {
    const marked = draw(terrainDraft('/.N.'), 'oneUse', '0,0 3,0');
    expect(marked.sketch.oneUse.join(' ')).toBe('0,0 2,0');
    const moved = draw(draw(marked, 'deflector', '2,0'), 'move', '2,0 3,0');
    expect(moved.sketch).toMatchObject({ format: 2, terrain: ['/..E'] });
    expect(moved.sketch.oneUse.join(' ')).toBe('0,0 3,0');
    expect(draw(draw(moved, 'oneUse', '0,0'), 'pit', '3,0').sketch).toEqual(
      terrainDraft('/..o').sketch,
    );
  });

  it('ties gates and shutters to keys, and is format 1 again without them', () => {
    const plain = draftFrom('>...', '^...');
    const strokes = [
      ['gate', '2,0'],
      ['shutter', '2,1'],
      ['key', '0,1'],
      ['move', '2,0 3,0'],
    ];
    const keyed = strokes.reduce(
      (drawn, [tool, cells]) => draw(drawn, tool, cells, { key: 'b' }),
      plain,
    );
    expect(keyed.sketch).toEqual(
      draftFrom('>...', '^...', '0,1: key b', '3,0: gate b', '2,1: shutter b').sketch,
    );
    const erased = draw(draw(keyed, 'erase', '3,0 2,1'), 'key', '0,1', { key: 'b' });
    expect(erased.sketch).toStrictEqual(plain.sketch);
  });

  it('pins and unpins without touching the board', () => {
    const pinned = draw(empty, 'pin', '0,0 1,0 0,0');
    expect(pinned).toEqual({
      ...empty,
      pins: [
        [0, 0],
        [1, 0],
      ],
    });
    expect(draw(pinned, 'pin', '0,0').pins).toEqual([[1, 0]]);
  });
});

describe('dial strokes', () => {
  const bar = draw(blankDraft('dial'), 'piece', '-1,0 1,0', { heading: 0 });

  it('draws a piece, draws on from its end, and splits it where it is erased', () => {
    const longer = draw(bar, 'piece', '1,0 1,1');
    expect(longer.sketch.pieces).toEqual([
      {
        cells: [
          [-1, 0],
          [0, 0],
          [1, 0],
          [1, 1],
        ],
        dir: 0,
      },
    ]);
    const split = draw(longer, 'erase', '0,0').sketch.pieces;
    expect(split.map(({ cells }) => cells.join(' '))).toEqual(['-1,0', '1,0 1,1']);
  });

  it('turns a needle with a tap, and aims it with a drag', () => {
    expect(draw(bar, 'piece', '0,0').sketch.pieces[0].dir).toBe(1);
    expect(draw(bar, 'needle', '0,0 0,-1 0,-2').sketch.pieces[0].dir).toBe(4);
  });

  it('keeps the cursor to a column going up, and on the board', () => {
    const up = (cell) => cursorAfter(bar.sketch, cell, 'ArrowUp');
    expect(up(up([0, 0]))).toEqual([1, -2]);
    expect(up([1, -3])).toEqual([1, -3]);
  });
});

it.each(['flight', 'dial'])('no run of %s edits makes a draft that cannot be stored', (rules) => {
  const coordinate = fc.integer(rules === 'dial' ? { min: -3, max: 3 } : { min: 0, max: 6 });
  const side = fc.integer({ min: 2, max: 8 });
  const stroke = fc.record({
    brush: fc.constantFrom(...toolsFor(rules)).map((tool) => ({ ...BRUSH, tool })),
    cells: fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 4 }),
    erases: fc.constantFrom(false, false, false, true),
  });
  const edit = fc.oneof(
    { weight: 12, arbitrary: stroke.map((each) => (draft) => drawStroke(draft, each)) },
    fc.tuple(side, side).map(
      ([a, b]) =>
        (draft) =>
          withRadius(resized(draft, a, b), a),
    ),
    fc.constantFrom(rotated, flipped, sealed, (draft) => withVariant(draft, { noRevisit: true })),
  );
  const unfinished = [
    'no-arrows',
    'no-pieces',
    'lone-portal',
    'lone-twin',
    'endless-stepper',
    'endless-slider',
    'keyless-gate',
  ];
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 40, size: 'max' }), (edits) => {
      const draft = edits.reduce((drawn, each) => each(drawn), blankDraft(rules));
      expect(v.parse(draftSchema, JSON.parse(JSON.stringify(draft)))).toEqual(draft);
      const isUnfinished = ({ code, path }) => unfinished.includes(code) || path === 'oneUse';
      expect(checkLevel(draft.sketch).filter((problem) => !isUnfinished(problem))).toEqual([]);
    }),
    { seed: 7, numRuns: 200 },
  );
});

it('moves the pins of what is moved, and no others', () => {
  const pinned = (draft, cells) => cells.reduce((now, cell) => draw(now, 'pin', cell), draft);
  const flight = pinned(draftFrom('r>..', '%...', '....'), ['0,0', '0,1', '3,2']);
  const after = draw(draw(flight, 'move', '1,0 3,0'), 'move', '0,1 0,2');
  expect(after.pins.join(' ')).toBe('2,0 0,2 3,2');
  const dial = pinned(draw(blankDraft('dial'), 'piece', '0,0 1,0'), ['1,0']);
  expect(draw(dial, 'move', '0,0 0,1').pins).toEqual([[1, 1]]);
});
