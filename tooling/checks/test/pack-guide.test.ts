import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { emptyProject, ROOT, read } from './repository';

const { folder, run } = emptyProject();
const made = (name) => readFileSync(join(folder, name), 'utf8');

it('the pack guide goes from one sample to a checked pack in its format', () => {
  // The benchmark builds the whole pack. Here fewer levels climb the same way.
  const guide = read('docs/packs.md')
    .replaceAll('path/to/checkout', '"$CHECKOUT"')
    .replace('"count": 495', '"count": 25')
    .replace('"count": 366', '"count": 7')
    .replace('17,203', '17,23');
  const plans = ['arrow-exodus.json', 'daily.json'];
  const steps = [...guide.matchAll(/^```(sh|json)\n(.*?)^```/gms)].map(([, language, text]) =>
    language === 'sh' ? text : `cat > ${plans.shift()} <<'END'\n${text}END`,
  );
  const script = [
    'npx() { shift; node "$CHECKOUT/packages/cli/dist/main.js" "$@"; }',
    'CHECKOUT=$0',
    ...steps,
  ].join('\n');
  const printed = run('bash', ['-ec', script, ROOT]);

  expect(printed).toContain('30 of 30 levels passed');
  expect(JSON.parse(made('assets/levels/level_0010.json'))).toMatchObject({
    id: 10,
    rows: expect.any(Number),
    difficulty: 'boss',
  });
  expect(made('report.html')).toContain('level_0030.json');
  expect(readdirSync(join(folder, 'assets/daily'))).toHaveLength(7);
}, 120_000);
