// Installs Firefox and WebKit for the fault tests, unless they are there already.
import { installFromDebian } from './debian.js';
import { onPath } from './on-path.js';

const PACKAGES = {
  'firefox-esr': 'firefox-esr',
  'webkit2gtk-driver': 'WebKitWebDriver',
  xvfb: 'xvfb-run',
  xauth: 'xauth',
  'dbus-x11': 'dbus-launch',
};

const missing = Object.entries(PACKAGES)
  .filter(([, command]) => !onPath(command))
  .map(([name]) => name);

if (missing.length > 0 && !installFromDebian(missing)) {
  console.error(`The fault tests need these Debian packages, or their like: ${missing.join(' ')}`);
  process.exit(1);
}
