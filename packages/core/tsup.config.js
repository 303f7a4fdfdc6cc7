import { tightLibrary } from '@arrow-exodus/config/tsup';

// Both entries must share one copy of the parser, which remembers the levels that it has checked.
export default { ...tightLibrary, entry: ['src/index.ts', 'src/internal.ts'], splitting: true };
