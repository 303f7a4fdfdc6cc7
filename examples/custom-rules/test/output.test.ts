import { execSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const readme = readFileSync('README.md', 'utf8');

it.each(['cube', 'bombs-and-ice'])(
  '%s prints what the README shows',
  { timeout: 60_000 },
  (name) => {
    const output = execSync(`npm run -s ${name}`, { encoding: 'utf8' });
    expect(readme).toContain(`$ npm run -s ${name}\n${output}\`\`\``);
  },
);
