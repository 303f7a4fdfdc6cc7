import { internalNames } from './internal-names.js';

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

/**
 * The same for a library with a size limit. Terser packs esbuild's output tighter, and the
 * properties that never leave the package get short names.
 */
export function tightLibrary(entry) {
  const names = internalNames(process.cwd(), entry);
  return {
    ...library,
    entry,
    minify: 'terser',
    terserOptions: {
      // Left to itself it would move functions into the loops that call them, which is slower.
      compress: { ecma: 2020, passes: 2, pure_getters: true, reduce_funcs: false, inline: false },
      toplevel: true,
      // A bundler needs these to leave out the constants that a game does not use.
      format: { preserve_annotations: true },
      sourceMap: true,
    },
    esbuildOptions(options) {
      options.minifyIdentifiers = true;
      options.minifySyntax = true;
      options.mangleProps = new RegExp(`^(${names.join('|')})$`);
    },
  };
}
