// The script heap after collection, as a usual fight goes on. It is driven from inside the page,
// because the driver's own locators would add to the heap.
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { PHONE } from '../scripts/phone.js';
import { serve } from '../scripts/serve.js';

const CHECKPOINTS = [4, 200, 2000, 4000];
const FIGHT = { ships: 6, flyers: 14 };

/** Runs inside the page. */
function gameMaster() {
  const pause = () => new Promise((resolve) => setTimeout(resolve));

  /** @param {string} name */
  async function tap(name) {
    for (;;) {
      const within = document.querySelector('dialog[open]') ?? document;
      const button = [...within.querySelectorAll('button')].find(
        (each) => !each.disabled && (each.ariaLabel ?? each.textContent).trim().startsWith(name),
      );
      if (button) return button.click();
      await pause();
    }
  }

  /** @param {string[]} names The last commits. */
  async function act(...names) {
    const saved = () => document.querySelector('[data-seq]')?.getAttribute('data-seq');
    while (!saved()) await pause();
    const before = saved();
    for (const name of names) await tap(name);
    while (saved() === before) await pause();
  }

  const ROUTINE = [['Next turn'], ['Vessel', '3', 'Damage'], ['Altitude', '+10'], ['Undo']];
  return {
    act,
    /** @param {number} actions */
    async play(actions) {
      for (let n = 0; n < actions; n++) await act(...(ROUTINE[n % ROUTINE.length] ?? []));
    },
  };
}

const site = await serve('build');
// Chromium otherwise drops history changes that come faster than a person could make them.
const browser = await chromium.launch({
  ...launchOptions(),
  args: ['--disable-ipc-flooding-protection'],
});
const context = await browser.newContext(PHONE);
const page = await context.newPage();

await page.goto(`${site.url}ships/`);
const stager = await page.evaluateHandle(gameMaster);
await stager.evaluate(async ({ act }, { ships, flyers }) => {
  for (let n = 0; n < ships; n++) await act('Add ship', 'Justicar');
  /** @type {HTMLElement | null} */ (document.querySelector('nav a[href$="/sky/"]'))?.click();
  for (let n = 0; n < flyers; n++) await act('Add flyer', 'Adult');
}, FIGHT);

// A new tab has none of the code that setting up ran, as when the app is opened at the table.
await page.close();
const table = await context.newPage();
const cdp = await context.newCDPSession(table);
await table.goto(`${site.url}sky/`);
const gm = await table.evaluateHandle(gameMaster);

let done = 0;
for (const actions of CHECKPOINTS) {
  await gm.evaluate(({ play }, more) => play(more), actions - done);
  done = actions;
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize } = await cdp.send('Runtime.getHeapUsage');
  console.log(`After ${actions} actions: ${(usedSize / 1e6).toFixed(2)} MB`);
}
await browser.close();
await site.stop();
