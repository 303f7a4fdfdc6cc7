import { tightLibrary } from '@arrow-exodus/config/tsup';

export default tightLibrary(
  ['index', 'custom', 'words', 'lite', 'internal'].map((name) => `src/${name}.ts`),
);
