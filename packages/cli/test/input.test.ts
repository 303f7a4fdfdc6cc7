import { encode, parseGrid } from '@arrow-exodus/codec';
import { levelSetPath } from '@arrow-exodus/fixtures';
import { describe, expect, test } from 'vitest';
import { DIAL, QUEUE, TRAP } from './boards';
import { cli } from './cli';

const READERS = ['solve', 'analyze', 'explain', 'verify', 'show', 'encode', 'decode'];
const [trap, dial] = [TRAP, DIAL].map((grid) => parseGrid(grid));

test('files, codes in links and standard input are read in the order given', async () => {
  const link = `Try https://example.com/#${encodeURIComponent(encode(trap))}.`;
  const { json } = await cli(['decode', link, levelSetPath('speed-24'), '-', '--json'], QUEUE);
  expect(json().map(({ name }) => name)).toEqual(['Trap', 'speed-24-1', 'speed-24-2', 'Queue']);
});

test.each(['show', 'show --unicode', 'encode', 'decode', 'decode --json'])(
  'what %s prints reads back as the same levels',
  async (command) => {
    const grids = `>>\n\n${TRAP}\n${DIAL}`;
    const printed = await cli(command, grids);
    expect((await cli('decode --json', printed.out)).json()).toEqual([parseGrid('>>'), trap, dial]);
  },
);

describe.each(READERS)('%s', (command) => {
  test('keeps its answers level with the input when lines are bad', async () => {
    const offBoard = '{"terrain":["."],"arrows":[{"at":[4,2],"dir":"up"}]}';
    const input = [JSON.stringify(trap), '{"terrain":[', offBoard, encode(dial)].join('\n');
    const { code, err, json } = await cli(`${command} - --json`, input);
    expect(code).toBe(2);
    expect(json()).toMatchObject([
      { name: 'Trap' },
      { verdict: 'invalid', error: { file: 'stdin', line: 2, code: 'bad-json' } },
      { verdict: 'invalid', error: { line: 3, problems: [{ code: 'off-board' }] } },
      { name: 'Facing' },
    ]);
    expect(err).toMatch(/^stdin:2: this is not valid JSON.*\nstdin:3: arrows\[0\]\.at: .*4,2.*\n$/);
  });

  test.each(['', ' --json'])('lets no text reach the terminal as a control%s', async (flag) => {
    const nasty = '\u001b[2J\u009b0m\u0007\u202e\r\nforged';
    const level = { ...parseGrid('><'), name: nasty };
    const lines = [level, { ...level, [`name${nasty[0]}`]: 1, name: undefined }, nasty];
    const input = `${lines.map((line) => JSON.stringify(line)).join('\n')}\n{\u001b[2J}`;
    const { out, err } = await cli([...`${command}${flag}`.split(' '), '-', nasty], input);
    expect((out + err).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    expect(out + err).not.toMatch(/^forged/m);
  });

  test('has examples in its help', async () => {
    const { code, out } = await cli(`${command} --help`);
    expect([code, out]).toEqual([0, expect.stringContaining(`  arrow-exodus ${command} `)]);
  });
});

test.each([
  ['a list on one line', (levels) => JSON.stringify(levels)],
  ['a pack', (levels) => JSON.stringify({ levels }, null, 2)],
])('levels that share a line in %s are told apart', async (_, write) => {
  const input = write([trap, trap, parseGrid('><'), { ...trap, arrows: [] }]);
  const { out, err } = await cli('verify', input);
  expect(out).toMatch(/^stdin:1, level 3: unsolvable/);
  expect(err).toMatch(/^stdin:1, level 4: arrows: /);
});

test('JSON output keeps a name that it had to escape', async () => {
  const level = { ...trap, name: '\u009b\u202e\ufffd\ud800箭' };
  const once = await cli(['decode', '--json', encode(level)]);
  expect((await cli('decode --json', once.out)).json()).toEqual([level]);
});

test.each([
  [['solve', 'missing.json'], 'missing.json: there is no such file'],
  [['solve', 'missing/*.json'], 'missing/*.json: no file matches'],
  [['solve', '--cells', 'y-x'], 'Allowed choices are x-y, row-col'],
  [['solve', '-', '--adapter', 'missing.mjs'], 'adapter missing.mjs: there is no such file'],
  [['solve', encode(trap).slice(0, -3)], 'argument 1: the share code is cut off'],
  [['verify', '-'], 'stdin: there are no levels here'],
  [['solve', '--budget', 'lots'], 'Expected a whole number from 1'],
  [['verify', '--safety', '0.5'], 'Expected a band such as'],
  [['verify', '--safety', '50..'], 'A share runs from 0 to 1'],
  [['verify', '--waves', '5..2'], 'The lower end comes first'],
  [['verify', '--veto-bots', 'pel'], 'Choose from peel'],
  [['analyse'], 'Did you mean analyze?'],
  [['\u001b[2J'], '\\u001b[2J'],
  [[], 'Usage: arrow-exodus'],
])('%j exits 2 with the cause', async (args, cause) => {
  expect(await cli(args)).toMatchObject({ code: 2, err: expect.stringContaining(cause) });
});

test('with no input at a terminal, it asks instead of waiting', async () => {
  const { code, err } = await cli('solve', '', { isTTY: true });
  expect([code, err]).toEqual([2, expect.stringContaining('name a file')]);
});
