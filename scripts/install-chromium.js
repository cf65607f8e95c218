// Installs a browser for the tests and the bench, unless there is one already.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findChromium } from './chromium.js';

/** @param {string} command */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

// Not its relatives: Ubuntu's package is only a pointer to a snap.
const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

function installFromDebian() {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo --non-interactive ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install --no-install-recommends chromium`);
}

if (!findChromium()) {
  console.log('Found no Chromium or Chrome. Installing one.');
  const installed =
    (isDebian() && installFromDebian()) || succeeds('npx playwright install --no-shell chromium');
  if (!installed) {
    console.error('Could not install Chromium. Install it, or name a Chrome in CHROMIUM_PATH.');
    process.exit(1);
  }
}
