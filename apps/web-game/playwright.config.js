import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';
import { defineConfig } from '@playwright/test';

const port = Number(process.env.GAME_PORT ?? 4179);
const baseURL = `http://127.0.0.1:${port}/some/sub/path/`;

export default defineConfig({
  testDir: 'e2e',
  outputDir: `test-results/${port}`,
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    baseURL,
    locale: 'en-GB',
    viewport: { width: 1100, height: 760 },
    // Tests of motion and of offline play turn these back on for themselves.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS },
  },
  webServer: {
    command: `vite preview --host 127.0.0.1 --port ${port} --strictPort --base /some/sub/path/`,
    url: baseURL,
  },
});
