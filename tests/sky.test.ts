import { expect, SLOW, test } from './support';
import { Gm } from './support/fight';
import { expectFitsAndReachable } from './support/layout';

const DRAGON = 'Adult Blue Dragon';

async function dragonAt(page, altitude) {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer(DRAGON);
  await gm.enter(DRAGON, 'Altitude', altitude, 'Set');
  return gm;
}

const prompt = (gm, name) => gm.page.getByRole('group', { name });
const top = async (locator) => (await locator.boundingBox()).y;
const chart = (page) => page.getByRole('figure', { name: 'Altitudes' });

test('a blue dragon, paralyzed at 400 ft, lands on its turn for 20d6', async ({ page }) => {
  const gm = await dragonAt(page, 400);
  await gm.afflict(DRAGON, 'Paralyzed');
  await expect(chart(page)).toContainText(`${DRAGON} lands next turn`);
  await gm.nextTurn();
  await gm.sees(DRAGON, 'Altitude, 0 ft', 'HP, 225 of 225');
  await expect(prompt(gm, 'landing')).toContainText('20d6');

  await gm.commit('Undo: Next turn');
  await gm.sees(DRAGON, 'Altitude, 400 ft');
  await expect(prompt(gm, 'landing')).toHaveCount(0);

  await gm.nextTurn();
  await gm.button('Give damage').tap();
  await gm.sheet.getByText('Reductions').tap();
  await gm.choose('Resistant or petrified');
  const [erase, damage] = [gm.button('Erase'), gm.button('Damage', gm.sheet)];
  expect(await top(damage)).toBeGreaterThan((await top(erase)) + 56);
  await gm.finish('Average 70', 'Damage');
  await gm.sees(DRAGON, 'HP, 190 of 225');
  await expect(gm.region(DRAGON)).toContainText('Prone');
});

test('from 1,000 ft it drops to 400, saves, and flies on unhurt', async ({ page }) => {
  const gm = await dragonAt(page, 1000);
  await gm.afflict(DRAGON, 'Paralyzed');
  await gm.nextTurn();
  await gm.commit('Saved');
  await gm.nextTurn(2);
  await gm.sees(DRAGON, 'Altitude, 400 ft', 'HP, 225 of 225');
  await expect(gm.region(DRAGON)).toContainText('Fly 80 ft');
});

test('a landing is averaged or rolled from its prompt, and the petrified take half', async ({
  page,
}) => {
  const gm = await dragonAt(page, 400);
  await gm.afflict(DRAGON, 'Petrified');
  await gm.nextTurn();
  await page.setViewportSize({ width: 320, height: 568 });
  await expectFitsAndReachable(page);
  await gm.commit('Average 70');
  await gm.sees(DRAGON, 'HP, 190 of 225');
  await gm.commit('Undo');
  await gm.commit('Roll');
  const [, taken, rolled] = (await gm.said.innerText()).match(/takes (\d+).*Rolled 20d6: (\d+)/)!;
  expect(Number(taken)).toBe(Math.floor(Number(rolled) / 2));
});

test('a crowd shares one initiative and one turn, unless one is given its own', async ({
  page,
}) => {
  const gm = await dragonAt(page, 400);
  await gm.button('Add flyer').tap();
  await gm.sheet.getByText('How many, and where').tap();
  await gm.fill('How many', 4);
  await gm.fill('Creature', 'Harpy');
  await gm.finish('Harpy');
  await gm.button('Initiative').tap();
  await gm.fill('Harpy 4', -5);
  await gm.fill(DRAGON, 0);
  await gm.finish('Roll the blanks', 'Save');
  for (const said of [
    'Harpy’s turn. With it: Harpy 2 and Harpy 3.',
    `${DRAGON}’s turn.`,
    'Harpy 4’s turn.',
  ]) {
    await gm.nextTurn();
    await expect(gm.said).toHaveText(said);
  }
});

test('those who share a landing’s roll each keep their own reductions', async ({ page }) => {
  const gm = await dragonAt(page, 300);
  await gm.addFlyer('Wyvern');
  await gm.afflict(DRAGON, 'Petrified');
  await gm.afflict('Wyvern', 'Paralyzed');
  await gm.nextTurn(2);
  await gm.button('Due').tap();
  await gm.button('Give damage', prompt(gm, DRAGON)).tap();
  await gm.choose('The same roll for the 1 other who fell as far');
  await gm.finish('Average 70', 'Damage');
  await gm.sees(DRAGON, 'HP, 190 of 225');
  await gm.sees('Wyvern', 'HP, 40 of 110');
});

