import { exec } from 'node:child_process';
import { cp, mkdtemp, readdir, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';

const GENERATED = ['.git', '.svelte-kit', 'build', 'node_modules', 'test-results'];

/** A copy of the project to build in, which leaves alone the build that other tests are served. */
export async function copyCheckout() {
  const folder = await mkdtemp(join(tmpdir(), 'aloft-checkout-'));
  for (const name of await readdir('.')) {
    if (!GENERATED.includes(name)) await cp(name, join(folder, name), { recursive: true });
  }
  await symlink(resolve('node_modules'), join(folder, 'node_modules'), 'junction');

  return {
    folder,
    async run(command: string, env: Record<string, string> = {}) {
      const options = { cwd: folder, env: { ...process.env, ...env } };
      return (await promisify(exec)(command, options)).stdout.trim();
    },
    remove: () => rm(folder, { recursive: true }),
  };
}
