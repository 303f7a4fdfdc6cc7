import { Game, lintLevel } from '@arrow-exodus/core';
import { Random } from '@arrow-exodus/core/internal';
import { describe, expect, test } from 'vitest';
import { generateDense, maskFromPixels, parseMask } from '../../src/dense';

const cellsOf = ({ at, tail = [] }) => [at, ...tail];

/** Blocks of two or more cells each way, strewn about: holes and islands, and no hairline. */
function blocks(random) {
  const [width, height] = [2 + random.below(14), 2 + random.below(14)];
  const signs = ['.#', '.###', '.ab', '.aabbcc'][random.below(4)];
  const scale = 2 + random.below(2);
  const rows = Array.from({ length: height }, () =>
    Array.from({ length: width }, () => signs[random.below(signs.length)].repeat(scale)).join(''),
  );
  rows[0] = signs[1].repeat(scale) + rows[0].slice(scale);
  return rows.flatMap((row) => Array(scale).fill(row));
}

test('any shape is 95% filled, inside its lines and its colours', async () => {
  const random = new Random(7);
  const palette = { a: 'red', b: 'green', c: '#00f' };
  for (let seed = 0; seed < 60; seed++) {
    const rows = blocks(random);
    const { ok, level, witness } = await generateDense({ mask: { rows, palette }, seed });
    expect(ok, rows.join('\n')).toBe(true);
    for (const arrow of level.arrows) {
      const signs = [...new Set(cellsOf(arrow).map(([x, y]) => rows[y][x]))];
      expect(signs).toEqual([expect.stringMatching(/[^.]/)]);
      expect(arrow.meta?.color).toBe(palette[signs[0]]);
    }
    const area = rows.join('').replaceAll('.', '').length;
    expect(level.arrows.flatMap(cellsOf).length / area).toBeGreaterThanOrEqual(0.95);
    expect(lintLevel(level)).toEqual([]);
    expect(Game.replay(level, witness).status).toBe('won');
  }
});

test('a size scales a mask, without its margins and in proportion', async () => {
  const mask = ['......', '.####.', '.####.', '......'];
  const { level } = await generateDense({ mask, width: 20, height: 20 });
  expect([level.terrain[0].length, level.terrain.length]).toEqual([20, 10]);
});

test('specks that hold no arrow are a miss at once, unless filler is allowed', async () => {
  const mask = ['##.#.#', '##....'];
  expect(await generateDense({ mask })).toMatchObject({ ok: false, gate: 'fill', work: 1 });
  expect(await generateDense({ mask, minLength: 1 })).toMatchObject({ ok: true, fill: 1 });
});

