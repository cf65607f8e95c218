import type { Page } from '@playwright/test';
import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';

/**
 * A wake lock as its standard has it: lost whenever the page is hidden. With `needsTap`, as in
 * WebKit, it is refused until the document has been tapped. Gives a count of the locks held.
 */
async function standIn(page: Page, needsTap: boolean) {
  await page.addInitScript((needsTap) => {
    const locks: { released: boolean }[] = [];
    let allowed = !needsTap;
    addEventListener('pointerup', () => (allowed = true), true);
    async function request() {
      if (!allowed || document.hidden) throw new DOMException('', 'NotAllowedError');
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    }
    function hide(hidden: boolean) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      if (hidden) for (const lock of locks) lock.released = true;
      document.dispatchEvent(new Event('visibilitychange'));
    }
    Object.assign(navigator.wakeLock, { request });
    Object.assign(window, { locks, hide });
  }, needsTap);
  return () => page.evaluate('locks.filter((lock) => !lock.released).length');
}

test(
  'the screen is kept awake in a fight, again on return to it, and not after',
  SLOW,
  async ({ page }) => {
    const held = await standIn(page, false);
    await new Gm(page).open('./sky/');
    await expect.poll(held).toBe(1);
    await page.evaluate('hide(true)');
    expect(await held()).toBe(0);
    await page.evaluate('hide(false)');
    await expect.poll(held).toBe(1);
    await page.getByRole('link', { name: 'Rulings' }).tap();
    await expect.poll(held).toBe(0);
  },
);

test(
  'on an iPhone the first tap keeps the screen awake, and more taps take no more locks',
  SLOW,
  async ({ page }) => {
    const held = await standIn(page, true);
    const gm = await new Gm(page).open('./ships/');
    expect(await held()).toBe(0);
    await gm.addShip('Cruzado');
    expect(await held()).toBe(1);
  },
);

test(
  'the players’ view, which nobody may tap, keeps the screen awake too',
  SLOW,
  async ({ page }) => {
    const held = await standIn(page, false);
    await page.goto('./table/');
    await expect.poll(held).toBe(1);
  },
);
