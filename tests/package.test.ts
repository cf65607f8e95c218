import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, SLOW, test } from './support';
import { copyCheckout } from './support/checkout';

test('npm pack builds the app, and the tarball’s command serves it on loopback', SLOW, async () => {
  const checkout = await copyCheckout();
  await checkout.run(`tar -xzf ${await checkout.run('npm pack --silent')}`);
  const unpacked = join(checkout.folder, 'package');
  const { bin } = JSON.parse(readFileSync(join(unpacked, 'package.json'), 'utf8'));

  const aloft = spawn(process.execPath, [join(unpacked, bin.aloft), '--port', '0'], { cwd: '/' });
  try {
    const greeting = String(await once(aloft.stdout, 'data'));
    expect(greeting).toMatch(/^Aloft is at http:\/\/127\.0\.0\.1:\d+\/\n$/);
    const url = greeting.replace('Aloft is at', '').trim();
    for (const path of ['', 'sw.js', 'manifest.webmanifest', 'icons/icon-192.png']) {
      expect((await fetch(url + path)).status, path).toBe(200);
    }
  } finally {
    aloft.kill();
    await checkout.remove();
  }
});
