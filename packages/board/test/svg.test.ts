import { parseGrid } from '@arrow-exodus/codec';
import { initialState, parseLevel, TILES, tap } from '@arrow-exodus/core';
import { levelSet } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { silhouetteOf } from '../src/geometry/silhouette';
import { THEMES, toSheet, toSvg } from '../src/svg';

const LOOKS = ['tiles', 'lines'];
const one = (arrow, more) => ({
  terrain: ['..', '..'],
  arrows: [{ at: [0, 0], dir: 'up', ...arrow }],
  ...more,
});
const expectAllDifferent = (pictures) => expect(new Set(pictures).size).toBe(pictures.length);

describe.each(LOOKS)('in the %s look', (look) => {
  test('every reference level is drawn whole, and needs nothing from outside', () => {
    for (const { level } of ['flight', 'format-2', 'dial'].flatMap((set) => levelSet(set))) {
      const svg = toSvg(level, { look, title: '' });
      expect(svg.match(/data-piece=/g)).toHaveLength((level.arrows ?? level.pieces).length);
      expect(svg).not.toMatch(/NaN|undefined|var\(|url\(|href| id=|class=|<style|color-mix/);
    }
  });

  test('each mechanic has a shape of its own, so none rests on colour', () => {
    const grey = Object.fromEntries(Object.keys(THEMES.light).map((name) => [name, '#808080']));
    const fields = [
      {},
      { spin: true },
      { steps: 1 },
      { steps: 2 },
      { slide: true },
      { lock: 1 },
      { twin: 'a' },
      { key: 'red' },
      { key: 'blue' },
      { tail: [[0, 1]] },
    ];
    const gates = [{ key: 'red' }, { key: 'blue' }, { key: 'red', shuts: true }];
    const levels = [
      ...fields.map((field) => one(field)),
      ...gates.map((gate) => one({}, { gates: [{ at: [1, 1], ...gate }] })),
      ...TILES.filter(({ sign }) => sign !== '.').map(({ sign }) =>
        one({}, { terrain: ['..', `.${sign}`] }),
      ),
      ...['N', '/'].map((sign) => one({}, { terrain: ['..', `.${sign}`], oneUse: [[1, 1]] })),
    ];
    expectAllDifferent(levels.map((level) => toSvg(level, { look, theme: grey })));
  });

  test('each kind of mark shows', () => {
    const level = parseGrid('r>.%\n..^.');
    const { flights, state } = tap(level, initialState(level), 0);
    const tone = 'safe';
    const marks = [
      ...['danger', 'warning', 'safe', 'focus'].map((each) => ({ tone: each, piece: 1 })),
      { tone, cell: [0, 1], label: 'A' },
      { kind: 'route', tone, flight: flights[0] },
      { kind: 'ghost', piece: 0 },
      { kind: 'ghost', cell: [3, 0] },
      { kind: 'region', tone, x: 0, y: 0, width: 2, height: 2 },
      { kind: 'line', tone, cells: level.arrows.map(({ at }) => at) },
      { kind: 'outline', tone, piece: 1 },
      ...['tint', 'halo', 'pin'].map((kind) => ({ kind, tone, cell: [0, 0] })),
    ];
    const sets = [[], ...marks.map((mark) => [mark])];
    expectAllDifferent(sets.map((set) => toSvg(level, { look, state, marks: set })));
  });
});

test('a state shows what has gone, broken and opened', () => {
  const level = parseGrid('>%\n^.\n0,0: key red\n1,1: gate red');
  const after = toSvg(level, { state: tap(level, initialState(level), 0).state });
  for (const part of ['data-piece="0"', THEMES.light.wall, 'data-closed="true"']) {
    expect(toSvg(level)).toContain(part);
    expect(after).not.toContain(part);
  }
});

test("an arrow's colour is the function's, else its own, else the theme's", () => {
  const options = { theme: { arrow: '#000001' } };
  const own = one({ meta: { color: '#000002' } });
  const colours = (svg) => [...new Set(svg.match(/#00000\d/g))];
  expect(colours(toSvg(one(), options))).toEqual(['#000001']);
  expect(colours(toSvg(own, { ...options, colorOf: () => undefined }))).toEqual(['#000002']);
  expect(colours(toSvg(own, { ...options, colorOf: () => '#000003' }))).toEqual(['#000003']);
  expect(toSvg(one({ meta: { color: 'url(paint.svg)' } }))).toBe(toSvg(one()));
});

test.each([
  ['light', '#ffffff', '#000000'],
  ['dark', '#000000', '#ffffff'],
])('on the %s floor, an arrow of its own %s is shaded so that it shows', (theme, faint, clear) => {
  const drawn = (color) => toSvg(one({ meta: { color } }), { theme, look: 'lines' });
  expect(drawn(faint)).not.toContain(faint);
  expect(drawn(clear)).toContain(clear);
});

test('tagScale grows the tag of a mark, and nothing else', () => {
  const marks = [{ tone: 'warning', piece: 0, label: 'A' }];
  const grown = toSvg(one(), { marks, tagScale: 3 });
  const tag = /<g transform="scale\(3\)">(<g [^>]*><circle.*?>A<\/text><\/g>)<\/g>/;
  expect(grown).toMatch(tag);
  expect(grown.replace(tag, '$1')).toBe(toSvg(one(), { marks }));
  expect(() => toSvg(one(), { tagScale: 0 })).toThrow('tagScale: expected');
});

test('names, labels and colours stay text', () => {
  const text = '"></svg><b>&\u0000\ud800';
  const options = { marks: [{ tone: 'safe', piece: 0, label: text }], background: text };
  const level = one({}, { name: text });
  for (const svg of [toSvg(level, { ...options, colorOf: () => text }), toSheet([level])]) {
    expect(svg).toContain('&quot;&gt;&lt;/svg&gt;&lt;b&gt;&amp;\uFFFD\uFFFD');
    expect(svg).not.toContain('<b>');
  }
});

test('a packed shape is the floor, less its gaps; a sparse or a full board is a rectangle', () => {
  const shape = ['..####..', '.######.', '########', '########', '.######.', '..####..'];
  const drawn = (rows) => parseGrid(rows.join('\n').replaceAll('#', '^'));
  expect(silhouetteOf(drawn(shape.with(2, '###.####')), false)).toEqual(shape);
  expect(toSvg(drawn(shape))).not.toBe(toSvg(drawn(shape), { shaped: false }));
  for (const rows of [Array(6).fill('########'), Array(8).fill('#.#.#.#.')]) {
    expect(toSvg(drawn(rows))).toBe(toSvg(drawn(rows), { shaped: false }));
    expect(toSvg(drawn(rows))).not.toBe(toSvg(drawn(rows), { shaped: true }));
  }
});

test('a draft is drawn with its faults', () => {
  const drafts = [
    { terrain: ['.?', '.'], arrows: [{ at: [5, 5], dir: 'up', twin: 'lone' }] },
    { terrain: ['.'], arrows: [] },
    { rules: 'dial', radius: 2, pieces: [] },
  ];
  for (const draft of drafts) expect(toSvg(draft)).toMatch(/^<svg(?!.*NaN).*<\/svg>$/);
});

test.each([
  ['AEX1:CODE', {}, 'read text with @arrow-exodus/codec'],
  [undefined, {}, 'level must have'],
  [one(), { look: 'thin' }, 'look: expected one of "tiles", "lines"'],
  [one(), { theme: 'constructor' }, 'theme: expected'],
  [one(), { theme: { flor: 'red' } }, 'theme.flor: unknown option. Did you mean "floor"?'],
  [one(), { cellsize: 9 }, 'Did you mean "cellSize"?'],
  [one(), { view: { left: 0, top: 0, width: 1 } }, 'view.height: expected'],
  [one(), { cellSize: 0 }, 'cellSize: expected a number above 0'],
  [one(), { state: initialState(parseGrid('>.^')) }, 'not a state of this level'],
  [one(), { marks: [{ tone: 'red', piece: 0 }] }, 'marks.tone: expected'],
  [one(), { marks: [{ kind: 'star', tone: 'safe' }] }, 'marks.kind: expected'],
])('a wrong argument is named, with a code: %#', (level, options, message) => {
  expect(() => toSvg(level, options)).toThrow(message);
  expect(() => toSvg(level, options)).toThrow(
    expect.objectContaining({ code: level?.terrain ? 'bad-option' : 'invalid-level' }),
  );
});

test('a sheet wraps its boards into rows, with captions', () => {
  const levels = levelSet('dial')
    .slice(0, 5)
    .map(({ level }) => parseLevel(level));
  const sheet = toSheet(levels, { columns: 2, caption: (_, index) => `No. ${index + 1}` });
  const places = [...sheet.matchAll(/translate\(([\d.]+),([\d.]+)\)"><svg/g)];
  expect([1, 2].map((axis) => new Set(places.map((place) => place[axis])).size)).toEqual([2, 3]);
  expect(sheet.match(/No\. \d/g)).toHaveLength(5);
  expect(() => toSheet(levels, { columns: 0 })).toThrow('columns: expected');
  expect(() => toSheet(levels, { cellSize: 9 })).toThrow('cellSize: unknown option');
});
