import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { publint } from 'publint';
import { beforeAll, describe, expect, it } from 'vitest';
import { itCanBeAdopted } from './adoption';
import { emptyProject, LIBRARIES, PUBLISHED, ROOT } from './repository';
import { snippetsIn } from './snippets';

const project = emptyProject();
const solverAlone = emptyProject();
const tarballOf = (name) => join(project.folder, `${name}.tgz`);

beforeAll(() => {
  for (const name of PUBLISHED) {
    project.run('pnpm', ['pack', '--out', tarballOf(name)], { cwd: join(ROOT, 'packages', name) });
  }
  project.install(...PUBLISHED.map(tarballOf), '@types/node@20', '@types/react@19', 'react@19');
});

describe('the packed packages', () => {
  itCanBeAdopted(project, '@arrow-exodus/');

  it('let a program install and import the solver alone', () => {
    solverAlone.install(tarballOf('core'), tarballOf('solver'));
    const level = { terrain: ['..'], arrows: [{ at: [0, 0], dir: 'right' }] };
    const program = `require('@arrow-exodus/solver').solve(${JSON.stringify(level)}).verdict`;
    expect(solverAlone.run('node', ['--print', program])).toBe('solvable\n');
  });

  it.each(PUBLISHED)('%s passes publint, and has a README and the licence', async (name) => {
    const tarball = new Uint8Array(readFileSync(tarballOf(name))).buffer;
    const { messages } = await publint({ pack: { tarball }, level: 'warning', strict: true });
    expect(messages).toEqual([]);
    const installed = join(project.folder, 'node_modules/@arrow-exodus', name);
    expect(readFileSync(join(installed, 'README.md'), 'utf8')).toContain(`@arrow-exodus/${name}`);
    expect(readFileSync(join(installed, 'LICENSE'), 'utf8')).toContain('MIT');
  });

  it.each(PUBLISHED)('%s passes attw', (name) => {
    const flags = ['--exclude-entrypoints', 'level.schema.json', '--no-definitely-typed'];
    const report = project.run('attw', [tarballOf(name), ...flags]);
    expect(report).toMatch(LIBRARIES.includes(name) ? /No problems found/ : /not contain types/);
  });
});

describe('the programs in the docs', () => {
  const programs = snippetsIn('js');

  it('include one in the README of each library', () => {
    const pages = ['README.md', ...LIBRARIES.map((name) => `packages/${name}/README.md`)];
    expect(programs.map(({ page }) => page)).toEqual(expect.arrayContaining(pages));
  });

  it('and the snippets for browsers are strict TypeScript', () => {
    const files = snippetsIn('js', 'ts', 'tsx').map(({ page, i, language, code }) => {
      const file = `${page.replace(/\W/g, '-')}-${i}.${language === 'tsx' ? 'tsx' : 'mts'}`;
      project.write(file, code);
      return file;
    });
    expect(project.typeCheck(files, '--jsx', 'react-jsx', '--types', 'node')).toBe('');
  });

  it.each(programs)('$page, number $i, runs and prints something', ({ code }) => {
    project.write('snippet.mjs', code);
    expect(project.run('node', ['snippet.mjs'])).not.toBe('');
  });
});
