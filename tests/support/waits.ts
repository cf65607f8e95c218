import { expect, type Page } from '@playwright/test';

/** Waits until the page's script is running: SvelteKit adds its announcer once it has mounted. */
export const started = (page: Page) => expect(page.locator('#svelte-announcer')).toBeAttached();

/** Waits until the whole app is cached, so that the server can be stopped. */
export async function readyOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}
