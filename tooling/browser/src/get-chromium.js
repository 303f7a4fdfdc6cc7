// Makes sure that the browser tests have a browser, or says what to install.
import { existsSync } from 'node:fs';
import { findChromium } from './chromium.js';
import { fail, installFromDebian, run } from './install.js';

const ADVICE = `The browser tests need Chromium, and none could be found or installed. Do one of these:
  Debian           sudo apt-get install chromium-headless-shell fonts-wqy-microhei
  any system       cd tooling/browser && npx playwright install --with-deps chromium
  already have it  set CHROMIUM_PATH to the Chrome or Chromium executable`;

if (!findChromium()) installFromDebian('chromium-headless-shell fonts-wqy-microhei');
if (!findChromium()) run('playwright install --no-shell chromium');

const found = findChromium();
if (!found) fail(ADVICE);
if (!existsSync(found)) fail(`CHROMIUM_PATH is ${found}, but there is no such file.`);
