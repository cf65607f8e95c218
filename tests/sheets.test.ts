import { expect, expectAccessible, test } from './support';
import { Gm } from './support/fight';
import { isInSight, useKeyboard } from './support/keyboard';
import { openLibrary } from './support/library';
import { centreOf, touch } from './support/touch';

test('a form keeps its typing however it is closed, until it is saved or discarded', async ({
  page,
}) => {
  const gm = new Gm(page);
  await openLibrary(page);
  const name = gm.sheet.getByLabel('Name');
  const ways = {
    'a tap above it': () => gm.sheet.tap({ position: { x: 20, y: -6 }, force: true }),
    Back: () => page.goBack(),
    Escape: () => page.keyboard.press('Escape'),
    Close: () => gm.pick('Close'),
    'a reload': () => page.reload(),
  };
  await gm.button('Add creature').tap();
  for (const [way, close] of Object.entries(ways)) {
    await name.fill(`Before ${way}`);
    await close();
    await expect(gm.sheet).toBeHidden();
    await gm.button('Add creature').tap();
    await expect(name).toHaveValue(`Before ${way}`);
  }
  await expectAccessible(page);
  await gm.pick('Discard');
  await expect(name).toHaveValue('');

  await name.fill('Isolde');
  await gm.pick('Copy', 'Close', 'Save');
  await expect(gm.button('Isolde')).toBeVisible();
  await gm.button('Add creature').tap();
  await expect(name).toHaveValue('');
  await expect(gm.button('Discard')).toBeHidden();
});

test('in a fight, typing stays with its own ship, and goes once it is saved', async ({ page }) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado', 'Helios Tender');
  const what = gm.sheet.getByLabel('Something else');
  await gm.menu('Cruzado', 'Store runs out');
  await what.fill('Rum');
  await gm.pick('Close');
  await gm.menu('Helios Tender', 'Store runs out');
  await expect(what).toHaveValue('');
  await gm.pick('Close');

  await gm.menu('Cruzado', 'Store runs out');
  await gm.finish('Mark');
  await expect(gm.said).toContainText(/rum/i);
  await gm.menu('Cruzado', 'Store runs out');
  await expect(what).toHaveValue('');
});

test('a name that the fight refuses is still there to be put right', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  for (const name of ['Griffon', 'Roc']) await gm.addFlyer(name);
  await gm.menu('Roc', 'Rename or edit');
  await gm.fill('Name', 'Griffon');
  await gm.fill('AC', 19);
  await gm.pick('Save');
  await expect(gm.said).toContainText('Another in this battle is called Griffon');
  await gm.menu('Roc', 'Rename or edit');
  await expect(gm.sheet.getByLabel('AC', { exact: true })).toHaveValue('19');
});

for (const [phone, height, slides] of [
  ['covers the page', 763, 0],
  ['covers the page and slides it', 763, 200],
  ['shrinks the page', 450, 0],
] as const) {
  test(`with a keyboard that ${phone}, each field and Save are in sight`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height });
    await useKeyboard(page, { leaves: 450, slides });
    const gm = new Gm(page);
    await openLibrary(page);
    await gm.button('Add creature').tap();
    await expect(gm.button('Save')).toBeVisible();
    const fields = await gm.sheet.getByRole('textbox').all();
    expect(fields.length).toBeGreaterThanOrEqual(16);

    // The last comes first, so that the keyboard rises over a field at the foot of the screen.
    for (const field of [fields.at(-1)!, ...fields]) {
      await field.focus();
      await page.waitForFunction(() => visualViewport!.height === 450);
      await expect.poll(() => field.evaluate(isInSight)).toBe(true);
      expect(await gm.button('Save').evaluate(isInSight)).toBe(true);
    }
  });
}

test('with the keyboard up, a Broadside’s Hit and Miss cover none of its fields', async ({
  page,
}) => {
  await useKeyboard(page, { leaves: 450, slides: 0 });
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado', 'Wright');
  await gm.button('Broadside').tap();
  await gm.sheet.getByText('Odds and range').tap();
  for (const label of ['Range at sea level', 'Attack bonus', 'Range at sea level']) {
    const field = gm.sheet.getByLabel(label);
    await field.focus();
    await page.waitForFunction(() => visualViewport!.height === 450);
    await expect.poll(() => field.evaluate(isInSight)).toBe(true);
  }
});

test('Add creature and Add vessel, tapped before either has loaded, open one sheet', async ({
  page,
}) => {
  const gm = new Gm(page);
  const html = await (await page.request.get('./library/')).text();
  let arrive = () => {};
  const arrived = new Promise<void>((resolve) => (arrive = resolve));
  await page.route(/\.js$/, async (route) => {
    if (!html.includes(new URL(route.request().url()).pathname)) await arrived;
    await route.continue();
  });
  await openLibrary(page);
  const buttons = ['Add creature', 'Add vessel'].map((name) => centreOf(gm.button(name)));
  await touch(page, await Promise.all(buttons));
  arrive();

  await expect(gm.button('Save')).toBeVisible();
  await expect(page.locator('dialog')).toHaveCount(1);
  await page.goBack();
  await expect(gm.sheet).toBeHidden();
  await expect(page).toHaveURL(/library/);
});

test('after a reload with a sheet open, the first Back leaves the page', async ({ page }) => {
  await page.goto('./settings/');
  const gm = await new Gm(page).open('./ships/');
  await gm.button('Add ship').tap();
  await expect(gm.sheet).toBeVisible();
  await page.reload();
  await expect(gm.button('Add ship')).toBeEnabled();
  await page.goBack();
  await expect(page).toHaveURL(/settings/);
});

test('a tap above Add flyer costs no typing, and closes it while there is none', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  const tapAbove = () => gm.sheet.tap({ position: { x: 20, y: -6 }, force: true });
  await gm.button('Add flyer').tap();
  await tapAbove();
  await expect(gm.sheet).toBeHidden();
  await gm.button('Add flyer').tap();
  await gm.fill('Creature', 'Ser Aldric');
  await tapAbove();
  await gm.finish('Add as a walker');
  await expect(gm.region('Ser Aldric')).toBeVisible();
});

test('a sheet that opens before the browser has reported the last one’s closing stays open', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.button('Battle menu').tap();
  await expect(gm.sheet).toBeVisible();
  await page.evaluate(async () => {
    const dialog = document.querySelector('dialog');
    const reported = new Promise((resolve) => dialog.addEventListener('close', resolve));
    dialog.close();
    document.querySelector('[aria-label="Add flyer"]').click();
    await reported;
  });
  await gm.fill('Creature', 'Roc');
  await gm.finish('Roc');
  await gm.sees('Roc', 'Altitude, 500 ft');
});
