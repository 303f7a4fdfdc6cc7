import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, describe } from 'vitest';
import { itCanBeAdopted } from './adoption';
import { emptyProject, ROOT } from './repository';

// npm clones the last commit, so changes that are not committed play no part.
describe.runIf(existsSync(join(ROOT, '.git')))('an install from the git URL', () => {
  const project = emptyProject();
  beforeAll(() => void project.install(`git+${pathToFileURL(ROOT)}`), 400_000);
  itCanBeAdopted(project, 'arrow-exodus/');
});
