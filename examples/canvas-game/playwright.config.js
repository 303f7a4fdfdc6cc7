import { findChromium, QUIET_FLAGS } from '@arrow-exodus/browser';

const baseURL = 'http://127.0.0.1:4178';

export default {
  testDir: 'e2e',
  timeout: 120_000,
  reporter: 'list',
  use: { baseURL, launchOptions: { executablePath: findChromium(), args: QUIET_FLAGS } },
  webServer: { command: 'vite preview --host 127.0.0.1 --port 4178 --strictPort', url: baseURL },
};
