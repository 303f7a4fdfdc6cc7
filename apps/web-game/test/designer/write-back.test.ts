import { encode, exportLevel, parseGrid } from '@arrow-exodus/codec';
import { mechanicsOf } from '@arrow-exodus/core';
import { solve } from '@arrow-exodus/solver';
import { expect, it } from 'vitest';
import { draftFromFile, levelOf } from '../../src/screens/designer/draft/draft';
import { DEFAULT_REQUESTED_OPTIONS } from '../../src/screens/designer/draft/requested-options';
import { fill } from '../../src/screens/designer/worker/jobs/fill';
import { harden } from '../../src/screens/designer/worker/jobs/harden';
import { readImport } from '../../src/screens/designer/worker/read-import';
import { writeBack } from '../../src/screens/designer/worker/write-back';
import { draw } from './drawing';

function open(text, index = 0, options = {}) {
  const { levels, mechanics } = readImport(text, options);
  const { level, order } = levels[index];
  return draftFromFile(level, { index, options, order, mechanics });
}

const save = (draft, text, choices) =>
  writeBack(Buffer.from(text), draft.origin, levelOf(draft), choices);

const turned = (draft) => draw(draft, 'arrow', '0,0');
const unity = (number, more) =>
  JSON.stringify({
    levelId: `L${number}`,
    level: number,
    width: 3,
    height: 1,
    ...more,
    arrows: [{ x: 0, y: 0, direction: 'RIGHT', colorIndex: 4 }],
  });
const code = (grid) => encode(parseGrid(grid));

it('changes only the board in the file of one level', () => {
  const text = `${unity(203, { lives: 5 })}\n`;
  expect(save(turned(open(text)), text).text).toBe(text.replace('RIGHT', 'DOWN'));
});

it.each([
  ['text grids', 'name: One\n>.\n\nname: Two\n> . .\n\nname: Three\n^\n', '> . .', 'v..'],
  [
    'share codes',
    `try these\r\n${code('>.')}\r\n${code('>..')} is hard\r\n`,
    code('>..'),
    code('v..'),
  ],
])('leaves the other lines in a file of %s', (_, text, before, after) => {
  expect(save(turned(open(text, 1)), text).text).toBe(text.replace(before, after));
});

it('finds a level that has moved by its id, or else by its board', () => {
  const own = (id, terrain) =>
    JSON.stringify({ id, terrain, arrows: [{ at: [0, 0], dir: 'right' }] });
  for (const ids of [['a', 'b'], []]) {
    const [one, other] = [own(ids[0], ['..']), own(ids[1], ['...'])];
    const { text, old } = save(turned(open(`${one}\n${other}`)), `${other}\n${one}\n`);
    expect([text, old.hasChanged]).toEqual([`${other}\n${one.replace('right', 'down')}\n`, false]);
  }
});

it('says when the level in the file is no longer the one that was opened', () => {
  expect(save(open('>.'), '<.').old.hasChanged).toBe(true);
});

it('never carries a result over to another board unasked', () => {
  const text = unity(1, { solution: [0] });
  const draft = draw(open(text, 0, { ignoreFields: ['solution'] }), 'arrow', '2,0');
  expect(save(draft, text)).toEqual({ old: expect.anything(), openFields: ['solution'] });
  const set = { solution: '{solution}' };
  expect(JSON.parse(save(draft, text, { set }).text).solution).toEqual([1, 0]);
  expect(save(draw(draft, 'stone', '1,0'), text, { set }).fault).toBe('no-result');
});

it('refuses a tile that the format cannot hold, and a file that it cannot read whole', () => {
  const text = unity(1);
  expect(save(draw(open(text), 'mirror', '2,0'), text).fault).toBe('lost-rule');
  expect(save(open(text), `${text}\n{"terrain":[]}`).fault).toBe('unreadable');
});

it('keeps own data through "Make this harder"', async () => {
  const { terrain, arrows } = parseGrid('.v^\n>%#\n...');
  const level = { terrain, author: 'A', arrows: arrows.map((arrow, id) => ({ ...arrow, id })) };
  const order = {
    draft: open(JSON.stringify(level)),
    requested: DEFAULT_REQUESTED_OPTIONS,
    seed: '1',
  };
  const { offers } = await harden(order, () => {});
  for (const { level: harder, edits } of offers) {
    const removed = edits.filter(({ kind }) => kind === 'remove').length;
    expect(harder.meta).toEqual({ author: 'A' });
    expect(harder.arrows.filter(({ meta }) => meta)).toHaveLength(arrows.length - removed);
  }
});

it("judges an edit by the game's own-body rule, though no route in the file met it", () => {
  const text = '{"width":3,"height":3,"maxMoves":1,"arrows":[{"path":[[0,0],[1,0]]}]}\n';
  const options = { cells: 'x-y', head: 'last', ownBody: 'blocks', ignoreFields: ['maxMoves'] };
  const draft = open(text, 0, options);
  expect(save(draft, text).text).toBe(text);
  const curled = draw(draft, 'long', '1,0 2,0 2,1 2,2 1,2 1,1');
  expect(solve(curled.sketch).verdict).toBe('unsolvable');
  expect(save(curled, text, { keep: ['maxMoves'] }).text).toContain('[1,2],[1,1]');
});

const XY = { cells: 'x-y', head: 'first' };
const LIST = [
  [1, 0],
  [0, 0],
];
const fileWith = (arrow, more) => JSON.stringify({ size: 7, ...more, arrows: [arrow] });
const BARE = fileWith(LIST);
const SHORT = fileWith({ x: 1, y: 0, dir: 'R' });
const WALLED = fileWith({ path: LIST, dir: 'R' }, { walls: [[3, 3]] });
const run = (job, draft, more) =>
  job({ draft, requested: { ...DEFAULT_REQUESTED_OPTIONS, ...more }, seed: '1' }, () => {});

it.each([
  [BARE, []],
  [SHORT, []],
  [SHORT, [[1, 0]]],
  [WALLED, []],
  [WALLED, [[1, 0]]],
])('by default, the jobs keep to what %s can hold, with the pins %j', async (text, pins) => {
  const draft = { ...open(text, 0, XY), pins };
  const { level } = await run(fill, draft);
  expect(level.arrows.length).toBeGreaterThan(3);
  expect(save({ ...draft, sketch: level }, text)).toMatchObject({ text: expect.any(String) });
  expect(await run(harden, draft)).toEqual({ kind: 'refused', why: 'plain-file' });
});

it.each([
  [BARE, { mechanics: ['spinner'] }],
  [JSON.stringify(exportLevel(open(BARE, 0, XY).sketch)), {}],
])('the jobs add more to %s with %j', async (text, ticked) => {
  const { level } = await run(fill, open(text, 0, XY), ticked);
  expect(mechanicsOf(level)).toContain('spinner');
});

it.each([
  ['mirror', BARE, 'mirror', '3,3'],
  ['stone', BARE, 'stone', '3,3'],
  ['one-cell', BARE, 'arrow', '3,3'],
  ['tail', SHORT, 'long', '3,3 3,4'],
])('names the %s that a file cannot hold', (lost, text, tool, cells) => {
  expect(save(draw(open(text, 0, XY), tool, cells), text).lost).toEqual([lost]);
});
