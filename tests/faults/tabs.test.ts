import { expect, test } from '../support';
import { Gm } from '../support/fight';
import { backUp, openLibrary } from '../support/library';
import { hitsShown, hitsStored, launchTarget, streamHits } from './hits';

test('four tabs make 250 hits each at once, and 1,000 are kept', async ({ profile }) => {
  const first = await profile.restart();
  await launchTarget(first);
  const tabs = [first];
  while (tabs.length < 4) {
    tabs.push((await new Gm(await first.context().newPage()).open('./ships/')).page);
  }

  await Promise.all(tabs.map((tab) => streamHits(tab, 250)));

  for (const tab of tabs) await expect.poll(() => hitsShown(tab), { timeout: 300_000 }).toBe(1000);
  expect(await hitsStored(first)).toBe(1000);
  await openLibrary(first);
  expect(JSON.parse(await backUp(first)).aside).toEqual([]);
});
