// Installs a browser for the tests and the bench, unless there is one already.
import { findChromium } from './chromium.js';
import { installFromDebian, succeeds } from './debian.js';

if (!findChromium()) {
  console.log('Found no Chromium or Chrome. Installing one.');
  const installed =
    installFromDebian(['chromium']) || succeeds('npx playwright install --no-shell chromium');
  if (!installed) {
    console.error('Could not install Chromium. Install it, or name a Chrome in CHROMIUM_PATH.');
    process.exit(1);
  }
}
