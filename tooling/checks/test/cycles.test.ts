import { existsSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { expect, it } from 'vitest';
import { foldersIn, importsIn, isRelative, ROOT } from './repository';

/**
 * By folder, the neighbouring folders that anything under it imports, each with one such import. A
 * file is its own neighbour of the folders beside it, so a cycle cannot hide by passing through one.
 */
function neighboursOf(imports) {
  const graph = new Map();
  for (const { file, from } of imports.filter(isRelative)) {
    const [here, there] = [file.replace(/\.tsx?$/, ''), join(dirname(file), from)].map((path) =>
      path.split(sep),
    );
    const depth = here.findIndex((part, i) => part !== there[i] || i === here.length - 1);
    const [source, target] = [here, there].map(
      (parts) => parts.slice(0, depth + 1).join('/') + (parts.length > depth + 1 ? '/' : ''),
    );
    graph.set(source, (graph.get(source) ?? new Map()).set(target, `${file} imports ${from}`));
  }
  return graph;
}

/** For each file or folder that leads back to itself, the imports by which it does. */
function cyclesIn(imports) {
  const graph = neighboursOf(imports);
  return [...graph.keys()].flatMap((start) => {
    const ways = new Map([[start, []]]);
    for (const [node, way] of ways) {
      for (const [next, step] of graph.get(node) ?? []) {
        if (next === start) return [[...way, step]];
        if (!ways.has(next)) ways.set(next, [...way, step]);
      }
    }
    return [];
  });
}

const packages = ['packages', 'apps', 'tooling', 'examples']
  .flatMap(foldersIn)
  .filter((folder) => existsSync(join(ROOT, folder, 'src')));

it.each(packages)('no file or folder of %s imports itself by way of others', (folder) => {
  expect(cyclesIn(importsIn(folder))).toEqual([]);
});

it('no layer of the flight solver imports a later one', () => {
  const layers = ['compile', 'decide', 'measure', 'explain', 'words'];
  const layerOf = (path) => layers.findIndex((name) => path.includes(join('flight', name, sep)));
  const steps = importsIn(join('packages', 'solver'))
    .filter(isRelative)
    .map(({ file, from }) => [file, join(dirname(file), from)])
    .filter(([file]) => layerOf(file) >= 0);
  expect(new Set(steps.map(([file]) => layerOf(file))).size).toBe(layers.length);
  expect(steps.filter(([file, target]) => layerOf(target) > layerOf(file))).toEqual([]);
});

it('sees a cycle between folders, at any depth and through a file beside them', () => {
  const cycles = (...pairs) => cyclesIn(pairs.map(([file, from]) => ({ file: join(file), from })));
  expect(cycles(['s/a/x.ts', '../b/y'], ['s/b/deep/z.ts', '../../a/w'])).toHaveLength(2);
  expect(cycles(['s/a/x.ts', '../top'], ['s/top.ts', './a/w'])).toHaveLength(2);
  expect(cycles(['s/a/x.ts', '../b/y'], ['s/top.ts', './a/w'])).toEqual([]);
});

it('sees a cycle between files, however many it passes through', () => {
  const imports = [...'abc'].map((name, i) => ({
    file: join('s', `${name}.ts`),
    from: `./${'bca'[i]}`,
  }));
  expect(cyclesIn(imports)).toHaveLength(3);
  expect(cyclesIn(imports.slice(1))).toEqual([]);
});
