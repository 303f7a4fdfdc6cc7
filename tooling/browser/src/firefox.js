import puppeteer from 'puppeteer-core';
import { findProgram } from './find-program.js';

/** Keep the browser from calling home, which stalls it on a closed network. */
const QUIET_PREFERENCES = {
  'toolkit.telemetry.enabled': false,
  'toolkit.telemetry.unified': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'app.normandy.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
};

export const findFirefox = () => findProgram('firefox', 'firefox-esr');

/** The system's Firefox, which Playwright cannot drive, with the same few commands as `openWebKit`. */
export async function openFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: QUIET_PREFERENCES,
    defaultViewport: { width: 1100, height: 760 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, ...args) => page.evaluate(script, ...args),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    close: () => browser.close(),
  };
}
