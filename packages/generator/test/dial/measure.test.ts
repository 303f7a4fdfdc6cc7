import { analyze } from '@arrow-exodus/solver';
import { expect, test } from 'vitest';
import { Editor } from '../../src/dial/editor';
import { DIAL_FAMILIES, shapesOf } from '../../src/dial/families';
import { Layout, sizeOf } from '../../src/dial/layout';
import { BOTS, blindSpans, botTurns, closedSides, isSolvable, parOf } from '../../src/dial/measure';
import { HexGrid } from '../../src/dial/shape';
import { Effort } from '../../src/effort';
import { finish } from '../../src/job';
import { Random } from '../../src/random';

test.each(DIAL_FAMILIES)(
  'after any edits to %s, a layout measures as the solver does',
  (family) => {
    const random = new Random(family);
    const board = HexGrid.of(random.between(3, 5));
    const effort = new Effort();
    const rules = { shapes: finish(shapesOf(board, family, effort)), symmetry: 1, fixed: 0 };
    const editor = finish(Editor.of(board, rules, random, effort));
    let layout = editor.add(editor.add(new Layout(board)) ?? new Layout(board));
    let measured = 0;
    for (let step = 0; step < 60; step++) {
      layout = editor[random.pick(['add', 'aim', 'reshape', 'reshape'])](layout) ?? layout;
      const analysis = analyze(layout.toLevel(), { budget: 1000 });
      expect(isSolvable(layout)).toBe(analysis.solvable);
      if (!analysis.solvable) continue;
      const locked = layout.settle(layout.all, 0);
      expect(blindSpans(layout) === 0).toBe(analysis.blindStates === 0);
      expect(analysis).toMatchObject({
        minTurns: parOf(layout).turns,
        lockedShare: sizeOf(locked) / layout.pieces.length,
        opensBothWays: closedSides(layout, locked) === 0,
        bots: Object.fromEntries(BOTS.map((bot) => [bot, botTurns(layout, bot)])),
      });
      const { right, left } = analysis.bots;
      expect(BOTS.slice(0, 2).map((bot) => botTurns(layout.mirrored(), bot))).toEqual([
        left,
        right,
      ]);
      measured++;
    }
    expect(measured).toBeGreaterThan(0);
  },
);

test('no family is mostly the shapes of another', () => {
  const bodies = DIAL_FAMILIES.filter((family) => family !== 'tangles').map(
    (family) =>
      new Set(finish(shapesOf(HexGrid.of(5), family, new Effort())).map(({ body }) => `${body}`)),
  );
  for (const [i, one] of bodies.entries()) {
    for (const other of bodies.slice(i + 1)) {
      const shared = [...one].filter((body) => other.has(body)).length;
      expect(shared / (one.size + other.size - shared)).toBeLessThan(0.5);
    }
  }
});
