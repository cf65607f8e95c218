import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { seededRandom } from '../../bench/random.js';
import { expect, test } from '../support';
import { Gm } from '../support/fight';
import { hitsIn, hitsShown, hitsStored, launchTarget, streamHits } from './hits';

const KILLS = 50;

/** Gives a way to kill every process of this page's browser, with no chance to tidy up. */
async function killer(page: Page) {
  const browser = page.context().browser()!;
  const cdp = await browser.newBrowserCDPSession();
  const { processInfo } = await cdp.send('SystemInfo.getProcessInfo');
  const { id } = processInfo.find(({ type }) => type === 'browser')!;
  return async () => {
    const gone = new Promise((resolve) => browser.once('disconnected', resolve));
    // Playwright starts a browser as the leader of a process group of its own.
    process.kill(-id, 'SIGKILL');
    await gone;
  };
}

/** Calls `seen` with the number of hits on screen, each time that it changes. */
async function watchHits(page: Page, seen: (hits: number) => void) {
  page.on('console', (line) => line.text().startsWith('Vessel, ') && seen(hitsIn(line.text())));
  await new Gm(page).button('Vessel').evaluate((gauge) => {
    const observer = new MutationObserver(() => console.log(gauge.ariaLabel));
    observer.observe(gauge, { attributeFilter: ['aria-label'] });
  });
}

test(`every hit that was shown outlives ${KILLS} kills of the browser`, async ({ profile }) => {
  const random = seededRandom('kills');
  let page = await profile.restart();
  await launchTarget(page);
  let kept = 0;

  for (let kill = 1; kill <= KILLS; kill++) {
    const [enough, killNow] = [kept + random.between(1, 6), await killer(page)];
    let shown = kept;
    const reached = new Promise<void>((resolve, reject) => {
      watchHits(page, (hits) => (shown = hits) >= enough && resolve())
        .then(() => streamHits(page, Infinity))
        .catch(reject);
    });
    await reached;
    // Half of the kills come on the heels of a hit being shown, and the rest at any moment.
    if (kill % 2) await pause(random.between(0, 60));
    await killNow();

    page = await profile.restart();
    await new Gm(page).open('./ships/');
    kept = await hitsStored(page);
    expect(kept, `after kill ${kill}`).toBeGreaterThanOrEqual(shown);
    expect(await hitsShown(page)).toBe(kept);
  }
  console.log(`${kept} hits were kept through ${KILLS} kills.`);
});
