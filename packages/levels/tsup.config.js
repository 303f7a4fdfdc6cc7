import { library } from '@arrow-exodus/config/tsup';

export default {
  ...library,
  entry: ['index', 'masters', 'pictures'].map((name) => `src/${name}.ts`),
};
