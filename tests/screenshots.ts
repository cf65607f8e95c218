/** Makes the pictures in the docs: `npm run screenshots`. */
import { expect, readyOffline, test } from './support';
import { Gm } from './support/fight';
import { DRAGON, stageFight } from './support/tour';

/** Each picture is a row of phones. */
const PICTURES = {
  aloft: ['fall', 'board', 'sky'],
  rulings: ['ask', 'wind', 'grapple'],
  board: ['keypad', 'broadside', 'fleet'],
  sky: ['turn', 'breath', 'players'],
};

const PARTY = ['Griffon', 'Pegasus', 'Giant Eagle', 'Knight'];

/** A dragon and a wyvern against a party of four, one of whom has gone over the side. */
async function stageDragonsTurn(gm: Gm) {
  await gm.battleMenu('New battle');
  await gm.finish('Start');
  await gm.addShip('Cruzado');
  await gm.enter('Cruzado', 'Altitude', 800, 'Set');
  await gm.open('./sky/');
  const altitudes = [880, 850, 780, 820, 740, 750];
  for (const [index, name] of [DRAGON, ...PARTY, 'Wyvern'].entries()) {
    await gm.addFlyer(name);
    await gm.enter(name, 'Altitude', altitudes[index], 'Set');
    if (!PARTY.includes(name)) continue;
    await gm.menu(name, 'Rename or edit');
    await gm.choose('Party');
    await gm.finish('Save');
  }
  await gm.afflict('Wyvern', 'Frightened');
  await gm.enter('Griffon', 'HP', 35, 'Damage');
  await gm.nextTurn(2);
}

test.use({ serviceWorkers: 'allow', colorScheme: 'dark', deviceScaleFactor: 1.5 });

test('the pictures in the docs', async ({ page, browser }) => {
  const gm = new Gm(page);
  const shots: Record<string, string> = {};
  async function shoot(name: string) {
    await page.evaluate(() => (scrollTo(0, 0), document.fonts.ready));
    shots[name] = (await page.screenshot()).toString('base64');
  }
  async function answer(name: string, path: string) {
    await page.goto(path);
    await expect(page.getByLabel('Answer', { exact: true })).not.toBeEmpty();
    await expect(page.locator('ol li').last()).toBeAttached();
    await shoot(name);
  }

  await page.goto('./');
  await readyOffline(page);
  await answer('fall', './rulings/fall/?height=1800');
  await answer('ask', './?q=adult red dragon wind 80');
  await answer('wind', './rulings/wind/?size=small&wind=45&speed=50');
  await answer('grapple', './rulings/grapple/?stage=hold-on&bonus=4&target-bonus=7');

  await stageFight(gm);
  await gm.open('./ships/');
  await shoot('board');
  await gm.button('Weapons').tap();
  await gm.pick('3', '2');
  await shoot('keypad');
  await gm.pick('Close');
  await gm.button('Broadside', gm.region('La Estrella Veloz')).tap();
  await gm.fill('Attack bonus', 7);
  await gm.choose('Hull');
  await gm.sheet.getByText('Odds and range').tap();
  await shoot('broadside');
  await gm.pick('Close');
  await gm.button('Fleet view').tap();
  await shoot('fleet');

  await stageDragonsTurn(gm);
  await shoot('sky');
  await gm.button('Enlarge the chart').tap();
  await shoot('turn');
  await gm.button('Shrink the chart').tap();
  await gm.button('Lightning Breath').tap();
  for (const [index, name] of PARTY.entries()) {
    await gm.button(index ? 'Fails' : 'Saves', gm.sheet.getByRole('group', { name })).tap();
  }
  await gm.pick('Average');
  await shoot('breath');
  await page.goto('./table/');
  await expect(gm.region('Cruzado')).toBeVisible();
  await shoot('players');

  const easel = await browser.newPage({
    viewport: { width: 1218, height: 844 },
    isMobile: false,
    deviceScaleFactor: 1,
  });
  for (const [picture, names] of Object.entries(PICTURES)) {
    const phones = names.map(
      (name) =>
        `<img width="390" style="border-radius:18px" src="data:image/png;base64,${shots[name]}">`,
    );
    await easel.setContent(`<body style="margin:0;display:flex;gap:24px">${phones.join('')}`);
    await easel.screenshot({ path: `docs/images/${picture}.png`, omitBackground: true });
  }
});
