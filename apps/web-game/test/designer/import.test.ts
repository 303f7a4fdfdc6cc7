import { readFileSync } from 'node:fs';
import { encode, formatGrid } from '@arrow-exodus/codec';
import fc from 'fast-check';
import * as v from 'valibot';
import { expect, it } from 'vitest';
import { blankDraft, draftOf, levelOf } from '../../src/screens/designer/draft/draft';
import { withLevel } from '../../src/screens/designer/draft/png-level';
import { draftSchema } from '../../src/screens/designer/draft/schema';
import { useImportText } from '../../src/screens/designer/share/import-text';
import { fileNameOf, formatJson } from '../../src/screens/designer/share/level-file';
import { readImport } from '../../src/screens/designer/worker/read-import';
import { draftFrom, draw } from './drawing';

const draft = draftFrom('name: <b>Door</b>', '#####', '#r>.%', '#^###', '1,2: spin');
const level = levelOf(draft);
const code = encode(level);
const opened = (input) => readImport(input).levels.map((each) => levelOf(draftOf(each.level)));

it.each([
  ['JSON', formatJson(level)],
  ['a text grid', formatGrid(level)],
  ['a link in a chat', `look at this!\n“https://example.org/#${code.replace(':', '%3A')}”.\nbye`],
  [
    'a UTF-16 file',
    new Uint8Array(Buffer.from(`\ufeff${formatJson(level).replaceAll('\n', '\r\n')}`, 'utf16le')),
  ],
])('opens %s as the level that was exported', (_, input) => {
  expect(opened(input)).toEqual([level]);
  expect(readImport(input).faults).toEqual([]);
});

it.each([[draw(draft, 'portal', '3,1')], [blankDraft('flight')], [blankDraft('dial')]])(
  'opens the JSON of an unfinished draft again',
  (unfinished) => {
    expect(opened(formatJson(levelOf(unfinished)))).toEqual([levelOf(unfinished)]);
  },
);

it.each([
  ['cut-off', code.slice(0, -6)],
  ['not-a-level', 'see you at eight'],
  ['not-a-level', ''],
  ['invalid-level', '{"terrain": [".1"], "arrows": [{"at": [0, 0], "dir": "up", "spinn": true}]}'],
  ['too-large-to-draw', `>${'.'.repeat(100)}`],
])('gives the cause %s and no level', (cause, input) => {
  expect(readImport(input)).toMatchObject({ levels: [], faults: [{ code: cause }] });
});

const PNG = readFileSync(new URL('../../public/icon-192.png', import.meta.url));

it.each([[{ ...draft, name: '门 🚪' }], [draw(draw(draft, 'gate', '3,1'), 'slider', '1,2')]])(
  'opens an exported PNG, of a finished level or not',
  (exported) => {
    expect(opened(withLevel(PNG, levelOf(exported)))).toEqual([levelOf(exported)]);
  },
);

it('says when a PNG carries no level, however it is cut off', () => {
  for (const length of [4, 10, 40, PNG.length])
    expect(readImport(PNG.subarray(0, length)).faults).toEqual([{ code: 'bare-picture' }]);
});

it('asks all at once how to read lists of cells, and gives no level before the answers', () => {
  const ownTail = JSON.stringify({
    width: 3,
    height: 3,
    maxMoves: 1,
    arrows: [
      {
        path: [
          [1, 1],
          [1, 2],
          [0, 2],
          [0, 1],
          [0, 0],
          [1, 0],
        ],
      },
    ],
  });
  expect(readImport(ownTail)).toMatchObject({
    levels: [],
    questions: ['cells', 'head', 'ownBody', 'yUp'],
    unknownFields: ['maxMoves'],
  });
  expect(
    readImport(ownTail, { cells: 'x-y', head: 'first', ownBody: 'blocks' }).levels,
  ).toMatchObject([{ level: { variant: { ownBodyBlocks: true }, meta: { maxMoves: 1 } } }]);
});

