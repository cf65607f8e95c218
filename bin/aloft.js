#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { basePathOf, createSiteServer } from './server.js';

const SITE = fileURLToPath(new URL('../build', import.meta.url));
const DEFAULTS = { port: '4173', host: '127.0.0.1' };
const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;
const EVERY_ADDRESS = ['0.0.0.0', '::'];

const HELP = `Usage: aloft [options]

Serves Aloft: rulings on flight and an airship tracker for D&D 5e game masters.

Options:
  -p, --port <number>   Port to listen on; 0 takes any free one (default: ${DEFAULTS.port})
      --host <address>  Address to listen on; 0.0.0.0 opens it to your network
                        (default: ${DEFAULTS.host}, this computer alone)
  -h, --help            Show this help

A browser keeps Aloft's data by address, so use the same host and port each time.`;

const PLAIN_HTTP = `Other devices can use Aloft while this runs, but need HTTPS to keep it offline.
See ${fileURLToPath(new URL('../docs/phone.md', import.meta.url))}`;

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(`aloft: ${message}`);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: DEFAULTS.port },
        host: { type: 'string', default: DEFAULTS.host },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\nRun aloft --help to see the options.`);
  }
}

/**
 * @param {NodeJS.ErrnoException} error
 * @param {{ port: string, host: string }} options
 */
function whyNotListening(error, { port, host }) {
  switch (error.code) {
    case 'EADDRINUSE':
      return `port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case 'EACCES':
      return `port ${port} is not open to this user. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `"${host}" is not an address of this computer. Choose another with --host.`;
    default:
      return error.message;
  }
}

/**
 * What to type into a browser. No phone can go to "every address", so it is given this computer's.
 * @param {string} host
 */
function namesOf(host) {
  if (!EVERY_ADDRESS.includes(host)) return [isIPv6(host) ? `[${host}]` : host];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family }) => family === 'IPv4')
    .map(({ address }) => address);
}

/** @param {{ port: string, host: string }} options */
function serve({ port, host }) {
  if (!/^\d+$/.test(port) || Number(port) > 65535) {
    fail(`--port must be a whole number from 0 to 65535, not "${port}".`);
  }
  // Node would take an empty host to mean every interface.
  if (!host) fail('--host needs an address, such as 127.0.0.1.');
  if (!existsSync(join(SITE, 'index.html'))) fail('the app is not built. Run npm run build.');

  const server = createSiteServer(SITE);
  server.on('error', (error) => fail(whyNotListening(error, { port, host })));
  server.listen(Number(port), host, () => {
    const address = /** @type {import('node:net').AddressInfo} */ (server.address());
    const urls = namesOf(host).map((name) => `http://${name}:${address.port}${basePathOf(SITE)}/`);
    console.log(`Aloft is at ${urls.join('\n     and at ')}`);
    if (!LOOPBACK.test(host)) console.log(PLAIN_HTTP);
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else serve(options);
