import { checkLevel } from '@arrow-exodus/core';
import { flightLevels } from '@arrow-exodus/fixtures/arbitraries';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatGrid, parseGrid, readLevels } from '../src';
import { caseFile } from './cases';

const levelsIn = (text) => readLevels(text).map((entry) => entry.level ?? entry.error.message);

/** A grid as a spreadsheet saves it: floor left empty, and the title and notes in column A. */
function saved(level, delimiter) {
  const width = level.terrain[0].length;
  const lines = formatGrid(level).split('\n');
  return lines.map((line) => {
    if (!line.includes(':')) return [...line].join(delimiter).replaceAll('.', '');
    return (line.includes(delimiter) ? `"${line}"` : line) + delimiter.repeat(width - 1);
  });
}

test.each(['\t', ',', ';'])('a grid saved with %j reads as it was drawn', (delimiter) => {
  const levels = flightLevels().filter((level) => checkLevel(level).length === 0);
  const check = (json, name) => {
    const level = parseGrid(formatGrid({ ...json, name }));
    const text = `${saved(level, delimiter).join('\r\n')}\r\n`;
    expect(parseGrid(text)).toEqual(level);
    expect(levelsIn(name ? `${text}\n${text}` : text)).toEqual(name ? [level, level] : [level]);
  };
  const names = fc.constantFrom(undefined, 'One', 'One, two');
  fc.assert(fc.property(levels, names, check), { seed: 1, numRuns: 150 });
});

test.each([
  [caseFile('empty-cells-2x2.tsv'), 'v.\n.^'],
  [caseFile('empty-cells-3x3.tsv'), '>.v\n.>^\n^<.'],
  ['\ufeffsep=;\n">";""\n"";"^"', '>.\n.^'],
  ['>, ., v\n., ^, .', '>.v\n.^.'],
  ['My level,,\n,,\n>,,v\n^', 'My level\n...\n>.v\n^..'],
  ['v,,\n.\n^,,', 'v..\n...\n^..'],
  ['"My level","",""\n">","",""\n"0,0: spin","",""', 'My level\n>..\n0,0: spin'],
  ['My level, , \n>, , v', 'My level\n>.v'],
  ['\t>\n\t^', '>\n^'],
  ['\t.\t.\na1\t.\t.\n\t.\t.\nneedles: a=0', '. .\na1 . .\n. .\nneedles: a=0'],
])('sheet %# is read', (sheet, grid) => {
  expect(levelsIn(sheet)).toEqual([parseGrid(grid)]);
});

test.each([
  ['>\n\t^\t', 'spaces between all cells'],
  ['>\t\n\t^\t', 'the row has 3 cells, but the first has 2'],
  ['v,,\n\n^,,', 'write "." in it if it is a row of floor'],
  ['v\t\t\r\n\t\t\r\n\r\n^', 'a blank line parts'],
  ['#\t\t#\n\n^\t\t', 'a blank line parts'],
  ['>,,\n,x,', 'cell (1,1) has the unknown sign "x"'],
  ['>,,\n,>>,\n,,^', 'holds one sign or none'],
])('the sheet %j is refused, not read as another board', (sheet, cause) => {
  expect(levelsIn(sheet)).toEqual([expect.stringContaining(cause)]);
});
