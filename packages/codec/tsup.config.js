import { library } from '@arrow-exodus/config/tsup';

// The two builds run side by side, so neither may clean up. The text decoder comes only as an ES
// module, which older Node and Jest cannot `require`, so the CommonJS build has it inside.
export default [
  { ...library, clean: false, format: ['esm'] },
  { ...library, clean: false, format: ['cjs'], noExternal: [/^@exodus\/bytes/] },
];
