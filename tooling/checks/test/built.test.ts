// The packages' own tests run on their source, but their builds shorten property names.
import { execFileSync } from 'node:child_process';
import { deserialize, serialize } from 'node:v8';
import { beforeAll, expect, it } from 'vitest';
import { resultsOf } from './built-calls';
import { LIBRARIES, read } from './repository';

/** Plain Node finds each package's build, where the test runner finds its source. */
function inNode(program) {
  const prelude = `
    import { createRequire } from 'node:module';
    const require = createRequire(import.meta.url);`;
  const args = ['--input-type=module', '--eval', prelude + program];
  return execFileSync('node', args, { cwd: import.meta.dirname, maxBuffer: Infinity });
}

let ofSource: unknown;
beforeAll(async () => {
  ofSource = deserialize(serialize(await resultsOf((name) => import(name))));
});

it.each(['import', 'require'])('with %s, the builds give the results of the source', (load) => {
  const ofBuild = inNode(`
    import { serialize } from 'node:v8';
    import { resultsOf } from './built-calls.js';
    process.stdout.write(serialize(await resultsOf((name) => ${load}(name))));`);
  expect(deserialize(ofBuild)).toStrictEqual(ofSource);
});

it('every entry has the same exports with require as with import', () => {
  const entries = LIBRARIES.flatMap((library) => {
    const { name, exports } = JSON.parse(read(`packages/${library}/package.json`));
    return Object.keys(exports).flatMap((path) =>
      exports[path].require ? [name + path.slice(1)] : [],
    );
  });
  const exportsWith = (load) =>
    inNode(`
      for (const name of ${JSON.stringify(entries)}) {
        console.log(name, Object.keys(await ${load}(name)).sort().join(' '));
      }`).toString();
  expect(exportsWith('require')).toBe(exportsWith('import'));
});
