/** Build settings for a published library: ESM, CJS and types, tied to no platform. */
export const library = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  // Games load these as they are from a CDN too. The maps keep them readable in a debugger.
  minify: true,
  sourcemap: true,
  clean: true,
};

/** Terser packs it tighter. Left to itself it would move functions into the loops that call them. */
export const tightLibrary = {
  ...library,
  minify: 'terser',
  terserOptions: {
    compress: { ecma: 2020, passes: 2, pure_getters: true, reduce_funcs: false, inline: false },
    toplevel: true,
  },
};
