import { join } from 'node:path';
import ts from 'typescript';
import { LIBRARIES, ROOT, read } from './repository';

/** Every public entry point, named as `board/svg` is, with the file of its built declarations. */
export const ENTRIES = LIBRARIES.flatMap((library) => {
  const folder = join('packages', library);
  return Object.entries(JSON.parse(read(join(folder, 'package.json'))).exports)
    .filter(([subpath, target]) => target.import && subpath !== './internal')
    .map(([subpath, target]) => ({
      name: library + subpath.slice(1),
      dist: join(ROOT, folder, 'dist'),
      file: join(ROOT, folder, target.import.types),
    }));
});

const program = ts.createProgram(
  ENTRIES.map(({ file }) => file),
  {
    noLib: true,
    types: [],
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const targetOf = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

/** An entry's exports, by name. */
export function exportsOf({ file }) {
  const entry = checker.getSymbolAtLocation(program.getSourceFile(file));
  return checker
    .getExportsOfModule(entry)
    .map((symbol) => ({ name: symbol.name, target: targetOf(symbol) }))
    .map((each) => ({ ...each, hasDoc: each.target.getDocumentationComment(checker).length > 0 }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** The declarations of an entry's exports, then of all in the same package that they name. */
export function declarationsOf(entry) {
  const exported = exportsOf(entry);
  const symbols = new Set(exported.map(({ target }) => target));
  const isOwn = (node) =>
    join(node.getSourceFile().fileName).startsWith(entry.dist) &&
    ts.isSourceFile((ts.isVariableDeclaration(node) ? node.parent.parent : node).parent ?? node);
  function follow(node) {
    const symbol = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (symbol && targetOf(symbol).declarations?.some(isOwn)) symbols.add(targetOf(symbol));
    ts.forEachChild(node, follow);
  }
  const texts = [`export { ${exported.map(({ name }) => name).join(', ')} };`];
  for (const symbol of symbols) {
    for (const node of symbol.declarations?.filter(isOwn) ?? []) {
      follow(node);
      texts.push(printer.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile()));
    }
  }
  return `${texts.join('\n')}\n`;
}
