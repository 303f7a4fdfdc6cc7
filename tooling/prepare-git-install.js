// An install from git packs the root package and cannot follow `workspace:` dependencies, so this
// bundles the libraries and the command into it from source.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';
import { build } from 'tsup';

const TSCONFIG = 'tsconfig.bundle.json';

/** From each entry point's name, such as `board/svg`, to its source. */
function libraryEntries() {
  const entries = readdirSync('packages').flatMap((name) => {
    const { exports = {} } = JSON.parse(readFileSync(`packages/${name}/package.json`, 'utf8'));
    return Object.entries(exports).flatMap(([subpath, { '@arrow-exodus/source': source }]) =>
      source ? [[posix.join(name, subpath), `./${posix.join('packages', name, source)}`]] : [],
    );
  });
  return Object.fromEntries(entries);
}

/** With no workspace links, both the bundler and the compiler find the libraries by these paths. */
function writeTsconfig(entry) {
  const paths = Object.entries(entry).map(([name, source]) => [`@arrow-exodus/${name}`, [source]]);
  const config = {
    extends: './tooling/config/tsconfig.base.json',
    compilerOptions: { rootDir: '.', lib: ['ES2023', 'DOM'], paths: Object.fromEntries(paths) },
    include: ['packages/*/src'],
  };
  writeFileSync(TSCONFIG, JSON.stringify(config));
}

// npm runs only `prepare` on a git package. pnpm runs that on every install of the workspace too, but
// then also `prepack`.
const isPnpm = process.env.npm_config_user_agent?.startsWith('pnpm/');

if (process.argv[2] === (isPnpm ? 'prepack' : 'prepare')) {
  const entry = libraryEntries();
  const shared = { config: false, tsconfig: TSCONFIG, clean: true, silent: true };
  writeTsconfig(entry);
  await build({
    ...shared,
    entry: { 'arrow-exodus-board': entry['board/element'] },
    outDir: 'dist',
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
    platform: 'browser',
    minify: true,
  });
  await build({
    ...shared,
    entry,
    outDir: 'dist/lib',
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: true,
    // As in the codec's own CommonJS build: the text decoder cannot be loaded by `require`.
    noExternal: [/^@exodus\/bytes/],
    esbuildOptions(options) {
      options.alias = { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' };
    },
  });
  await build({
    ...shared,
    entry: ['packages/cli/src/main.ts', 'packages/cli/src/worker.ts'],
    outDir: 'dist/cli',
    format: 'esm',
  });
}
