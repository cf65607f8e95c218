// Takes a checkout from any state to a fresh build. npm runs it before start, test, bench and
// pack, and when it installs Aloft from a git URL.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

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

if (!dependenciesAreInstalled()) run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
run('npm run build -- --logLevel warn');
