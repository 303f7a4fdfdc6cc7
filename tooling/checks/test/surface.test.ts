import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import ts from 'typescript';
import { build } from 'vite';
import { describe, expect, it } from 'vitest';
import { LIBRARIES, ROOT } from './repository';

const distOf = (name, file) => join(ROOT, 'packages', name, 'dist', file);
const program = ts.createProgram(
  LIBRARIES.map((name) => distOf(name, 'index.d.ts')),
  { noLib: true, types: [] },
);
const checker = program.getTypeChecker();

describe.each(LIBRARIES)('the exports of %s', (name) => {
  const entry = checker.getSymbolAtLocation(program.getSourceFile(distOf(name, 'index.d.ts')));
  const exported = checker.getExportsOfModule(entry);

  // Each is supported for good, so a change here should be meant.
  it('are the listed ones', () => {
    expect(exported.map((symbol) => symbol.name).sort()).toMatchSnapshot();
  });

  it('all have TSDoc', () => {
    const isBare = (symbol) => {
      const target =
        symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return target.getDocumentationComment(checker).length === 0;
    };
    expect(exported.filter(isBare).map((symbol) => symbol.name)).toEqual([]);
  });
});

it.each([
  ['core', 10_000],
  ['solver', 20_000],
])('%s stays under %i bytes, gzipped', (name, limit) => {
  const size = gzipSync(readFileSync(distOf(name, 'index.js'))).length;
  console.log(`${name}: ${size} bytes`);
  expect(size).toBeLessThan(limit);
});

it("board's main entry needs only core, and stays under 20000 bytes, bundled and gzipped", async () => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: distOf('board', 'index.js'), formats: ['cjs'] },
      rollupOptions: { external: /^(@arrow-exodus|react)/ },
    },
  });
  const size = gzipSync(output[0].code).length;
  console.log(`board: ${size} bytes`);
  expect(output[0].imports).toEqual(['@arrow-exodus/core']);
  expect(size).toBeLessThan(20_000);
});
