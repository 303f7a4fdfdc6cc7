import { MECHANICS, mechanicsOf } from '@arrow-exodus/core';
import { chapterOf } from '@arrow-exodus/generator';
import { analyze, estimate, findTrap, solve } from '@arrow-exodus/solver';
import { describe, expect, it } from 'vitest';
import { bodyOf } from '../../src/screens/designer/draft/cells';
import { blankDraft } from '../../src/screens/designer/draft/draft';
import { DEFAULT_REQUESTED_OPTIONS } from '../../src/screens/designer/draft/requested-options';
import { cellsInside, draftInShape } from '../../src/screens/designer/draft/shape';
import { sealed, withVariant } from '../../src/screens/designer/draw/reshape';
import { fill } from '../../src/screens/designer/worker/jobs/fill';
import { fillShape, trace } from '../../src/screens/designer/worker/jobs/fill-shape';
import { harden } from '../../src/screens/designer/worker/jobs/harden';
import { invent } from '../../src/screens/designer/worker/jobs/invent';
import { draftFrom, draw, terrainDraft } from './drawing';

const run = (job, draft, requested = {}) =>
  job(
    {
      draft,
      requested: { ...DEFAULT_REQUESTED_OPTIONS, flightChapter: 1, ...requested },
      seed: 'test',
    },
    () => {},
  );

const openBoard = (side) => terrainDraft(...Array(side).fill('.'.repeat(side)));
const room = (side) => draw(sealed(openBoard(side)), 'erase', `3,0 ${side - 1},4`);
const refusal = (why) => ({ kind: 'refused', why });
const FORMAT_2 = ['one-use', 'gate', 'shutter', 'slider'];

describe('Fill', () => {
  it('leaves the terrain alone', async () => {
    const terrain = ['......', '..#...', '......', '....o.', '......', '......'];
    const { level } = await run(fill, terrainDraft(...terrain));
    expect(level.terrain).toEqual(terrain);
    expect(solve(level).solvable).toBe(true);
  });

  it.each([1, 6])('tunes a board of over 120 floor cells to chapter %i', async (flightChapter) => {
    const mechanics = flightChapter > 1 ? ['wall'] : [];
    const { level } = await run(fill, room(13), { flightChapter, mechanics });
    expect(level.arrows.length).toBeGreaterThan(14);
    expect(chapterOf(analyze(level))).toBe(flightChapter);
  });

  it('says how hard the level is when the terrain allows no better', async () => {
    const { level, miss } = await run(fill, terrainDraft('...'), { flightChapter: 2 });
    expect(miss).toEqual({ measure: 'chapter', found: chapterOf(analyze(level)) });
  });

  it.each([
    ['plain', draftFrom('.....', '..>..', '.....', '.....', '.....')],
    ['spinning', draftFrom('.....', '..>..', '.....', '.....', '2,1: spin')],
    ['locked', draftFrom('.....', '..>..', '.....', '.....', '2,1: lock 3')],
    ['twinned', draftFrom('.....', '..>..', '.....', 'v....', '2,1: twin a', '0,3: twin a')],
    ['long', draftFrom('.....', '.r>..', '.u...', '.....')],
    ['in the only doorway', draftFrom('##.##', '##^##', '#...#', '#...#', '#####')],
  ])('keeps a pinned arrow that is %s, and a pinned cell empty', async (_, drawn) => {
    const arrows = drawn.sketch.arrows.map((arrow, i) => (i ? arrow : { ...arrow, meta: 'mine' }));
    const draft = draw({ ...drawn, sketch: { ...drawn.sketch, arrows } }, 'pin', '2,1 3,3');
    const { level } = await run(fill, draft, { flightChapter: 2 });
    expect(level.arrows).toEqual(expect.arrayContaining(arrows));
    expect(level.arrows.length).toBeGreaterThan(arrows.length);
    expect(level.arrows.flatMap(bodyOf)).not.toContainEqual([3, 3]);
    expect(level.terrain).toEqual(draft.sketch.terrain);
    expect(solve(level).solvable).toBe(true);
  });

  it.each(['pit', 'gate'])('lays a %s that is ticked, round a pinned arrow', async (mechanic) => {
    const draft = draw(draw(room(8), 'arrow', '3,4'), 'pin', '3,4');
    const { level } = await run(fill, draft, { mechanics: [mechanic] });
    expect(mechanicsOf(level)).toContain(mechanic);
    expect(level.arrows).toContainEqual(draft.sketch.arrows[0]);
  });

  it('keeps gates, one-use tiles and variants', async () => {
    const notes = ['0,0: key e', '3,1: gate e', 'one-use: 1,2', 'variant: noRevisit'];
    const draft = draftFrom('v....', '.....', './...', '.....', '.....', ...notes);
    const { level } = await run(fill, draft);
    const { gates, oneUse, variant, terrain } = draft.sketch;
    expect(level).toMatchObject({ gates, oneUse, variant, terrain });
    expect(level.arrows.length).toBeGreaterThan(4);
    expect(solve(level).solvable).toBe(true);
  });

  it('fills a dial round the pieces that are drawn', async () => {
    const draft = draw(blankDraft('dial'), 'piece', '0,0 1,0');
    const { level } = await run(fill, draft, { dialChapter: 1 });
    expect(level.pieces[0]).toEqual(draft.sketch.pieces[0]);
    expect(level.pieces.length).toBeGreaterThan(3);
  });

  it.each([
    ['no-way-out', terrainDraft('###', '#.#', '###')],
    ['bad-terrain', terrainDraft('1..')],
    ['fill-size', openBoard(65)],
    ['fixed-stuck', draw(draftFrom('>#.', '...'), 'pin', '0,0')],
    ['dial-size', { sketch: { rules: 'dial', radius: 12, pieces: [] } }],
  ])('refuses with the cause %s', async (why, draft) => {
    expect(await run(fill, draft)).toEqual(refusal(why));
  });
});

