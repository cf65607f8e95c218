import type { BrowserContext } from '@playwright/test';

/** Adds to `faults` whatever no page may ever do: throw, break the policy or leave its origin. */
export async function watchForFaults(context: BrowserContext, siteUrl: string, faults: string[]) {
  const { origin } = new URL(siteUrl);
  context.on('weberror', (thrown) => faults.push(`Page error: ${thrown.error().stack}`));
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith('http') && url.origin !== origin) faults.push(`Request to ${url}`);
  });
  await context.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
      throw new Error(`The policy's ${violatedDirective} blocked ${blockedURI}`);
    });
  });
}
