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
