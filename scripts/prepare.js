// Takes a checkout from any state to a fresh build. npm runs it before start, test, bench and
// pack, and when it installs Aloft from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function dependenciesAreInstalled() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = readJson('package-lock.json').packages;
  return Object.keys({ ...dependencies, ...devDependencies }).every((name) => {
    const folder = `node_modules/${name}`;
    const manifest = `${folder}/package.json`;
    return existsSync(manifest) && readJson(manifest).version === locked[folder]?.version;
  });
}

/** @param {string} command */
function run(command) {
  const { status } = spawnSync(command, {
    shell: true,
    // Standard output is left to the caller: scripts read the tarball's name from `npm pack`.
    stdio: ['ignore', process.stderr, process.stderr],
    // npm hands its own flags down, and these two would stop the install.
    env: {
      ...process.env,
      NODE_ENV: 'production',
      npm_config_global: 'false',
      npm_config_dry_run: 'false',
    },
  });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * For `npm install --global <git URL>`, npm links the package's folder to its temporary clone,
 * unpacks through the link, and then deletes the clone with all that it installed. Putting an
 * empty folder back gives it somewhere lasting to unpack. The link also displaces dependencies,
 * which is why package.json bundles them.
 */
function unlinkTemporaryClone() {
  const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const inTemporaryClone = /_cacache[\\/]tmp[\\/]git-clone/.test(process.cwd());
  if (inTemporaryClone && existsSync(installed) && realpathSync(installed) === process.cwd()) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}

unlinkTemporaryClone();
if (!dependenciesAreInstalled()) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
run('npm run build -- --logLevel warn');