test(
  'two ships, a dragon, a winged hero and a wizard, in a 55 mph wind',
  SLOW,
  async ({ page }) => {
    const gm = await new Gm(page).open('./ships/');

    await test.step('everyone takes their place', async () => {
      await gm.addShip('Cruzado', 'Wright');
      await page.getByRole('link', { name: 'Sky' }).tap();
      await gm.addFlyer(DRAGON);
      await gm.addFlyer('Aria', 'Add as a flyer');
      await gm.menu('Aria', 'Rename or edit');
      await gm.fill('Fly speed', 50);
      await gm.finish('Save');
      await gm.addFlyer('Wizard', 'Add as a walker');
      await gm.button('Conditions', gm.region('Wizard')).tap();
      await gm.finish('Other magic flight', 'Save');
      for (const who of ['Cruzado', 'Wright', DRAGON, 'Aria', 'Wizard'])
        await gm.enter(who, 'Altitude', 1200, 'Set');
    });

    await test.step('the wind slows the two heroes and not the dragon', async () => {
      await gm.button('Wind').tap();
      await gm.fill('Wind', 55);
      await gm.finish('Save');
      await expect(gm.region('Aria')).toContainText('Fly 25 ft: wind');
      await expect(gm.region('Wizard')).toContainText('Fly 30 ft: wind');
      await expect(gm.region(DRAGON)).toContainText('Fly 80 ft');
    });

    await test.step('the wizard loses concentration, and lands on their second turn', async () => {
      await gm.enter('Wizard', 'HP', 30, 'Damage');
      await expect(prompt(gm, 'concentration')).toContainText('DC 15');
      await gm.commit('Failed');
      await gm.nextTurn(5);
      await gm.sees('Wizard', 'Altitude, 600 ft');
      await gm.nextTurn(5);
      await gm.sees('Wizard', 'Altitude, 0 ft');
      await gm.due('Wave off');
    });

    await test.step('the dragon snatches the hero and lets go; she holds on and chooses to fall', async () => {
      await gm.menu(DRAGON, 'Grapple');
      await expect(gm.sheet).toContainText('Attempt with disadvantage');
      await gm.finish('It is grappled');
      await gm.saved(() => gm.menu('Aria', 'Let go'));
      await gm.commit('Holds on');
      await gm.commit('Both fall');
      await gm.nextTurn(3);
      for (const who of [DRAGON, 'Aria']) await gm.sees(who, 'Altitude, 600 ft');
      await gm.nextTurn();
      await gm.sees('Aria', 'Altitude, 600 ft');
      await gm.saved(() => gm.menu('Aria', 'Comes off'));
      await expect(gm.said).toContainText('catches itself');
    });

    await test.step('Lift fails during a boarding, and six marines go overboard', async () => {
      await gm.button('Add flyer').tap();
      await gm.sheet.getByText('How many, and where').tap();
      await gm.pick('+5');
      await gm.choose('Cruzado');
      await gm.fill('Creature', 'Marine');
      await gm.finish('Add as a walker');
      await expect(chart(page)).toContainText('Marine ×6');
      await gm.menu('Wright', 'Boarding');
      await gm.finish('Lash together');

      await page.getByRole('link', { name: 'Ships', exact: true }).tap();
      await expect(gm.button('Next turn')).toBeVisible();
      await gm.enter('Cruzado', 'Lift', 60, 'Damage');
      await expect(gm.region('Wright')).toContainText('Cruzado has lost Lift');
      await gm.menu('Cruzado', 'Aboard and overboard');
      await gm.finish('Everyone', 'Go overboard');

      await page.getByRole('link', { name: 'Sky' }).tap();
      await expect(chart(page)).toContainText('Marine ×6 lands in 2 turns');
      await gm.button('Marine × 6').tap();
      await gm.saved(() => gm.menu('Marine 6', 'Feather fall'));
      await gm.nextTurn(18);
      await gm.sees('Marine 5', 'Altitude, 0 ft');
      await gm.sees('Marine 6', 'Altitude, 1,080 ft');
      await gm.button('Give damage').tap();
      await gm.choose('The same roll for the 4 others who fell as far');
      await gm.finish('Roll 20d6', 'Damage');
      await expect(prompt(gm, 'landing')).toHaveCount(0);
    });
  },
);

test('a creature dives, drops a rock, measures a distance, and opens a calculator', async ({
  page,
}) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer(DRAGON);
  await gm.addFlyer('Griffon');
  await gm.sees('Griffon', 'Altitude, 500 ft');
  await gm.enter('Griffon', 'Altitude', 450, 'Descend');
  await gm.button('Altitude', gm.region(DRAGON)).tap();
  await gm.finish('Dive', 'Its limit, 400 ft');
  await gm.sees(DRAGON, 'Altitude, 100 ft');

  await gm.menu(DRAGON, 'Drop an object');
  await expect(gm.sheet).toContainText('50 ft: 1d4 + 5d6');
  await gm.finish('Average 20', 'Damage');
  await gm.sees('Griffon', 'HP, 39 of 59');

  await gm.battleMenu('Distance');
  await gm.fill('Across', 30);
  await expect(gm.sheet.getByLabel('Answer')).toHaveText('50 ft');
  await gm.pick('Close');

  await gm.menu(DRAGON, 'Stall');
  await expect(page.getByLabel('Answer')).toHaveText('DC 20 · 40% to pass');
  await page.goBack();
  await expect(gm.region(DRAGON)).toBeVisible();
  await expect(gm.sheet).toHaveCount(0);
});