describe('a whole level', () => {
  it.each(FORMAT_2)('can have a %s, under the variants of the draft', async (mechanic) => {
    const draft = withVariant(blankDraft('flight'), { ownBodyBlocks: true });
    const { level } = await run(invent, draft, { flightChapter: 2, mechanics: [mechanic] });
    expect(mechanicsOf(level)).toContain(mechanic);
    expect(level.variant).toEqual({ ownBodyBlocks: true });
  });

  it('can aim at a grade, or at the win rate of a reasoner', async () => {
    const measured = async (requested) =>
      analyze((await run(invent, blankDraft('flight'), requested)).level, { reasoner: true });
    expect((await measured({ aim: 'grade', grade: 3 })).grade).toBe(3);
    const { reasonerWin } = await measured({ aim: 'reasonerWin', reasonSize: 1, winPercent: 30 });
    expect(reasonerWin[1]).toBeLessThanOrEqual(0.3);
  });
});

it.each([invent, fill, fillShape])('a job names mechanics that cannot go together', async (job) => {
  const mechanics = ['one-use', 'slider'];
  expect(await run(job, blankDraft('flight'), { mechanics })).toEqual(refusal('clash'));
  expect(await run(job, blankDraft('flight'), { mechanics: MECHANICS })).toEqual(refusal('clash'));
});

describe('filling a shape', () => {
  const rows = ['.aaaa..bbbb.', 'aaaaaabbbbbb', 'aaaaaabbbbbb', '.aaaaabbbbb.', '..aaaabbbb..'];
  const draft = draftInShape({ rows, palette: { a: '#ff0000', b: '#0000ff' } }, 'Heart');

  it('stays inside it, in its colours, and cannot be lost', async () => {
    const { level } = await run(fillShape, draft, { decoys: 1 });
    const covered = level.arrows.flatMap(bodyOf);
    expect(cellsInside(draft.shape)).toEqual(expect.arrayContaining(covered));
    expect(covered.length).toBeGreaterThan(0.95 * cellsInside(draft.shape).length);
    for (const { at, meta } of level.arrows)
      expect(meta.color).toBe(at[0] < 6 ? '#ff0000' : '#0000ff');
    expect(findTrap(level).losable).toBe(false);
  });

  it.each([3, 20])('fills a whole board to %i decoys', async (decoys) => {
    const { level } = await run(fillShape, openBoard(24), { decoys, traps: 1 });
    expect(Math.abs(estimate(level).decoys.mean / decoys - 1)).toBeLessThan(0.15);
    expect(findTrap(level).losable).toBe(true);
  });

  it.each([
    ['pinned', draw(draft, 'pin', '0,0'), {}],
    ['thin-shape', draw(blankDraft('flight'), 'shape', '0,0'), {}],
    ['bad-traps', draft, { traps: 1, mechanics: ['pit'] }],
    ['bad-traps', draft, { mechanics: ['shutter'] }],
  ])('refuses with the cause %s', async (why, given, requested) => {
    expect(await run(fillShape, given, requested)).toEqual(refusal(why));
  });

  it('finds no shape in a blank picture', () => {
    expect(trace({ width: 4, height: 4, data: new Uint8Array(64).fill(255) }, 8)).toBeUndefined();
  });
});

describe('making a level harder', () => {
  const drawn = draftFrom('#.###', '#.v.#', '#>%>.', '#^..#', '#####');

  it('leaves pinned cells alone', async () => {
    const draft = draw(drawn, 'pin', '2,1 2,2 1,2');
    const { offers } = await run(harden, draft);
    expect(offers.length).toBeGreaterThan(0);
    for (const { level, gain } of offers) {
      expect(gain.freshShare).toBeGreaterThan(0);
      expect(level.arrows).toEqual(expect.arrayContaining(draft.sketch.arrows.slice(0, 2)));
      expect(level.terrain[2][2]).toBe('%');
    }
  });

  it.each([
    ['grade', ({ grade }) => grade],
    ['reasonerWin', ({ reasonerWin }) => reasonerWin[1]],
  ])('gives first the gain in %s, when that is the aim', async (aim, read) => {
    const figure = (level) => read(analyze(level, { reasoner: true }));
    const [{ level, gain }] = (await run(harden, drawn, { aim, reasonSize: 1 })).offers;
    expect(Object.keys(gain)[0]).toBe(aim);
    expect(gain[aim]).toBeCloseTo(figure(level) - figure(drawn.sketch));
    expect(Math.sign(gain[aim])).toBe(aim === 'grade' ? 1 : -1);
  });

  it('brings in mechanics that are ticked', async () => {
    const { offers } = await run(harden, drawn, { mechanics: FORMAT_2 });
    expect(offers.map(({ level }) => level.format)).toContain(2);
  });

  it.each([
    ['invalid', blankDraft('flight')],
    ['unsolvable', draftFrom('><')],
  ])('refuses an %s draft', async (why, draft) => {
    expect(await run(harden, draft)).toEqual(refusal(why));
  });
});
