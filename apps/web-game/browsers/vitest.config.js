import { isolatedTests } from '@arrow-exodus/config/vitest';

/** The same pass in each engine, side by side. `--project WebKit` runs one. */
const projects = ['Firefox', 'WebKit'].map((engine) => ({
  ...isolatedTests,
  test: {
    ...isolatedTests.test,
    name: engine,
    provide: { engine },
    include: ['browsers/*.test.ts'],
    maxWorkers: 2,
    expect: { poll: { timeout: 30_000 } },
  },
}));

export default { test: { projects } };
