/** Build settings for a published library: ESM, CJS and types, tied to no platform. */
export const library = {
  entry: ['src/index.ts'],
  format: ['esm', 'cjs'],
  platform: 'neutral',
  target: 'es2022',
  dts: true,
  clean: true,
};
