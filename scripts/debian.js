import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} command */
export const succeeds = (command) =>
  spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;

// Not its relatives: Ubuntu's browser packages are only pointers to snaps.
const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

/**
 * Gives whether they were installed, which on any other system they are not.
 * @param {string[]} packages
 */
export function installFromDebian(packages) {
  const sudo = process.getuid?.() === 0 ? '' : 'sudo --non-interactive ';
  const apt = `${sudo}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  const install = `${apt} install --no-install-recommends ${packages.join(' ')}`;
  return isDebian() && succeeds(`${apt} update && ${install}`);
}
