import { library } from '@arrow-exodus/config/tsup';

export default { ...library, entry: ['src/index.ts', 'src/custom.ts', 'src/words.ts'] };
