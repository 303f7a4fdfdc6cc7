import { tightLibrary } from '@arrow-exodus/config/tsup';

export default {
  ...tightLibrary,
  entry: ['src/index.ts', 'src/custom.ts', 'src/words.ts', 'src/lite.ts', 'src/internal.ts'],
};
