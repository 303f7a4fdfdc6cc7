import {
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cli } from './cli';
import { scratch } from './scratch';

const fileOf = scratch();
const textOf = (file) => readFileSync(file, 'utf8');
const LEVEL = '{"terrain":["..."],"arrows":[{"at":[0,0],"dir":"right"}]}\n';
const SORT = ['sort', '--by', 'waves'];

describe.each([[SORT], [['export']]])('%s --out', (command) => {
  const [name] = command;

  test('writes nothing after a level that could not be read', async () => {
    const [old, fresh] = [fileOf(`${name}-old.json`, 'good'), fileOf(`${name}-new.json`)];
    for (const out of [old, fresh]) {
      const { code, err } = await cli([...command, '--out', out], `${LEVEL}{"terrain":[]}`);
      expect([code, err]).toEqual([2, expect.stringContaining(`${out} was not written`)]);
    }
    expect([textOf(old), existsSync(fresh)]).toEqual(['good', false]);
  });

  test.each([linkSync, symlinkSync])('spares an input under another name', async (link) => {
    const [input, out] = [fileOf(`${name}.json`, LEVEL), fileOf(`${name}-${link.name}.json`)];
    link(input, out);
    const { code, err } = await cli([...command, input, '--out', out]);
    expect([code, err, textOf(out)]).toEqual([2, expect.stringContaining('also an input'), LEVEL]);
  });

  test('spares the file that was piped in', async () => {
    const out = fileOf(`${name}-piped.txt`, '>..');
    expect([(await cli([...command, '--out', out], '>..')).code, textOf(out)]).toEqual([2, '>..']);
  });

  test('spares a file of which some lines were piped in', async () => {
    const lines = ['a', 'b', 'c'].map((id) => `${JSON.stringify({ ...JSON.parse(LEVEL), id })}\n`);
    const out = fileOf(`${name}-filtered.jsonl`, lines.join(''));
    const { code } = await cli([...command, '--out', out], lines[0] + lines[2]);
    expect([code, textOf(out)]).toEqual([2, lines.join('')]);
  });

  test('writes through a link, and keeps the permissions', async () => {
    const [real, out] = [fileOf(`${name}-real.json`, 'old'), fileOf(`${name}-link.json`)];
    const { mode } = statSync(real);
    symlinkSync(real, out);
    expect((await cli([...command, '--out', out], LEVEL)).code).toBe(0);
    expect([lstatSync(out).isSymbolicLink(), statSync(real).mode]).toEqual([true, mode]);
    expect(textOf(real)).toContain('arrows');
  });
});

test.each([[SORT], [['export']], [['report']]])(
  '%s spares the first of a pattern',
  async (args) => {
    const files = ['l1.json', 'l2.json'].map((name) => fileOf(name, LEVEL));
    expect([(await cli([...args, '--out', ...files])).code, textOf(files[0])]).toEqual([2, LEVEL]);
  },
);

test('a pattern of files with unlike names is spared too', async () => {
  mkdirSync(fileOf('unlike'));
  const files = ['easy', 'hard'].map((name) => fileOf(`unlike/${name}.json`, LEVEL));
  expect([(await cli(['export', '--out', ...files])).code, textOf(files[0])]).toEqual([2, LEVEL]);
  expect((await cli(['export', `--out=${files[0]}`, files[1]])).code).toBe(0);
});

test('a manifest replaces no level, and no list that holds more', async () => {
  const out = ['export', '--out', fileOf('listed/{number}.json')];
  const codeOf = async (...flags) => (await cli([...out, '--manifest', ...flags], LEVEL)).code;
  const ours = fileOf('ours.json');
  expect([await codeOf(ours), await codeOf(ours)]).toEqual([0, 0]);
  expect(await codeOf(ours, '--first-number', '2')).toBe(2);
  expect(await codeOf(fileOf('listed/1.json'), '--replace')).toBe(2);
  for (const text of ['>..', '["1.json"]', textOf(ours).replace('"id"', '"stars"')]) {
    const theirs = fileOf('theirs.json', text);
    expect([await codeOf(theirs), textOf(theirs)]).toEqual([2, text]);
    expect(await codeOf(theirs, '--replace')).toBe(0);
  }
});

test.each(['html', 'csv'])('a report replaces only another report: %s', async (ending) => {
  const level = fileOf(`level.${ending}`, '>,,\n,,');
  const refusal = await cli(['report', '--out', level], LEVEL);
  expect([refusal.code, textOf(level)]).toEqual([2, '>,,\n,,']);
  const again = () => cli(['report', '--out', fileOf(`report.${ending}`)], LEVEL);
  expect([(await again()).code, (await again()).code]).toEqual([0, 0]);
});

test.each(['export --out --named', 'report --title --csv', 'generate --seed --json'])(
  '%s is a missing value',
  async (args) => {
    const refusal = { code: 2, err: expect.stringContaining('argument missing') };
    expect(await cli(args, LEVEL)).toMatchObject(refusal);
  },
);
