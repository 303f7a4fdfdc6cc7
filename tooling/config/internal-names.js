// Finds the property names that never leave a package, so that its build can shorten them.
//
// Names are shortened by their spelling, wherever they stand. So a name is kept if any one use of it
// could be seen from outside the package, or could be reached through a string.
import { join, normalize } from 'node:path';
import ts from 'typescript';

/** The names that are safe to shorten in the package in `folder`, which has these entry files. */
export function internalNames(folder, entries) {
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, folder);
  const paths = entries.map((entry) => join(folder, entry));
  const program = ts.createProgram(paths, options);
  const checker = program.getTypeChecker();
  const isOwn = ({ fileName }) => normalize(fileName).startsWith(join(folder, 'src'));
  const files = program.getSourceFiles();
  const own = files.filter(isOwn).flatMap((file) => nodesIn(file));
  const foreign = files.filter((file) => !isOwn(file)).flatMap((file) => nodesIn(file));
  const exported = paths.flatMap((path) =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(path))),
  );

  const kept = new Set([
    // The language and other packages may read or write any name that they declare.
    ...foreign.flatMap(memberName),
    ...publicNodes(exported, checker, isOwn).flatMap(memberName),
    ...own.filter(ts.isStringLiteralLike).map(({ text }) => text),
    ...own
      .filter((node) => isUsedAsDictionary(node, checker))
      .flatMap((node) => keysOf(checker.getTypeAtLocation(node))),
  ]);
  return [...new Set(own.flatMap(memberName))].filter((name) => !kept.has(name));
}

/** A node and all that is inside it, but for the parts that `isLeftOut` picks. */
function nodesIn(root, isLeftOut = () => false) {
  const nodes = [root];
  for (const node of nodes) {
    node.forEachChild((child) => {
      if (!isLeftOut(child)) nodes.push(child);
    });
  }
  return nodes;
}

/** The name that a node gives to a member of a type, a class or an object, if it gives one. */
function memberName(node) {
  const isMember =
    ts.isTypeElement(node) ||
    ts.isClassElement(node) ||
    ts.isObjectLiteralElement(node) ||
    (ts.isParameter(node) && node.modifiers);
  return isMember && node.name && ts.isIdentifier(node.name) ? [node.name.text] : [];
}

/** The declarations of these exports, and of everything that their types are made from. */
function publicNodes(exported, checker, isOwn) {
  const symbols = new Set(exported);
  const found = [];
  for (const symbol of symbols) {
    if (symbol.flags & ts.SymbolFlags.Alias) symbols.add(checker.getAliasedSymbol(symbol));
    const all = symbol.declarations?.filter((node) => isOwn(node.getSourceFile())) ?? [];
    // Callers see only the overloads of a function that has some.
    const overloads = all.filter((node) => ts.isFunctionDeclaration(node) && !node.body);
    const declarations = overloads.length > 0 ? overloads : all;
    for (const node of declarations.flatMap((each) => nodesIn(each, isImplementation))) {
      found.push(node);
      if (!ts.isIdentifier(node)) continue;
      const named =
        checker.getShorthandAssignmentValueSymbol(node.parent) ?? checker.getSymbolAtLocation(node);
      if (named) symbols.add(named);
    }
  }
  return found;
}

/** Whether a node has no bearing on the type of what holds it, as a body under a stated type has none. */
function isImplementation(node) {
  const { parent } = node;
  if (node.name && ts.isPrivateIdentifier(node.name)) return true;
  // A `private` member keeps its name, with which a subclass could clash, but shows no type.
  if (parent.modifiers?.some(({ kind }) => kind === ts.SyntaxKind.PrivateKeyword)) return true;
  const isValue = node === parent.body || node === parent.initializer;
  return isValue && (parent.type !== undefined || ts.isConstructorDeclaration(parent));
}

/** Whether the keys of an expression are listed, or looked up by a string that is worked out. */
function isUsedAsDictionary(node, checker) {
  const { parent } = node;
  if (!parent || !ts.isExpression(node)) return false;
  if (ts.isElementAccessExpression(parent) || ts.isForInStatement(parent)) {
    return node === parent.expression;
  }
  if (parent.operatorToken?.kind === ts.SyntaxKind.InKeyword) {
    return node === parent.right && !ts.isStringLiteralLike(parent.left);
  }
  const isArgument = ts.isCallExpression(parent) && node !== parent.expression;
  if (isArgument && /^Object\.(keys|entries)$/.test(parent.expression.getText())) return true;
  if (!isArgument && !ts.isObjectLiteralExpression(node)) return false;
  return variantsOf(checker.getContextualType(node)).some((type) => type.getStringIndexType());
}

const variantsOf = (type) => (type?.isUnion() ? type.types : type ? [type] : []);

const keysOf = (type) =>
  variantsOf(type).flatMap((each) => each.getProperties().map(({ name }) => name));
