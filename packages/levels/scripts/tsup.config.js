// The bake runs from one bundle of the sources: it needs no build, and is faster than a loader.
export default {
  entry: ['scripts/bake.ts'],
  outDir: 'node_modules/.cache/bake',
  format: 'esm',
  outExtension: () => ({ js: '.mjs' }),
  noExternal: [/^@arrow-exodus\//],
  silent: true,
  esbuildOptions(options) {
    options.conditions = ['@arrow-exodus/source'];
  },
};
