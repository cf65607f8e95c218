// The fixtures are written by the app's own storage code, which needs Vite for its types and aliases.
import { createServer } from 'vite';

const vite = await createServer({ server: { middlewareMode: true, ws: false }, logLevel: 'error' });
await vite.ssrLoadModule('/tests/fixtures/write.ts');
await vite.close();
// Dexie's channel to other tabs would keep Node running.
process.exit();
