// Makes sure that the browser tests have a browser, or says what to install.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';

const ADVICE = `The browser tests need Chromium, and none could be found or installed. Do one of these:
  Debian           sudo apt-get install chromium fonts-wqy-microhei
  any system       cd tooling/browser && npx playwright install --with-deps chromium
  already have it  set CHROMIUM_PATH to the Chrome or Chromium executable`;

function run(command) {
  console.log(`Getting Chromium: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  spawnSync(command, { shell: true, stdio: 'inherit', env });
}

function fail(message) {
  console.error(message);
  process.exit(1);
}

const isDebianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');

if (!findChromium() && isDebianRoot) {
  run('apt-get update -qq');
  run('apt-get install -y -qq --no-install-recommends chromium fonts-wqy-microhei');
}
if (!findChromium()) run('playwright install --no-shell chromium');

const found = findChromium();
if (!found) fail(ADVICE);
if (!existsSync(found)) fail(`CHROMIUM_PATH is ${found}, but there is no such file.`);
