import { library } from '@arrow-exodus/config/tsup';

export default { ...library, entry: ['index', 'pictures'].map((name) => `src/${name}.ts`) };
