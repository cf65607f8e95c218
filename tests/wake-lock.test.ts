import { expect, test } from './support';
import { Gm } from './support/fight';

test('the screen is kept awake in a fight, again on return to it, and not after', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const calls: string[] = [];
    const release = async () => calls.push('release');
    const request = async (type: string) => (calls.push(type), { release });
    Object.assign(navigator.wakeLock, { request });
    Object.assign(window, { calls });
  });
  const calls = () => page.evaluate(() => Reflect.get(window, 'calls'));

  await new Gm(page).open('./sky/');
  await expect.poll(calls).toEqual(['screen']);
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(calls).toEqual(['screen', 'screen']);
  await page.getByRole('link', { name: 'Rulings' }).tap();
  await expect.poll(calls).toEqual(['screen', 'screen', 'release']);
});
