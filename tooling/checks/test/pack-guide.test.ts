import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyProject, ROOT, read } from './repository';

const { folder, run } = emptyProject();
const made = (name) => readFileSync(join(folder, name), 'utf8');

it('the pack guide goes from pictures to a gated pack and its report', () => {
  cpSync(join(ROOT, 'examples/pictures'), join(folder, 'examples/pictures'), { recursive: true });
  const blocks = [...read('docs/packs.md').matchAll(/^```sh\n(.*?)^```/gms)].map(
    ([, text]) => text,
  );
  const script = ['arrow-exodus() { node "$MAIN" "$@"; }', 'MAIN=$0', ...blocks].join('\n');
  const printed = run('bash', ['-ec', script, join(ROOT, 'packages/cli/dist/main.js')]);

  expect(printed).toContain('30 of 30 levels passed');
  const { levels } = JSON.parse(made('levels.json'));
  expect(new Set(levels.map(({ id }) => id)).size).toBe(36);
  for (const name of ['butterfly', 'crown', 'ghost', 'sailboat', 'teapot', 'whale']) {
    expect(made('sheet.svg')).toContain(name);
    expect(made('report.html')).toContain(name);
  }
}, 120_000);
