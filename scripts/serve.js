import { once } from 'node:events';
import { basePathOf, createSiteServer } from '../bin/server.js';

/** @typedef {Awaited<ReturnType<typeof serve>>} Site */

/**
 * Serves a built site on a free port, as `aloft` would, for a test or the bench.
 * @param {string} folder
 */
export async function serve(folder) {
  const server = createSiteServer(folder);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (server.address());

  return {
    /** The home page's address, with the base path and a closing slash. */
    url: `http://127.0.0.1:${port}${basePathOf(folder)}/`,
    /** Takes the server away, open connections and all. */
    async stop() {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}
