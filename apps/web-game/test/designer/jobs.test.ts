import { solve } from '@arrow-exodus/solver';
import { expect, it } from 'vitest';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { fill, harden } from '../../src/screens/designer/worker/jobs';
import { draftFrom, draw, terrainDraft } from './drawing';

const wish = { chapter: 1, seed: 'test' };
const quietly = () => {};

it.each([
  ['small', ['......', '..#...', '......', '....o.', '......', '......'], 4],
  ['roomy', Array(14).fill('..............'), 30],
])(
  'fills %s terrain with a solvable level, and leaves the terrain alone',
  async (_, terrain, fewest) => {
    const { level } = await fill(terrainDraft(...terrain).sketch, wish, quietly);
    expect(level.terrain).toEqual(terrain);
    expect(level.arrows.length).toBeGreaterThanOrEqual(fewest);
    expect(solve(level).solvable).toBe(true);
  },
);

it('fills a dial round the pieces that are drawn', async () => {
  const { sketch } = draw(blankDraft('dial'), 'piece', '0,0 1,0');
  const { level } = await fill(sketch, wish, quietly);
  expect(level.pieces[0]).toEqual(sketch.pieces[0]);
  expect(level.pieces.length).toBeGreaterThan(3);
});

it.each([
  ['no-way-out', terrainDraft('###', '#.#', '###').sketch],
  ['bad-terrain', terrainDraft('1..').sketch],
  ['dial-size', { rules: 'dial', radius: 12, pieces: [] }],
])('refuses to fill with the cause %s', async (why, sketch) => {
  expect(await fill(sketch, wish, quietly)).toEqual({ kind: 'refused', why });
});

it('offers harder levels that leave pinned cells alone', async () => {
  const draft = draw(draftFrom('#.###', '#.v.#', '#>%>.', '#^..#', '#####'), 'pin', '2,1 2,2 1,2');
  const { offers } = await harden(draft, 'test', quietly);
  expect(offers.length).toBeGreaterThan(0);
  for (const { level, gain } of offers) {
    expect(gain.freshShare).toBeGreaterThan(0);
    expect(level.arrows).toEqual(expect.arrayContaining(draft.sketch.arrows.slice(0, 2)));
    expect(level.terrain[2][2]).toBe('%');
  }
});

it.each([
  ['invalid', blankDraft('flight')],
  ['unsolvable', draftFrom('><')],
])('will not make an %s draft harder', async (why, draft) => {
  expect(await harden(draft, 'test', quietly)).toEqual({ kind: 'refused', why });
});
