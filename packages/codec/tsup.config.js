import { library } from '@arrow-exodus/config/tsup';

// The text decoder comes only as an ES module, which older Node and Jest cannot `require`.
export default [
  { ...library, format: ['esm'] },
  { ...library, format: ['cjs'], clean: false, noExternal: [/^@exodus\/bytes/] },
];
