import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';

export default {
  testDir: 'e2e',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    viewport: { width: 400, height: 400 },
    // Tests of motion turn it back on for themselves.
    contextOptions: { reducedMotion: 'reduce' },
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
};
