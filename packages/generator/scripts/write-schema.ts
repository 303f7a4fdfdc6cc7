import { writeFileSync } from 'node:fs';
import { planSchema } from '../src/internal';

writeFileSync(new URL('../plan.schema.json', import.meta.url), JSON.stringify(planSchema()));
