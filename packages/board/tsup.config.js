import { library } from '@arrow-exodus/config/tsup';

export default [
  {
    ...library,
    entry: ['index', 'svg', 'motion', 'react', 'element'].map((name) => `src/${name}.ts`),
    // Smaller by 4% than esbuild's, and told to keep React's 'use client'.
    minify: 'terser',
    terserOptions: { compress: { passes: 2, directives: false } },
    // The two builds run at once, and this one must not delete the other's file.
    clean: ['!arrow-exodus-board.js*'],
  },
  // The element with all that it needs, for a script tag. A classic script also runs from file://.
  {
    ...library,
    entry: { 'arrow-exodus-board': 'src/element.ts' },
    format: 'iife',
    outExtension: () => ({ js: '.js' }),
    noExternal: [/./],
    dts: false,
    clean: false,
    esbuildOptions(options) {
      options.conditions = ['@arrow-exodus/source'];
    },
  },
];
