import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import ts from 'typescript';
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
    expect(
      exported
        .map((symbol) => symbol.name)
        .sort()
        .join(' '),
    ).toMatchSnapshot();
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
])('%s stays under %i bytes, minified and gzipped', (name, limit) => {
  const { outputFiles } = buildSync({
    entryPoints: [distOf(name, 'index.js')],
    minify: true,
    write: false,
  });
  const size = gzipSync(outputFiles[0].contents).length;
  console.log(`${name}: ${size} bytes`);
  expect(size).toBeLessThan(limit);
});
