import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli } from './cli';
import { scratch } from './scratch';

const XY = '--cells x-y --head last';
const RC = '--cells row-col --head last';
const fileOf = scratch();
const caseFile = (name) => join(import.meta.dirname, 'cases', name);
const run = (command, name, flags = '') =>
  cli([command, caseFile(name), ...flags.split(' ').filter(Boolean)]);

describe('verify', () => {
  test.each([
    ['obstacles.json', XY, 2, /--ignore-fields obstacles\n$/],
    ['hex.json', RC, 2, /--ignore-fields topology\n$/],
    ['no-format.json', '', 2, /"format": 2.*--ignore-fields gates,key\n$/s],
    ['gap-exit.json', RC, 2, /--ignore-fields cells\n$/],
    ['layers.json', '--head last', 2, /--ignore-fields z\n$/],
    ['own-tail.json', '--cells x-y --head first', 2, /--own-body passes or blocks/],
    ['own-tail.json', '--cells x-y --head first --own-body passes --strict', 0, /^1 of 1/],
    ['own-tail.json', '--cells x-y --head first --own-body blocks', 1, /unsolvable/],
    ['y-up.json', XY, 2, /--head last --y-up\n$/],
    ['y-up.json', `${XY} --y-up`, 1, /unsolvable/],
    ['y-up-one-cell.json', '', 1, /all can with --y-up/],
    ['y-up-one-cell.json', '--y-up', 0, /^1 of 1/],
    ['diagonal.json', XY, 2, /diagonal arrows need custom rules/],
    ['same-id.jsonl', '', 1, /id "1" is also that of another board/],
    ['line-break.json', '', 0, /^1 of 1/],
  ])('%s %s exits %i', async (name, flags, exit, words) => {
    const { code, out, err } = await run('verify', `verdicts/${name}`, flags);
    expect([code, out + err]).toEqual([exit, expect.stringMatching(words)]);
    if (exit === 2) expect(out).toBe('');
  });

  test('asks everything at once, and the command that it ends with runs', async () => {
    const own = JSON.parse(readFileSync(caseFile('verdicts/own-tail.json'), 'utf8'));
    own.arrows[0].direction = 'U';
    const plain = {
      size: 2,
      arrows: [
        [
          [0, 0],
          [0, 1],
        ],
      ],
    };
    const levels = [plain, { ...plain, maxMoves: 2 }, { ...own, hint: 0 }];
    const files = levels.map((level, i) => fileOf(`level ${i}.json`, JSON.stringify(level)));
    const { err } = await cli(['solve', ...files]);
    const lines = err.trim().split('\n');
    expect(lines.length).toBeLessThan(8);
    const flags = '--cells x-y --head first --own-body blocks --ignore-fields maxMoves,hint';
    expect(lines.at(-1)).toBe(`  arrow-exodus solve "${files.join('" "')}" ${flags}`);
    expect(await cli(['solve', ...files, ...flags.split(' ')])).toMatchObject({ code: 0, err: '' });
  });

  test("names arrows by the maker's ids, and cells in the order of the file", async () => {
    const arrows = [
      { id: 'red', row: 0, col: 1, dir: 'R' },
      { id: 7, row: 0, col: 2, dir: 'L' },
    ];
    const level = JSON.stringify({ name: 'Room (1,2)', rows: 2, cols: 3, arrows });
    const { out } = await cli('verify --y-up', level);
    expect(out).toMatch(/^Room \(1,2\) .*\(0,1\) \[id "red"\].*\(0,2\) \[id 7\]/);
    const [{ breaches }] = (await cli('verify --y-up --json', level)).json();
    expect(breaches[0].message).toContain('(0,1) [id "red"]');
  });
});

describe('what export writes', () => {
  test.each([
    ['gated.json', '', 1],
    ['head-on-vertical.json', '--y-up --named --json', 1],
    ['good.jsonl', '--named --json', 0],
    ['meta-rule.json', '', 0],
  ])('of %s %s gets the same verdict', async (name, flags, code) => {
    const { out } = await run('export', `export/${name}`, flags);
    expect(await cli('verify --strict', out)).toMatchObject({ code });
  });

  test.each(['meta-rule.json', 'meta-clash.json'])('of %s keeps own data as data', async (name) => {
    const { out } = await run('export', `export/${name}`);
    const original = await run('decode', `export/${name}`, '--json');
    expect((await cli('decode --json', out)).json()).toEqual(original.json());
  });

  test('opens whole when the first release wrote it', async () => {
    const { json } = await run('traps', 'export/trap-exported.json', '--json');
    expect(json()).toMatchObject([{ solvable: true, losable: true }]);
  });

  test('does not replace a good export when one level has a typo', async () => {
    const out = fileOf('export.json', (await run('export', 'export/good.jsonl')).out);
    const before = readFileSync(out, 'utf8');
    const { code } = await cli(['export', caseFile('export/one-typo.jsonl'), '--out', out]);
    expect([code, readFileSync(out, 'utf8')]).toEqual([2, before]);
  });
});

test.each(['sort --by arrows', 'decode', 'decode --json'])(
  '%s writes own fields back where they were',
  async (command) => {
    const level = JSON.parse(readFileSync(caseFile('export/own-fields.json'), 'utf8'));
    for (const more of [{}, { id: 4, meta: { a: 1 } }, { meta: 'x' }, { meta: { gates: 2 } }]) {
      const json = { format: 1, rules: 'flight', ...level, gates: 'none', ...more };
      const { out } = await cli(`${command} --ignore-fields gates`, JSON.stringify(json));
      expect(JSON.parse(out)).toEqual(json);
    }
  },
);