describe('a mask in text', () => {
  test.each([
    ['plain', '.##\n###\n#..\n'],
    ['saved on Windows', '\uFEFF\r\n.##\r\n###\r\n#..\r\n\r\n'],
    ['with spaces outside', ' ##\n###\n#'],
    ['with spaces between', '. # #\n# # #\n# . .'],
    ['with tabs', '\t#\t#\n#\t#\t#\n#\t\t'],
    ['with commas', ',"#",#\n#, #, #\n#,,'],
    ['with empty rows and columns round it', 'sep=;\n;;;;\n;;#;#;\n;#;#;#;\n\n;#;;;\n;;;;'],
    ['with a header and an index', ',0,1,2,3\n0,,#,#,\n1,#,#,#,\n2,#,,,'],
    ['in one column of a sheet', '.##,,\n"###",,\n#..,,'],
    ['with a line between rows', '.##\n\n###\n\n#..'],
    ['in a Markdown block', '```text\n\t.##\n\t###\n\t#..\n```'],
  ])('%s', (_, text) => expect(parseMask(text)).toEqual({ rows: ['.##', '###', '#..'] }));

  test('of zeros and ones', () => expect(parseMask('01\n11').rows).toEqual(['.1', '11']));

  test('of tick boxes', () =>
    expect(parseMask('FALSE,TRUE\nTRUE,TRUE').rows).toEqual(['.1', '11']));

  test.each(['-', '_', '░', '⬜'])('with %s as its only outside', (sign) => {
    expect(parseMask(`${sign}#\n##`).rows).toEqual(['.#', '##']);
    expect(parseMask(`${sign}#\n.#`).rows).toEqual([`${sign}#`, '.#']);
    expect(parseMask(`${sign}#\n##\n${sign} = white`).rows).toEqual([`${sign}#`, '##']);
  });

  test('that is far too long is refused', () => {
    expect(() => parseMask('#'.repeat(6e6))).toThrow('too long');
  });

  test('of colour numbers', () => {
    expect(parseMask('0,1,2\n,,\n1.0,2,0').rows).toEqual(['.12', '12.']);
    expect(parseMask('012\n0 = red').rows).toEqual(['012']);
  });

  test.each([
    ['Crown\nr..r\nyyyy', 'Crown'],
    ['# Toy crown\n\nr..r\nyyyy\n\nDrawn in May', 'Toy crown'],
    ['"Crown, small",,,\n,,,\nr,,,r\ny,y,y,y', 'Crown, small'],
    ['王冠\nr..r\nyyyy', '王冠'],
    ['name: ruby\nr..r\nyyyy', 'ruby'],
  ])('with a title: %j', (text, name) => {
    expect(parseMask(text)).toEqual({ rows: ['r..r', 'yyyy'], name });
  });

  test.each(['abab\nbaba', 'ggbb\nrrrr', '.g.b\nrrrr', 'rgby\nrrgg\nbbyy'])(
    'with no title: %j',
    (text) => {
      expect(parseMask(text)).toEqual({ rows: text.split('\n') });
    },
  );

  test.each(['r = red,,', '"r = red",,', 'r,=,red', ',r: red,'])('with the colour %s', (line) => {
    expect(parseMask(`r,r,r\n${line}`)).toEqual({ rows: ['rrr'], palette: { r: 'red' } });
  });

  test('with colours', () => {
    const mask = { rows: ['rr#'], palette: { r: 'rgb(9, 0, 0)', '#': '#fff' } };
    expect(parseMask('rr#\n\nr = rgb(9, 0, 0)\n#: #fff')).toEqual(mask);
  });

  test.each([
    ['...', 'no cell is inside'],
    ['', 'no cell is inside'],
    ['##\nred = #f00', 'line 2, column 5'],
    ['#,##', 'line 1, cell 2'],
    ['0,NaN,1,1\n1,1,1,1', 'line 1, cell 2'],
    ['cat\n#.#\n###', 'line 1 could be a title or a row'],
  ])('%j is refused', (text, cause) => expect(() => parseMask(text)).toThrow(cause));
});

describe('a mask from pixels', () => {
  const INKS = {
    r: [200, 0, 0, 255],
    b: [0, 0, 200, 255],
    w: [255, 255, 255, 255],
    '.': [0, 0, 0, 0],
  };
  const pixelsOf = (rows) => {
    const large = rows.flatMap((row) => Array(10).fill([...row].flatMap((s) => Array(10).fill(s))));
    return {
      width: large[0].length,
      height: large.length,
      data: large.flat().flatMap((s) => INKS[s]),
    };
  };
  const size = { width: 5, height: 5 };

  test.each(['.', 'w'])('drops a background of %s, and keeps the colours', (outside) => {
    const rows = ['.......', '.rrrbb.', '.rr.bb.', '.......'].map((row) =>
      row.replaceAll('.', outside),
    );
    expect(maskFromPixels(pixelsOf(rows), size)).toEqual({
      rows: ['aaabb', 'aa.bb'],
      palette: { a: '#c80000', b: '#0000c8' },
    });
  });

  test('keeps white where there is transparency, and no colour if asked', () => {
    const mask = maskFromPixels(pixelsOf(['wwrr.', 'wwrrr']), { ...size, colors: 0 });
    expect(mask).toEqual({ rows: ['####.', '#####'] });
  });

  test('asks about a background that could be either colour, and takes the answer', () => {
    const pixels = pixelsOf(['rrwrr', 'rrwrr', 'rrrrr']);
    expect(() => maskFromPixels(pixels, size)).toThrow(
      expect.objectContaining({ option: 'background', choices: ['#c80000', '#ffffff', 'none'] }),
    );
    const rowsOn = (background) => maskFromPixels(pixels, { ...size, colors: 0, background }).rows;
    expect(rowsOn('#fff')).toEqual(['##.##', '##.##', '#####']);
    expect(rowsOn('none')).toEqual(['#####', '#####', '#####']);
  });

  test('refuses an unknown option', () => {
    expect(() => maskFromPixels(pixelsOf(['wr']), { ...size, colours: 2 })).toThrow('"colors"');
  });

  test('refuses a blank picture', () => {
    expect(() => maskFromPixels(pixelsOf(['ww']), size)).toThrow('all background');
  });
});
