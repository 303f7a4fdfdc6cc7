import { readFileSync } from 'node:fs';

/** The bytes of a file in `cases/`. */
export const caseFile = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));