it('names the answers that fit a file which contradicts those given', () => {
  const lists = '{"width":1,"height":4,"arrows":[{"path":[[0,0],[0,1]],"direction":"up"}]}';
  const { levels, likelier } = readImport(lists, { cells: 'x-y', head: 'last' });
  expect([levels, likelier.cause]).toEqual([[], 'contradicted']);
  expect(readImport(lists, likelier.options).levels).toHaveLength(1);
});

it('leaves the mark of an unknown field on a draft, through storage and an export', () => {
  const [first] = readImport(JSON.stringify({ ...level, maxMoves: 3 })).levels;
  const exported = formatJson(levelOf(v.parse(draftSchema, draftOf(first.level))));
  expect(readImport(exported)).toMatchObject({
    unknownFields: ['maxMoves'],
    levels: [{ level: { meta: { maxMoves: 3 } } }],
  });
});

it('does not open an unfinished level without one of its fields', () => {
  const json = { terrain: ['.1'], arrows: [{ at: [0, 0], dir: 'up', fuse: 3 }] };
  expect(readImport(JSON.stringify(json)).levels).toEqual([]);
});

it.each([
  '>..\n^.',
  '>.\n..\n1,1: spin',
  '{"terrain": [".1"], "arrows": [{"at": [0, 0], "dir": "up"}]}\n>.',
])('gives the cause of %j in Chinese', (input) => {
  const detail = useImportText.zh.detail(readImport(input).faults[0]);
  expect(detail).toMatch(/\p{Script=Han}{4}/u);
  expect(detail).not.toMatch(/[a-z]+ [a-z]+/);
});

it('keeps the good levels of a file, and names the line of a bad one', () => {
  const json = JSON.stringify(level);
  const found = readImport([json, json.replace('right', 'onward'), json].join('\n'));
  expect(found).toMatchObject({
    levels: [{ index: 0 }, { index: 2 }],
    faults: [{ code: 'invalid-level', line: 2 }],
  });
});

it('answers any mangled export with a cause, or with levels that can be stored', () => {
  const exports = [
    code,
    formatJson(level),
    formatGrid(level),
    formatJson(levelOf(blankDraft('dial'))),
  ];
  fc.assert(
    fc.property(
      fc.constantFrom(...exports),
      fc.nat(),
      fc.nat(3),
      fc.string({ maxLength: 3 }),
      (text, place, lost, put) => {
        const at = place % text.length;
        const { levels, faults } = readImport(text.slice(0, at) + put + text.slice(at + lost));
        expect(levels.length + faults.length).toBeGreaterThan(0);
        for (const each of levels) expect(v.is(draftSchema, draftOf(each.level))).toBe(true);
      },
    ),
    { seed: 7, numRuns: 800 },
  );
});

it('makes a safe file name of any level name', () => {
  expect(fileNameOf('../<b>一扇门</b> 2', 'png')).toBe('b-一扇门-b-2.png');
  expect(fileNameOf('???', 'json')).toBe('level.json');
});

const lists = (...arrows) => JSON.stringify({ size: 3, coins: 10, arrows });
const long = (dir, cells) => ({
  dir,
  path: cells.split(' ').map((cell) => JSON.parse(`[${cell}]`)),
});

it.each([
  [{ cells: 'row-col', head: 'last' }, lists(long('right', '0,0 0,1'), long('up', '2,2 1,2'))],
  [{ head: 'first', yUp: true }, lists(long('right', '1,0 0,0'), long('up', '2,2 2,1'))],
  [{ ownBody: 'blocks' }, lists(long('up', '1,1 1,2 0,2 0,1 0,0 1,0'))],
])(
  'proposes the answers %j, which fit, and leaves the unknown fields to the maker',
  (answers, text) => {
    const { levels, proposed } = readImport(text);
    expect([levels, proposed]).toEqual([[], expect.objectContaining(answers)]);
    expect(readImport(text, proposed)).toMatchObject({
      levels: [{}],
      faults: [],
      unknownFields: ['coins'],
    });
  },
);
