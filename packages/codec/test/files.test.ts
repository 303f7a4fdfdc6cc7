import { gzipSync } from 'node:zlib';
import { describe, expect, test, vi } from 'vitest';
import { decodeText, encode, formatGrid, parseGrid, readLevels, streamLevels } from '../src';
import { caseFile } from './cases';

const levels = [
  parseGrid('name: 一 {"door"} 🚪\n#>>%\n#.##\n1,0: spin'),
  parseGrid('name: AEX1:two\n^.\nu<'),
  parseGrid('name: three\n. .\na1 a2 .\n. .\nneedles: a=1'),
];
const [one, two, three] = levels.map((level) => JSON.stringify(level));
const fenced = (text) => `\`\`\`${text}\`\`\``;
const forms = {
  'JSON Lines': `${one}\n${two}\n${three}\n`,
  'JSON Lines with blank lines and comments': `// my pack\n\n${one}\n \n# hard\n${two}\n${three}`,
  'lines with commas': `${one},\n${two},\n${three},`,
  'a list on one line': JSON.stringify(levels),
  'a list with a level a line': `[\n${one},\n${two},\n${three}\n]`,
  'a pretty-printed list': JSON.stringify(levels, null, 2),
  'a list with no indentation': JSON.stringify(levels, null, 1).replace(/^ +/gm, ''),
  'pretty-printed levels': levels.map((level) => JSON.stringify(level, null, '\t')).join('\n'),
  'levels run together': one + two + three,
  'a pack': JSON.stringify({ title: 'Pack', levels }, null, 2),
  'a pack with a level a line': `{"levels": [\n${one},\n${two},\n${three}\n]}`,
  'headings in capitals': `${one.replace('"right"', '"Right"')}\n${two.replace('"up"', '"UP"')}\n${three}`,
  codes: levels.map(encode).join('\n'),
  'codes after labels': levels
    .map((level, i) => `${['Name', 'title', 'Order'][i]}: ${encode(level)}`)
    .join('\n'),
  'codes on one line': levels.map(encode).join(', '),
  'a list of codes': JSON.stringify(levels.map(encode)),
  grids: levels.map((level) => formatGrid(level)).join('\n\n'),
  'codes in one-line fences': levels.map((level) => fenced(encode(level))).join('\n'),
  'JSON in one-line fences': [one, two, three].map(fenced).join('\n'),
  'grids in tight fences': levels.map((level) => fenced(formatGrid(level))).join('\n'),
  'a mix': `${encode(levels[0])}\n${formatGrid(levels[1])}\n${three}`,
};
const utf16 = (text) => Buffer.from(text, 'utf16le');
const savings = {
  text: (text) => text,
  'UTF-8': (text) => Buffer.from(text),
  'a BOM and CRLF': (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  CR: (text) => text.replaceAll('\n', '\r'),
  'UTF-16LE': (text) => utf16(`\ufeff${text}`),
  'UTF-16BE': (text) => utf16(`\ufeff${text}`).swap16(),
};

const outline = (text) =>
  readLevels(text).map(({ line, level, error }) => `${line} ${error?.code ?? level.rules}`);

async function* inPieces(input, size) {
  for (let at = 0; at < input.length; at += size) yield input.slice(at, at + size);
}

describe.each(Object.entries(forms))('%s', (_, text) => {
  test.each(Object.entries(savings))('saved as %s', async (_, save) => {
    const entries = readLevels(save(text));
    expect(entries.map((entry) => entry.level ?? entry)).toEqual(levels);
    for (const size of [1, 7]) {
      const streamed = [];
      for await (const entry of streamLevels(inPieces(save(text), size))) streamed.push(entry);
      expect(streamed).toEqual(entries);
    }
  });
});

describe('a bad line takes one place and hides nothing', () => {
  test('when JSON is cut anywhere', () => {
    for (let end = 1; end < one.length; end++) {
      const cut = one.slice(0, end);
      expect(outline(`${two}\n${cut}\n${three}`)).toEqual(['1 flight', '2 bad-json', '3 dial']);
    }
  });

  test.each(['\n', '\n\n', '\n \n\n'])(
    'when cut JSON is parted by %j from grids or codes',
    (gap) => {
      for (const next of ['name: Next\n>.', '>.\n..', encode(levels[0])]) {
        const entries = readLevels(`{"terrain":${gap}${next}\n\n${next}`);
        expect(entries.map(({ error }) => error?.code)).toEqual(['bad-json', undefined, undefined]);
      }
    },
  );

  test('when any one bracket, quote or comma is lost', () => {
    for (const { index } of two.matchAll(/[[\]{}",]/g)) {
      const broken = two.slice(0, index) + two.slice(index + 1);
      const entries = readLevels(`${one}\n${broken}\n${three}`);
      expect(entries.map((entry) => entry.level)).toEqual([levels[0], undefined, levels[2]]);
    }
  });

  test('among other bad lines', () => {
    const cutCode = encode(levels[0]).slice(0, 20);
    const lines = ['{"name":', 'hello there', '42', '{}', cutCode, 'not a code', 'null', three];
    expect(outline(lines.join('\n'))).toEqual([
      '1 bad-json',
      '2 not-a-level',
      '3 not-a-level',
      '4 not-a-level',
      '5 cut-off',
      '6 not-a-level',
      '7 not-a-level',
      '8 dial',
    ]);
  });

  test('in a list', () => {
    expect(outline(`[\n${one},\nnull,\n{"terrain": 1},\n${three}\n]`)).toEqual([
      '2 flight',
      '3 not-a-level',
      '4 invalid-level',
      '5 dial',
    ]);
  });

  test('among grids', () => {
    expect(outline('>.\n..\n\n>.\n.\n\nThird\n^')).toEqual(['1 flight', '5 bad-grid', '7 flight']);
  });
});

test.each(['```\n```text', '// the second'])(
  'two grids parted by %j stay two levels',
  (parting) => {
    const entries = readLevels(`>.\n..\n${parting}\n..\n.<`);
    expect(entries.map(({ level }) => level)).toEqual([parseGrid('>.\n..'), parseGrid('..\n.<')]);
  },
);

test('a syntax error in pretty-printed JSON is placed on its line', () => {
  expect(outline('{\n  "terrain": ["."]\n  "arrows": []\n}')).toEqual(['3 bad-json']);
});

test.each(['{\n  "format": NaN\n}', '{"name": \u001b[2J}', '{\n  "name": "a",\n}'])(
  'the syntax error in %j is one plain line',
  (text) => expect(readLevels(text)[0].error.message).toMatch(/^this is not valid JSON: \P{Cc}+$/u),
);

test.each([
  ['{"a": 1,}', 1, 9, '"}"'],
  ['  {\n  "a": [1,\n  ]\n}', 3, 3, '"]"'],
  ["  {'a': 1}", 1, 4, `"'a': 1}"`],
  ['{\n"a" 1}', 2, 5, '"1}"'],
  ['{\n"a": “b”}', 2, 6, '"“b”}"'],
  ['{\n"terrain": [".\\."]}', 2, 15, String.raw`"\\.\"]}"`],
  ['{\n"a": "b,\n"c": 01}', 2, 9, 'end of the line'],
  ['{\n"a": {}, "b": [[], null]\n// note\n}', 3, 1, '"// note"'],
])(
  'the syntax error in %j is placed without help from the engine',
  (text, line, column, expected) => {
    const parse = JSON.parse;
    vi.spyOn(JSON, 'parse').mockImplementationOnce(() => {
      throw new SyntaxError('JSON Parse error');
    });
    expect(() => parse(text)).toThrow();
    const message = expect.stringContaining(`unexpected ${expected} in column ${column}`);
    expect(readLevels(text)).toMatchObject([{ line, error: { line, column, message } }]);
    vi.restoreAllMocks();
  },
);

test.each([
  ['a level file', caseFile('not-text.bin')],
  ['a zipped pack', gzipSync(forms['JSON Lines'])],
  ['a picture', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\n\n\n', 'latin1')],
  ['small numbers', Uint8Array.from({ length: 9000 }, (_, i) => i % 14)],
])('%s in binary gets one error', async (_, bytes) => {
  expect(outline(bytes)).toEqual(['1 not-text']);
  const streamed = [];
  for await (const entry of streamLevels(inPieces(bytes, 64))) streamed.push(entry.error.code);
  expect(streamed).toEqual(['not-text']);
});

test('an entry lists the fields that have no effect', () => {
  const [{ ignored }] = readLevels(caseFile('unknown-fields.json'));
  expect(ignored.map(({ field, needsFormat2 }) => `${field} ${needsFormat2}`)).toEqual([
    'maxMoves false',
    'key true',
    'needsKey false',
    'frozen false',
  ]);
});

test('a reversed tail is called so', () => {
  expect(readLevels(caseFile('tail-end-first.json'))[0].error.message).toMatch(/looks reversed/);
});

test('a code after "name:" is a title only above a board', () => {
  const code = encode(levels[0]);
  expect(readLevels(`name: ${code}\n>`)).toMatchObject([{ level: { name: code } }]);
  const wrapped = `Name: ${code.slice(0, 20)}\n${code.slice(20)}\n\n>`;
  expect(readLevels(wrapped).map(({ level }) => level)).toEqual([levels[0], parseGrid('>')]);
});

test('a list that is cut between levels is reported', () => {
  expect(outline(`[\n${one},`)).toEqual(['2 flight', '1 bad-json']);
});

test('a near miss is pointed out', () => {
  expect(readLevels(one.replace('"spin"', '"spinn"'))[0].error.message).toMatch(/mean "spin"/);
});

test('a name in a legacy encoding is refused, not garbled', () => {
  for (const text of [two.replace('two', 'café'), 'café\n>.']) {
    expect(outline(Buffer.from(text, 'latin1'))).toEqual(['1 bad-encoding']);
  }
});

test('nesting that would overflow a stack is refused', () => {
  const deep = `{"meta":${'['.repeat(1e5)}${']'.repeat(1e5)},${two.slice(1)}`;
  expect(outline(deep)).toEqual(['1 too-large']);
});

test('valid JSON is read wherever its lines break', () => {
  const pack = { levels: [{ ...levels[0], tutorial: true, meta: [null, false, { rules: -1 }] }] };
  for (const json of [pack, pack.levels, pack.levels[0]]) {
    const tokens = JSON.stringify(json).match(/"(?:\\.|[^"])*"|[\w-]+|./g);
    const broken = tokens.map((token, i) => tokens.with(i, `${token}\n`).join(''));
    for (const text of [...broken, tokens.join('\n')]) {
      expect(readLevels(text).map(({ level }) => level)).toEqual(pack.levels);
    }
  }
});

test('what is no level in a one-line list takes one place', () => {
  expect(outline(`[${one},null,[1],${three}]`).join()).toBe(
    '1 flight,1 not-a-level,1 not-a-level,1 dial',
  );
});

test('a level with millions of arrows is refused before it is parsed', () => {
  const parse = vi.spyOn(JSON, 'parse');
  expect(outline(`{"terrain":["."],"arrows":[${'{},'.repeat(2e6)}{}]}`)).toEqual(['1 too-large']);
  expect(parse).not.toHaveBeenCalled();
  parse.mockRestore();
});

test('decodeText drops the byte order mark', () => {
  expect(decodeText(utf16('\ufeff箭'))).toBe('箭');
});

test.each([
  ['JSON Lines', '', `${two}\n`],
  ['a list', '[\n', `${two},\n`],
  ['codes', '', `${encode(levels[0])}\n`],
  ['grids', '', '>.\n..\n\n'],
  ['stray text', '', 'hello\n'],
])('an endless stream of %s is read with no backlog', async (_, opening, repeated) => {
  let sent = 0;
  async function* endless() {
    for (yield opening; ; yield repeated) sent++;
  }
  let received = 0;
  for await (const _entry of streamLevels(endless())) if (++received === 2000) break;
  expect(sent - received).toBeLessThanOrEqual(1);
});
