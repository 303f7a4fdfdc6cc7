// Workspace packages resolve to their source, so a test needs no build before it.
const conditions = ['@arrow-exodus/source', 'node'];

/** Test settings for every package. */
export const unitTests = {
  resolve: { conditions },
  ssr: { resolve: { conditions } },
  test: {
    include: ['test/**/*.test.{ts,tsx}'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
    isolate: false,
  },
};

/** For a package whose tests replace modules or globals. Each file then loads everything anew. */
export const isolatedTests = { ...unitTests, test: { ...unitTests.test, isolate: true } };
