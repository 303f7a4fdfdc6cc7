import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const commands = [...readFileSync('README.md', 'utf8').matchAll(/^npx arrow-exodus (.*)$/gm)];
const CLI = 'node_modules/@arrow-exodus/cli/dist/main.js';

it.each([
  [0, 2, /--cells.*--head/],
  [1, 0, /2 of 2 levels passed/],
  [2, 0, /Wrote 2 levels/],
  [3, 0, /2 of 2 levels passed/],
  [4, 1, /Head on.*unsolvable/],
  [5, 0, /^$/],
])('command %i of the README exits %i', (index, code, output) => {
  const args = [CLI, ...commands[index][1].replaceAll('"', '').split(' ')];
  const { status, stdout, stderr } = spawnSync('node', args, { encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(output)]);
});

it('the adapter writes the spreadsheet that it read', () => {
  const args = [CLI, 'export', 'levels/harbour.csv', '--adapter', 'harbour.mjs'];
  const { stdout } = spawnSync('node', args, { encoding: 'utf8' });
  expect(stdout).toBe(readFileSync('levels/harbour.csv', 'utf8'));
});
