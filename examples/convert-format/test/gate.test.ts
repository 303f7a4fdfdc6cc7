import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const cli = fileURLToPath(
  new URL('../node_modules/@arrow-exodus/cli/dist/main.js', import.meta.url),
);

function gate(file) {
  const options = { encoding: 'utf8' };
  const converted = spawnSync('node', ['--import=tsx', 'src/main.ts', file], options);
  expect(converted.stderr).toBe('');
  return spawnSync('node', [cli, 'verify', '-'], { ...options, input: converted.stdout });
}

it('passes stages that can be won', () => {
  const { status, stdout } = gate('levels/harbour.csv');
  expect(stdout).toContain('2 of 2 levels passed');
  expect(status).toBe(0);
});

it('fails and names a stage that cannot', () => {
  const { status, stdout } = gate('levels/harbour-broken.csv');
  expect(stdout).toMatch(/Head on.*unsolvable/);
  expect(status).toBe(1);
});
