import { writeFileSync } from 'node:fs';
import { schema } from './schema';

writeFileSync(new URL('../level.schema.json', import.meta.url), JSON.stringify(schema));