test('initiative is typed or rolled, and a condition ends on its own', async ({ page }) => {
  const gm = await dragonAt(page, 2000);
  await gm.addFlyer('Air Elemental');
  await gm.button('Initiative').tap();
  await gm.fill('Air Elemental', 30);
  await gm.finish('Roll the blanks', 'Save');
  await gm.nextTurn();
  await expect(gm.region('Air Elemental')).toHaveAttribute('aria-current', 'true');

  await gm.button('Conditions', gm.region('Air Elemental')).tap();
  await expect(gm.button('Paralyzed', gm.sheet)).toContainText('immune');
  await gm.pick('Close');
  await gm.button('Conditions', gm.region(DRAGON)).tap();
  await gm.sheet.getByText('For how long').tap();
  await gm.choose('After rounds');
  await gm.finish('Stunned');
  await gm.nextTurn(4);
  await gm.sees(DRAGON, 'Altitude, 1,400 ft');
  await expect(gm.region(DRAGON)).not.toContainText('Stunned');
});

test('the players’ view is live, and gives away nothing of the other side', async ({
  page,
  context,
}) => {
  const gm = await new Gm(page).open('./ships/');
  await gm.addShip('Cruzado', 'Wright');
  const players = await context.newPage();
  await players.goto('./table/');
  await page.bringToFront();

  await gm.menu('Wright', 'Rename or edit');
  await gm.choose('Party');
  await gm.finish('Save');
  await gm.enter('Cruzado', 'Lift', 37, 'Damage');
  await gm.menu('Cruzado', 'Note');
  await gm.fill('Note', 'A secret');
  await gm.finish('Save');
  await page.getByRole('link', { name: 'Sky' }).tap();
  await gm.addFlyer('Imp');
  await gm.menu('Imp', 'Rename or edit');
  await gm.choose('Hidden from the players’ view');
  await gm.finish('Save');
  await gm.nextTurn(3);

  await expect(gm.said).toHaveText('Imp’s turn.');
  await expect(players.getByText('Wright’s turn')).toBeVisible();
  await expect(players.getByRole('region', { name: 'Wright' })).toContainText('250 of 250');
  await expect(players.getByRole('region', { name: 'Cruzado' })).toContainText('Lift degraded');
  expect(await players.locator('main').ariaSnapshot()).not.toMatch(/Imp|secret|263|300|23/);
  await expect(players.getByRole('button')).toHaveCount(0);
});

test('the players see a crowd’s turn, though the first of it is hidden', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.button('Add flyer').tap();
  await gm.sheet.getByText('How many, and where').tap();
  await gm.fill('How many', 2);
  await gm.fill('Creature', 'Imp');
  await gm.finish('Imp');
  await gm.button('Imp × 2').tap();
  await gm.menu('Imp', 'Rename or edit');
  await gm.choose('Hidden from the players’ view');
  await gm.finish('Save');
  await gm.nextTurn();
  await page.goto('./table/');
  await expect(page.getByText('Imp’s turn')).toBeVisible();
});

test('a fight can be run by keyboard alone', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  const { keyboard } = page;
  async function tabTo(name) {
    const focused = () => gm.button(name).evaluate((button) => button === document.activeElement);
    for (let presses = 0; presses < 60 && !(await focused()); presses++)
      await keyboard.press('Tab');
    await expect(gm.button(name)).toBeFocused();
  }
  async function press(name) {
    await tabTo(name);
    await keyboard.press('Enter');
  }

  await press('Add flyer');
  await expect(gm.button('Bat', gm.sheet).or(gm.button('Adult', gm.sheet)).first()).toBeVisible();
  await keyboard.type('griffon');
  await gm.saved(() => keyboard.press('Enter'));
  await press('Altitude');
  await keyboard.type('90');
  await gm.saved(() => keyboard.press('Enter'));
  await expect(gm.button('Altitude')).toBeFocused();
  await press('Conditions');
  await gm.saved(() => press('Restrained'));
  await gm.saved(() => press('Next turn'));
  await press('Give damage');
  await keyboard.press('Escape');
  await press('Give damage');
  await keyboard.type('31');
  await gm.saved(() => keyboard.press('Enter'));
  await gm.sees('Griffon', 'Altitude, 0 ft', 'HP, 28 of 59');
});

test('a new flyer’s altitude is stepped from the one that it would have had', async ({ page }) => {
  const gm = await new Gm(page).open('./sky/');
  await gm.addFlyer('Griffon');
  await gm.enter('Griffon', 'Altitude', 400, 'Set');
  await gm.button('Add flyer').tap();
  await gm.sheet.getByText('How many, and where').tap();
  await gm.pick('+10');
  await gm.fill('Creature', 'Roc');
  await gm.finish('Roc');
  await gm.sees('Roc', 'Altitude, 410 ft');
});
