import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const commands = [...readFileSync('README.md', 'utf8').matchAll(/^npx arrow-exodus (.*)$/gm)];
const CLI = 'node_modules/@arrow-exodus/cli/dist/main.js';

it.each([
  [0, 2, /--cells.*--head/],
  [1, 0, /2 of 2 levels passed/],
  [2, 0, /2 of 2 levels passed/],
  [3, 1, /Head on.*unsolvable/],
])('command %i of the README exits %i', (index, code, output) => {
  const args = [CLI, ...commands[index][1].split(' ')];
  const { status, stdout, stderr } = spawnSync('node', args, { encoding: 'utf8' });
  expect([status, stdout + stderr]).toEqual([code, expect.stringMatching(output)]);
});
