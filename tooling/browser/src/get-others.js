// Makes sure that Firefox and WebKit can be driven, or says what to install.
import { findProgram } from './find-program.js';
import { findFirefox } from './firefox.js';
import { fail, installFromDebian } from './install.js';

const PACKAGES = 'firefox-esr webkit2gtk-driver xvfb xauth';

const hasAll = () => findFirefox() && findProgram('WebKitWebDriver') && findProgram('xvfb-run');

if (!hasAll()) installFromDebian(PACKAGES);
if (!hasAll()) {
  fail(`These tests need Firefox, WebKitWebDriver and xvfb-run on PATH. On Debian:
  sudo apt-get install ${PACKAGES}`);
}
