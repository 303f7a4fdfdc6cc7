import { library } from '@arrow-exodus/config/tsup';

const entry = ['src/index.ts', 'src/internal.ts'];

// The two builds run side by side, so neither may clean up.
export default [
  { ...library, entry, clean: false, format: ['esm'] },
  {
    ...library,
    entry,
    clean: false,
    format: ['cjs'],
    // The text decoder comes only as an ES module, which older Node and Jest cannot `require`. This
    // build has it inside, in the form that leaves out the tables for East Asian encodings.
    noExternal: [/^@exodus\/bytes/],
    esbuildOptions(options) {
      options.alias = { '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-lite.js' };
    },
  },
];
