import { library } from '@arrow-exodus/config/tsup';

export default {
  ...library,
  entry: ['src/index.ts', 'src/internal.ts', 'src/lite.ts', 'src/plan.ts'],
};
