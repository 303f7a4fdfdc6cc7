// `npm install git+…` packs the root package and cannot follow `workspace:` dependencies, so this
// bundles the libraries and the command into it from source. pnpm builds each package instead.
import { build } from 'tsup';

const LIBRARIES = ['core', 'solver', 'codec', 'generator', 'levels'];

const shared = {
  config: false,
  tsconfig: 'tsconfig.bundle.json',
  clean: true,
  silent: true,
};

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  await build({
    ...shared,
    entry: Object.fromEntries(LIBRARIES.map((name) => [name, `packages/${name}/src/index.ts`])),
    outDir: 'dist/lib',
    format: ['esm', 'cjs'],
    platform: 'neutral',
    dts: true,
  });
  await build({
    ...shared,
    entry: ['packages/cli/src/main.ts', 'packages/cli/src/worker.ts'],
    outDir: 'dist/cli',
    format: 'esm',
  });
}
