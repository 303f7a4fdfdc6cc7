import { dirname, join, relative } from 'node:path';
import { describe, expect, it } from 'vitest';
import { importsIn, isRelative, LIBRARIES } from './repository';

const ours = (...names) => names.map((name) => `@arrow-exodus/${name}`);

/** All that a library's source may import. No Node module is here, so they run anywhere. */
const MAY_IMPORT = {
  core: [],
  solver: ours('core'),
  codec: [...ours('core'), '@exodus/bytes', '@humanwhocodes/momoa', '@noble/hashes'],
  generator: ours('core', 'solver', 'codec'),
  levels: ours('core', 'codec'),
  board: ours('core'),
};

/** What only one entry of the board may bring in, by the files that it alone uses. */
const EXCEPTIONS = {
  '@arrow-exodus/codec': join('packages/board/src/playable/'),
  react: join('packages/board/src/react.ts'),
};

describe('imports point one way', () => {
  it.each(LIBRARIES)('%s imports only what stands below it', (name) => {
    const outside = importsIn(`packages/${name}`).filter((each) => !isRelative(each));
    const isAllowed = ({ file, from }) =>
      MAY_IMPORT[name].includes(from.split('/', 2).join('/')) ||
      (from in EXCEPTIONS && file.startsWith(EXCEPTIONS[from]));
    expect(outside.filter((each) => !isAllowed(each))).toEqual([]);
  });

  const folders = [...LIBRARIES, 'cli'].map((name) => `packages/${name}`);
  it.each([...folders, 'apps/web-game', 'apps/bench'])('%s uses only public entries', (folder) => {
    const reachesIn = (each) =>
      isRelative(each)
        ? relative(folder, join(dirname(each.file), each.from)).startsWith('..')
        : /^@arrow-exodus\/(cli|web-game|bench|[^/]+\/(src|dist))/.test(each.from);
    const imports = importsIn(folder);
    expect(imports.length).toBeGreaterThan(0);
    expect(imports.filter(reachesIn)).toEqual([]);
  });
});
