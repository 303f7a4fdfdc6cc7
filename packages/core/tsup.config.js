import { tightLibrary } from '@arrow-exodus/config/tsup';

export default {
  ...tightLibrary(['src/index.ts', 'src/internal.ts']),
  // Both entries must share one copy of the parser, which remembers the levels that it has checked.
  splitting: true,
  // This has Rollup turn the chunks into CJS. Sucrase would make a slow call of every `?.` and `??`.
  treeshake: true,
};
